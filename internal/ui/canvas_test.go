package ui

import "testing"

func TestCombiningMarksTakeNoColumn(t *testing.T) {
	for text, width := range map[string]int{"ที่นี่": 2, "cafe\u0301": 4, "שָׁלוֹם": 4, "हिंदी": 4, "\u1112\u1161\u11ab": 2, "a\u200d\ufe0f": 1} {
		var c Canvas
		c.reset(10, 1, Classic, Limits{})
		if end := c.Text(0, 0, text, Style{}); end != width || Width(text) != width {
			t.Errorf("%q: drawn in %d columns and measured at %d, want %d", text, end, Width(text), width)
		}
	}
}

func TestTextIsNeverTheColourOfItsBackground(t *testing.T) {
	for _, p := range []palette{{Classic, Colors16}, {Classic, Colors8}, {ColorBlind, Colors16}, {ColorBlind, Colors8}} {
		if wall := p.apply(Block(Gold), ' ').BG; wall == Black || wall == p.apply(Block(Red), ' ').BG {
			t.Errorf("%v: a puzzle's walls have colour %d", p, wall)
		}
		for _, ink := range standIns[2:] { // All but black and the floor.
			for _, ground := range standIns {
				if shown := p.apply(Style{FG: ink.Color, BG: ground.Color}, 'x'); shown.FG == shown.BG {
					t.Errorf("%v: %d on %d can't be seen", p, ink.Color, ground.Color)
				}
			}
		}
	}
}

func TestASCIIKeepsALetterWithoutItsAccent(t *testing.T) {
	var c Canvas
	c.reset(8, 1, Classic, Limits{ASCII: true})
	c.Text(0, 0, "Zoë Éж≠ß", Style{})
	for x, want := range "Zoe E???" {
		if got := c.Row(0)[x].Rune; got != want {
			t.Errorf("column %d has %q, want %q", x, got, want)
		}
	}
}
