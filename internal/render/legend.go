package render

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// explained is the tiles that don't explain themselves. One door stands for all four.
var explained = []levels.Tile{levels.Crystal, levels.Exit, levels.Box, levels.Hole, levels.DoorRight, levels.Bonus, levels.GhostDoor}

// entry is a tile, or a ghost on the floor, and its name.
type entry struct {
	name   string
	tile   levels.Tile
	ghosts []Ghost
}

func legendOf(s *game.State) []entry {
	present := map[levels.Tile]bool{}
	for _, tile := range s.Level().Cells() {
		if present[tile] = true; tile.Arrow() != levels.None {
			present[levels.DoorRight] = true
		}
	}
	var entries []entry
	for _, tile := range explained {
		e := entry{name: tile.String(), tile: tile}
		switch {
		case !present[tile]:
			continue
		case tile == levels.DoorRight:
			e.name = "door"
		case tile == levels.GhostDoor:
			e.name = "gate"
		case tile == levels.Exit && s.GoalsMet():
			e.tile = levels.OpenExit
		}
		entries = append(entries, e)
	}
	for i := range s.Ghosts {
		kind := s.Ghosts[i].Kind()
		if name := string(kind.Name); !slices.ContainsFunc(entries, func(e entry) bool { return e.name == name }) {
			entries = append(entries, entry{name: name, ghosts: []Ghost{{Kind: kind}}})
		}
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
