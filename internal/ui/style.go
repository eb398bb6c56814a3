package ui

import (
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Color is an index into the 256-colour palette. Screens draw in the classic
// theme's colours, and the theme in use translates them.
type Color uint8

// The classic theme. Plain is the usual colour of text or of the background.
const (
	Plain  Color = 0
	Black  Color = 16
	White  Color = 231
	Silver Color = 252
	Grey   Color = 245
	Stone  Color = 246 // The shy ghost, who must not pass for a flashing one.
	Slate  Color = 239
	Ground Color = 240 // A puzzle's floor.
	Yellow Color = 226
	Gold   Color = 178
	Orange Color = 208
	Brown  Color = 130
	Red    Color = 196
	Pink   Color = 213
	Purple Color = 135
	Blue   Color = 33
	Navy   Color = 19
	Cyan   Color = 51
	Green  Color = 46
	Forest Color = 28
	Peach  Color = 223
)

// Style is how a character looks.
type Style struct {
	FG, BG Color
	Bold   bool
	// Reverse is set only by the theme, where it has no colours for a block.
	Reverse bool
}

// Ink returns text in a colour.
func Ink(c Color) Style { return Style{FG: c} }

// Strong returns bold text in a colour.
func Strong(c Color) Style { return Style{FG: c, Bold: true} }

// Block returns black text on a colour. Without colours it is reverse video.
func Block(c Color) Style { return Style{FG: Black, BG: c, Bold: true} }

// asciiFor stands in for the characters that screens draw with, where there is no Unicode.
var asciiFor = map[rune]rune{
	'─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+', '├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+',
	'╭': '+', '╮': '+', '╰': '+', '╯': '+', '━': '=', '█': '#', '░': ':', '▒': '#', '■': '=',
	'·': '.', '•': '*', '●': 'o', '◆': '*', '×': 'x', '…': '~', '←': '<', '→': '>', '↑': '^', '↓': 'v',
	'◀': '<', '▶': '>', '▲': '^', '▼': 'v',
}

func toASCII(r rune) rune {
	if r < 0x80 {
		return r
	}
	if standIn, ok := asciiFor[r]; ok {
		return standIn
	}
	if base := norm.NFD.String(string(r))[0]; unicode.IsLetter(r) && base < 0x80 { // Zoë is Zoe.
		return rune(base)
	}
	return '?'
}
