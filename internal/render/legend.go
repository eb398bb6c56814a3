package render

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// entry is a tile, or a ghost on the floor, and its name.
type entry struct {
	name   string
	tile   levels.Tile
	ghosts []Ghost
}

func legendOf(s *game.State) []entry {
	var entries []entry
	add := func(e entry) {
		if e.name != "" && !slices.ContainsFunc(entries, func(other entry) bool { return other.name == e.name }) {
			entries = append(entries, e)
		}
	}
	for _, tile := range s.Level().Cells() {
		if tile == levels.Exit && s.GoalsMet() {
			tile = levels.OpenExit
		}
		add(entry{name: tiles[tile].legend, tile: tile})
	}
	slices.SortFunc(entries, func(a, b entry) int { return tiles[a.tile].rank - tiles[b.tile].rank })
	for i := range s.Ghosts {
		kind := s.Ghosts[i].Kind()
		add(entry{name: string(kind.Name), ghosts: []Ghost{{Kind: kind}}})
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
func (d *Display) spriteLegend(c *ui.Canvas, room ui.Rect, entries []entry) {
	const columns = 3
	rows, pitch := (len(entries)+columns-1)/columns, (room.W+columns)/columns
	view, level := spriteView{size: levels.Size{Width: 1, Height: 1}}, levels.New(levels.Size{Width: 1, Height: 1}, levels.Puzzle)
	w, h := view.setScale(min(d.sprites.scale, 6), levels.Puzzle)
	if rows*(h+1) > room.H {
		w, h = view.setScale(spriteScales[levels.Puzzle].least, levels.Puzzle)
	}
	for i, e := range entries {
		x, y := room.X+i%columns*pitch, room.Y+i/columns*(h+1)
		if !room.Contains(x, y+h) {
			return
		}
		view.draw(c, ui.Rect{X: x, Y: y, W: w, H: h}, &Scene{Level: level, Tile: func(levels.Cell) levels.Tile { return e.tile }, Ghosts: e.ghosts})
		c.Text(x, y+h, ui.Clip(e.name, pitch-1), ui.Ink(ui.Grey))
	}
}
