package ui

import "image/color"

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

// colorBlind keeps the ghosts apart by lightness and along blue and yellow, which
// most colour-blind eyes tell. Blue is left to what is safe. A test in render holds the distances.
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
