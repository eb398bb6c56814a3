package render

import (
	"cmp"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// look is a cell of the text view.
type look struct {
	glyphs string // Two columns.
	ascii  string // Where the canvas's own stand-ins would not do.
	mono   string // Where only colour would tell.
	style  ui.Style
	gapped bool // Only the left half of its second column is filled, which parts it from its neighbour.
}

func (l look) draw(c *ui.Canvas, x, y int) {
	c.Text(x, y, l.spelled(c), l.style)
	if l.gapped && !c.ASCII && !c.Mono {
		c.Set(x+1, y, '▌', ui.Style{FG: l.style.BG, BG: ui.Ground})
	}
}

func (l look) spelled(c *ui.Canvas) string {
	glyphs := l.glyphs
	if c.Mono {
		glyphs = cmp.Or(l.mono, glyphs)
	}
	if c.ASCII {
		glyphs = cmp.Or(l.ascii, glyphs)
	}
	return glyphs
}

// textLook returns the look of a cell's tile.
func (s *Scene) textLook(c *ui.Canvas, cell levels.Cell) look {
	tile := s.Tile(cell)
	return s.looks(cell, tile).text(c, s.Level.Mode, tile)
}

func (t *tileLooks) text(c *ui.Canvas, mode levels.Mode, tile levels.Tile) look {
	if mode == levels.Arcade {
		return t.maze
	}
	l := t.puzzle
	if c.FewColors && tile == levels.Bonus { // With one green, its block would be the player's.
		l.style = onGround(ui.Green)
	}
	// Reverse video is then kept for what moves, and for the exit.
	if c.Mono && tile != levels.Player && tile != levels.OpenExit {
		l.style.BG, l.style.Bold = ui.Plain, tile != levels.Wall
	}
	if tile == levels.Wall && c.Mono {
		l.ascii = "XX"
	}
	return l
}
