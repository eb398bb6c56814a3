package ui

import (
	"image/color"
	"sync"
)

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
type standIn struct{ classic16, classic8, safe16, safe8 Color }

var standIns = []struct {
	Color
	standIn
}{
	{Black, standIn{Black, Black, Black, Black}},
	{Ground, standIn{Black, Black, Black, Black}},
	{White, standIn{bright + ansiWhite, ansiWhite, bright + ansiWhite, ansiWhite}},
	{Silver, standIn{ansiWhite, ansiWhite, ansiWhite, ansiWhite}},
	{Grey, standIn{ansiWhite, ansiWhite, ansiWhite, ansiWhite}},
	{Stone, standIn{ansiGrey, ansiWhite, ansiGrey, ansiWhite}},
	{Slate, standIn{ansiGrey, ansiBlue, ansiGrey, ansiBlue}},
	{Peach, standIn{ansiWhite, ansiWhite, ansiWhite, ansiWhite}},
	{Yellow, standIn{bright + ansiYellow, ansiYellow, bright + ansiYellow, ansiYellow}},
	// A puzzle's walls, which must differ from its red ghosts.
	{Gold, standIn{ansiYellow, ansiYellow, ansiWhite, ansiWhite}},
	{Orange, standIn{ansiYellow, ansiYellow, ansiYellow, ansiYellow}},
	{Brown, standIn{ansiYellow, ansiYellow, ansiYellow, ansiYellow}},
	{Red, standIn{bright + ansiRed, ansiRed, bright + ansiRed, ansiRed}},
	// To someone who can't see red, magenta would look blue.
	{Pink, standIn{bright + ansiMagenta, ansiMagenta, ansiWhite, ansiWhite}},
	{Purple, standIn{ansiMagenta, ansiBlue, ansiRed, ansiYellow}},
	{Blue, standIn{bright + ansiBlue, ansiBlue, bright + ansiBlue, ansiBlue}},
	{Navy, standIn{ansiBlue, ansiBlue, ansiBlue, ansiBlue}},
	{Cyan, standIn{bright + ansiCyan, ansiCyan, ansiCyan, ansiCyan}},
	{Green, standIn{bright + ansiGreen, ansiGreen, bright + ansiBlue, ansiBlue}},
	{Forest, standIn{ansiGreen, ansiGreen, ansiBlue, ansiBlue}},
}

// nearestStandIns gives each of the 256 colours the stand-ins of the nearest colour in standIns.
var nearestStandIns = sync.OnceValue(func() *[256]standIn {
	var table [256]standIn
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	for i := range table {
		least := -1
		for _, named := range standIns {
			a, b := Color(i).RGB(), named.RGB()
			if distance := square(a.R, b.R) + square(a.G, b.G) + square(a.B, b.B); least < 0 || distance < least {
				least, table[i] = distance, named.standIn
			}
		}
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
	// A closed exit. In this theme the walls are white, as its grey would be.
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
