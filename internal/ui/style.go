package ui

import (
	"image/color"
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
	Stone  Color = 246 // The shy ghost. It must differ from the white of a flashing ghost.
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

// The tints behind a maze's wall lines: the darkest colours that the palette has of each hue.
const (
	BlueTint   Color = 17
	GreenTint  Color = 22
	CyanTint   Color = 23
	RedTint    Color = 52
	PinkTint   Color = 53
	PurpleTint Color = 54
)

// Tint is a palette entry, and the darker shade that it gets on a terminal whose palette can be changed.
type Tint struct {
	Color Color
	Shade color.RGBA
}

// Tints lists the tints that look better darker. BlueTint is dark enough.
func Tints() []Tint {
	return []Tint{
		{GreenTint, color.RGBA{R: 0, G: 48, B: 12}}, {CyanTint, color.RGBA{R: 0, G: 48, B: 60}},
		{RedTint, color.RGBA{R: 64, G: 10, B: 4}}, {PinkTint, color.RGBA{R: 62, G: 0, B: 52}},
		{PurpleTint, color.RGBA{R: 48, G: 8, B: 96}},
	}
}

// Style is how a character looks.
type Style struct {
	FG, BG Color
	Bold   bool
	// Reverse is set only by the monochrome theme, in place of a background colour.
	Reverse bool
}

// Ink returns text in a colour.
func Ink(c Color) Style { return Style{FG: c} }

// Strong returns bold text in a colour.
func Strong(c Color) Style { return Style{FG: c, Bold: true} }

// Block returns black text on a colour. Without colours it is reverse video.
func Block(c Color) Style { return Style{FG: Black, BG: c, Bold: true} }

// asciiFor has ASCII replacements for the characters that screens draw with.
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
