package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// IconWidth is the columns that DrawLife and DrawFruit take. Like DrawTile and
// DrawGhost, they draw a picture beside a board that has been drawn in pixels.
const IconWidth = 2

// DrawLife draws a small Pac-Man, for a panel.
func DrawLife(c *ui.Canvas, x, y int) {
	if s := (studio{c}); c.HasPicture() {
		s.icon(s.tile(&tiles[levels.Player]), x, y)
		return
	}
	life := look{glyphs: "◕ ", ascii: "C ", style: ui.Strong(ui.Yellow)}
	if c.FewGlyphs { // A console's font has none rounder.
		life.glyphs = life.ascii
	}
	life.draw(c, x, y)
}

// DrawFruit draws a fruit, for a panel.
func DrawFruit(c *ui.Canvas, x, y int, fruit Fruit) {
	fruits[fruit].draw(c, x, y, levels.Arcade, levels.Fruit)
}

// DrawTile draws a tile by itself, two columns wide, for a palette or a legend.
func DrawTile(c *ui.Canvas, x, y int, mode levels.Mode, tile levels.Tile) {
	tiles[tile].draw(c, x, y, mode, tile)
}

func (t *tileLooks) draw(c *ui.Canvas, x, y int, mode levels.Mode, tile levels.Tile) {
	if s := (studio{c}); c.HasPicture() && t.shape != nil {
		s.icon(s.tile(t), x, y)
		return
	}
	t.text(c, mode, tile).draw(c, x, y)
}

// DrawGhost draws a ghost by itself, in three columns from x, for a legend.
func DrawGhost(c *ui.Canvas, x, y int, mode levels.Mode, ghost Ghost) {
	switch s, puzzle := (studio{c}), mode == levels.Puzzle; {
	case c.HasPicture() && !ghost.lettered(c): // So small, its letter couldn't be read.
		s.icon(s.ghost(ghost, puzzle), x, y)
	case puzzle:
		c.Text(x, y, puzzleGhost(ghost), ui.Block(ghost.color(true)))
	default:
		ghostFigure(c, ghost).draw(c, x+1, y, ghost.color(false))
	}
}
