package render

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// legendEntry is a tile, or a ghost on the floor, and its name.
type legendEntry struct {
	name   string
	tile   levels.Tile
	ghosts []Ghost
}

func legendOf(s *game.State) []legendEntry {
	var entries []legendEntry
	add := func(e legendEntry) {
		if e.name != "" && !slices.ContainsFunc(entries, func(other legendEntry) bool { return other.name == e.name }) {
			entries = append(entries, e)
		}
	}
	for _, tile := range s.Level().Cells() {
		if tile == levels.Exit && s.GoalsMet() {
			tile = levels.OpenExit
		}
		add(legendEntry{name: tiles[tile].legend, tile: tile})
	}
	slices.SortFunc(entries, func(a, b legendEntry) int { return tiles[a.tile].rank - tiles[b.tile].rank })
	for i := range s.Ghosts {
		kind := s.Ghosts[i].Kind()
		add(legendEntry{name: string(kind.Name), ghosts: []Ghost{{Kind: kind}}})
	}
	return entries
}

// DrawLegend names what is on a puzzle's board, as the view in use draws it, and as far as there is room.
func (d *Display) DrawLegend(c *ui.Canvas, room ui.Rect, s *game.State) {
	if d.View() == ui.SpriteView {
		d.spriteLegend(c, room, legendOf(s))
		return
	}
	for i, e := range legendOf(s) {
		x, y := room.X+i%2*(room.W+1)/2, room.Y+i/2
		if !room.Contains(x, y) {
			return
		}
		if e.ghosts != nil {
			DrawGhost(c, x, y, levels.Puzzle, e.ghosts[0])
		} else {
			DrawTile(c, x, y, levels.Puzzle, e.tile)
		}
		c.Text(x+cellWidth+1, y, e.name, ui.Ink(ui.Grey))
	}
}

// spriteLegend draws each entry as a board of one cell, three to a row, over its name.
func (d *Display) spriteLegend(c *ui.Canvas, room ui.Rect, entries []legendEntry) {
	const columns = 3
	rows, pitch := (len(entries)+columns-1)/columns, (room.W+columns)/columns
	level := levels.New(levels.Size{Width: 1, Height: 1}, levels.Puzzle)
	view := spriteView{grid: spriteGrid(level, min(d.sprites.side, 6))}
	if _, h := view.chars(); rows*(h+1) > room.H {
		view.grid = spriteGrid(level, spriteSides[levels.Puzzle].least)
	}
	w, h := view.chars()
	for i, e := range entries {
		x, y := room.X+i%columns*pitch, room.Y+i/columns*(h+1)
		if !room.Contains(x, y+h) {
			return
		}
		scene := Scene{Level: level, Tile: func(levels.Cell) levels.Tile { return e.tile }, Ghosts: e.ghosts}
		view.draw(c, ui.Rect{X: x, Y: y, W: w, H: h}, &scene)
		c.Text(x, y+h, ui.Clip(e.name, pitch-1), ui.Ink(ui.Grey))
	}
}

// IconWidth is the columns that DrawLife and DrawFruit take. Like DrawTile and DrawGhost,
// they use an image if the frame already has a board in pixels, and characters otherwise.
const IconWidth = 2

// DrawLife draws a small Pac-Man, for a panel.
func DrawLife(c *ui.Canvas, x, y int) {
	if s := (shapeMaker{c}); c.HasPicture() {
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
	if s := (shapeMaker{c}); c.HasPicture() && t.shape != nil {
		s.icon(s.tile(t), x, y)
		return
	}
	t.text(c, mode, tile).draw(c, x, y)
}

// DrawGhost draws a ghost by itself, in three columns from x, for a legend.
func DrawGhost(c *ui.Canvas, x, y int, mode levels.Mode, ghost Ghost) {
	switch s, puzzle := (shapeMaker{c}), mode == levels.Puzzle; {
	case c.HasPicture() && !ghost.lettered(c): // A letter would be unreadable in so small an image.
		s.icon(s.ghost(ghost, puzzle), x, y)
	case puzzle:
		c.Text(x, y, puzzleGhost(ghost), ui.Block(ghost.color(true)))
	default:
		ghostFigure(c, ghost).draw(c, x+1, y, ghost.color(false))
	}
}
