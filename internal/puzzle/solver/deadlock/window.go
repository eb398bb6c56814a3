package deadlock

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// windowCells is the most cells of a window, which keeps its cost apart from the board's size.
const windowCells = 120

// window is the part of a board round a corral's boxes, with wall outside it. Whoever gets
// to its rim may come back at any other cell of the rim, which only helps the player.
type window struct {
	pushing.Terrain
	inside, border []pushing.Cell
	onBorder       pushing.Set
	links          *pushing.Links
	blocked        pushing.Set // All outside it, and the boxes.
	doors          []pushing.Cell
}

// centreOn moves the window to the cells nearest the boxes, and returns the cell that
// stands for the player's in it.
func (w *window) centreOn(tiles []levels.Tile, boxes []pushing.Cell, player pushing.Cell) pushing.Cell {
	for _, c := range w.inside {
		w.Tiles[c] = levels.Wall
		w.blocked.Add(c)
	}
	whole, work := w.Terrain, w.Visited
	whole.Tiles = tiles
	w.inside = append(w.inside[:0], whole.Nearest(pushing.ToWalls, windowCells, boxes...)...)
	w.Visited = work // Only searching counts.
	w.doors = w.doors[:0]
	for _, c := range w.inside {
		w.Tiles[c] = tiles[c]
		w.blocked.Remove(c)
		if pushing.OneWay(tiles[c]) {
			w.doors = append(w.doors, c)
		}
	}
	for _, box := range boxes {
		w.Tiles[box] = levels.Floor
	}
	w.border = w.border[:0]
	w.onBorder.Clear()
	for _, c := range w.inside {
		if slices.ContainsFunc(w.Neighbours[c][:], func(to pushing.Cell) bool { return w.Tiles[to] == levels.Wall && tiles[to] != levels.Wall }) {
			w.border = append(w.border, c)
			w.onBorder.Add(c)
		}
	}
	if w.Tiles[player] == levels.Wall && len(w.border) > 0 {
		return w.border[0]
	}
	return player
}

// walk fills where the player can walk, and returns a cell that stands for all of
// that. Where he has met a door, that is only his own.
func (w *window) walk(player pushing.Cell) (landmark pushing.Cell) {
	w.Reached.Clear()
	w.links.Spread(w.Reached, w.blocked, player)
	if w.Reached.Intersects(w.onBorder) {
		for _, c := range w.border {
			if !w.Reached.Has(c) {
				w.links.Spread(w.Reached, w.blocked, c)
			}
		}
	}
	w.Visited += w.Reached.Count()
	if slices.ContainsFunc(w.doors, w.Reached.Has) {
		return player
	}
	return w.Reached.First()
}

// appendView appends all that a search in the window can see.
func (w *window) appendView(key []byte, relaxed *Relaxation) []byte {
	for _, c := range w.inside {
		about := byte(w.Tiles[c])
		for _, flag := range [...]bool{relaxed.mayBeHole(c), relaxed.Pushes[c] == pushing.Far, w.onBorder.Has(c)} {
			about <<= 1
			if flag {
				about++
			}
		}
		key = append(binary.LittleEndian.AppendUint16(key, uint16(c)), about)
	}
	return key
}
