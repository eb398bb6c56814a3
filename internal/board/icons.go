package board

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// IconWidth is the columns that DrawLife and DrawFruit take, with the gap after them.
const IconWidth = 2

// DrawLife draws a small Pac-Man, for a panel.
func DrawLife(c *ui.Canvas, x, y int) {
	c.Text(x, y, look{glyphs: "●", ascii: "C"}.spelled(c), ui.Strong(ui.Yellow))
}

// DrawFruit draws a fruit, for a panel.
func DrawFruit(c *ui.Canvas, x, y int, fruit Fruit) {
	l := fruit.look(ui.Plain)
	c.Text(x, y, l.spelled(c), l.style)
}

// DrawTile draws a tile by itself, two columns wide, for a palette or a legend.
func DrawTile(c *ui.Canvas, x, y int, mode levels.Mode, tile levels.Tile) {
	l := tileLook(c, mode, tile)
	c.Text(x, y, l.spelled(c), l.style)
}

// DrawGhost draws a ghost by itself, in three columns from x, for a legend.
func DrawGhost(c *ui.Canvas, x, y int, mode levels.Mode, ghost Ghost) {
	if mode == levels.Puzzle {
		c.Text(x, y, puzzleGhost(ghost), ui.Block(ghost.color(true)))
		return
	}
	ghostFigure(c, ghost).draw(c, x+1, y, ghost.color(false))
}
