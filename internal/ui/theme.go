package ui

import (
	"image/color"
	"slices"
	"sync"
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
	if ascii, ok := asciiFor[r]; ok {
		return ascii
	}
	if base := norm.NFD.String(string(r))[0]; unicode.IsLetter(r) && base < 0x80 { // Zoë is Zoe.
		return rune(base)
	}
	return '?'
}

// Theme names a set of colours.
type Theme string

// The themes.
const (
	Classic    Theme = "classic"
	ColorBlind Theme = "colour-blind safe"
	Monochrome Theme = "monochrome"
)

// Depth is how many colours a terminal has, if it has any.
type Depth uint8

// The depths.
const (
	Colors256 Depth = iota
	Colors16
	Colors8
)

// colorBlind replaces classic colours, so that the ghosts differ in lightness and along the blue-yellow axis, which
// most colour-blind people can see. Blue is kept for what is safe. A test in package render checks the distances.
var colorBlind = [256]Color{
	Green: 33, Forest: 25, Blue: 68, Gold: 186,
	Red: 160, Cyan: 73, Pink: 168, Orange: 208, Purple: 95, Stone: 180,
}

// palette translates the classic theme's colours into those of a theme on a terminal.
type palette struct {
	theme Theme
	depth Depth
}

// apply returns the style in which a character is to be shown.
func (p palette) apply(s Style, r rune) Style {
	if p.theme == Monochrome {
		dark := s.BG == Plain || s.BG == Black || s.BG == Ground
		return Style{Bold: s.Bold && dark, Reverse: !dark}
	}
	// The background is always painted, so that a light terminal changes nothing.
	if s.FG == Plain {
		s.FG = Silver
	}
	if s.BG == Plain {
		s.BG = Black
	}
	if p.depth != Colors256 {
		return p.reduce(s, r)
	}
	s.FG, s.BG = p.theme.translate(s.FG), p.theme.translate(s.BG)
	return s
}

func (t Theme) translate(c Color) Color {
	if t == ColorBlind && colorBlind[c] != Plain {
		return colorBlind[c]
	}
	return c
}

// RGB returns what xterm shows for a colour of the 256 that is not one of the first 16.
func (c Color) RGB() color.RGBA {
	if c >= 232 {
		grey := uint8(8 + 10*(c-232))
		return color.RGBA{grey, grey, grey, 255}
	}
	level, n := [...]uint8{0, 95, 135, 175, 215, 255}, max(c, 16)-16
	return color.RGBA{level[n/36], level[n/6%6], level[n%6], 255}
}

// The colours of a terminal that has 8 or 16. Its black is written as Black, since the value 0 means Plain.
const (
	ansiRed Color = 1 + iota
	ansiGreen
	ansiYellow
	ansiBlue
	ansiMagenta
	ansiCyan
	ansiWhite
	ansiGrey

	bright = ansiGrey // Added to one of the first seven.
)

// standIn is what replaces a colour where there are 16 or 8, in the classic and the colour-blind theme.
type standIn struct {
	Color
	classic16, classic8, safe16, safe8 Color
}

var standIns = []standIn{
	{Black, Black, Black, Black, Black},
	{Ground, Black, Black, Black, Black},
	{White, bright + ansiWhite, ansiWhite, bright + ansiWhite, ansiWhite},
	{Silver, ansiWhite, ansiWhite, ansiWhite, ansiWhite},
	{Grey, ansiWhite, ansiWhite, ansiWhite, ansiWhite},
	{Stone, ansiGrey, ansiWhite, ansiGrey, ansiWhite},
	{Slate, ansiGrey, ansiBlue, ansiGrey, ansiBlue},
	{Peach, ansiWhite, ansiWhite, ansiWhite, ansiWhite},
	{Yellow, bright + ansiYellow, ansiYellow, bright + ansiYellow, ansiYellow},
	// A puzzle's walls, which must differ from its red ghosts.
	{Gold, ansiYellow, ansiYellow, ansiWhite, ansiWhite},
	{Orange, ansiYellow, ansiYellow, ansiYellow, ansiYellow},
	{Brown, ansiYellow, ansiYellow, ansiYellow, ansiYellow},
	{Red, bright + ansiRed, ansiRed, bright + ansiRed, ansiRed},
	// To someone who can't see red, magenta would look blue.
	{Pink, bright + ansiMagenta, ansiMagenta, ansiWhite, ansiWhite},
	{Purple, ansiMagenta, ansiBlue, ansiRed, ansiYellow},
	{Blue, bright + ansiBlue, ansiBlue, bright + ansiBlue, ansiBlue},
	{Navy, ansiBlue, ansiBlue, ansiBlue, ansiBlue},
	{Cyan, bright + ansiCyan, ansiCyan, ansiCyan, ansiCyan},
	{Green, bright + ansiGreen, ansiGreen, bright + ansiBlue, ansiBlue},
	{Forest, ansiGreen, ansiGreen, ansiBlue, ansiBlue},
}

// nearestStandIns gives each of the 256 colours the stand-ins of the nearest colour in standIns.
var nearestStandIns = sync.OnceValue(func() *[256]standIn {
	var table [256]standIn
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	for i := range table {
		distance := func(to standIn) int {
			a, b := Color(i).RGB(), to.RGB()
			return square(a.R, b.R) + square(a.G, b.G) + square(a.B, b.B)
		}
		table[i] = slices.MinFunc(standIns, func(a, b standIn) int { return distance(a) - distance(b) })
	}
	return &table
})

func (p palette) standIn(c Color) Color {
	switch s := nearestStandIns()[c]; {
	case p.theme == ColorBlind && p.depth == Colors8:
		return s.safe8
	case p.theme == ColorBlind:
		return s.safe16
	case p.depth == Colors8:
		return s.classic8
	default:
		return s.classic16
	}
}

// reduce translates a style to 16 or 8 colours, and keeps the character readable. On
// such terminals bold often means bright.
func (p palette) reduce(s Style, r rune) Style {
	fg, bg := p.standIn(s.FG), p.standIn(s.BG)
	// A closed exit is a grey block. In this theme it would turn white, like the walls.
	if s.BG == Grey && p.theme == ColorBlind {
		fg, bg = p.standIn(White), Black
	}
	switch {
	case r >= '▀' && r <= '▟': // A block character, whose colours must match the backgrounds beside it.
		return Style{FG: fg, BG: bg}
	case bg == Black:
		dim := p.depth == Colors8 && (fg == ansiBlue && s.FG != Slate || s.FG == Yellow || s.FG == White)
		return Style{FG: fg, BG: bg, Bold: s.Bold || dim}
	case bg%bright == ansiBlue || bg%bright == ansiRed || bg == ansiMagenta || bg == ansiGrey:
		if fg == Black || fg == bg {
			fg = p.standIn(White)
		}
		return Style{FG: fg, BG: bg, Bold: true}
	}
	return Style{FG: Black, BG: bg}
}
