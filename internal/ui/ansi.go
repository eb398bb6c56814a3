package ui

import "sync"

// The colours of a terminal that has 8 or 16. Its black is Black, as 0 is Plain.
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
	{Gold, standIn{ansiYellow, ansiYellow, ansiWhite, ansiWhite}}, // A puzzle's walls, beside its red ghosts.
	{Orange, standIn{ansiYellow, ansiYellow, ansiYellow, ansiYellow}},
	{Brown, standIn{ansiYellow, ansiYellow, ansiYellow, ansiYellow}},
	{Red, standIn{bright + ansiRed, ansiRed, bright + ansiRed, ansiRed}},
	{Pink, standIn{bright + ansiMagenta, ansiMagenta, ansiWhite, ansiWhite}}, // Without its red, magenta is blue.
	{Purple, standIn{ansiMagenta, ansiBlue, ansiRed, ansiYellow}},
	{Blue, standIn{bright + ansiBlue, ansiBlue, bright + ansiBlue, ansiBlue}},
	{Navy, standIn{ansiBlue, ansiBlue, ansiBlue, ansiBlue}},
	{Cyan, standIn{bright + ansiCyan, ansiCyan, ansiCyan, ansiCyan}},
	{Green, standIn{bright + ansiGreen, ansiGreen, bright + ansiBlue, ansiBlue}},
	{Forest, standIn{ansiGreen, ansiGreen, ansiBlue, ansiBlue}},
}

// nearestStandIns gives each of the 256 colours the stand-ins of the nearest that has some.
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

// reduce keeps a character readable in few colours. On such terminals bold often means bright.
func (p palette) reduce(s Style, r rune) Style {
	fg, bg := p.standIn(s.FG), p.standIn(s.BG)
	if s.BG == Grey && p.theme == ColorBlind { // A closed exit, among walls that are white here.
		fg, bg = p.standIn(White), Black
	}
	switch {
	case r >= '▀' && r <= '▟': // A part of a shape, which must match the backgrounds beside it.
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
