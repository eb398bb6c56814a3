package solver

import (
	"encoding/binary"
	"slices"

	"pacmaze/levels"
)

// windowCells is the most cells of a window, which keeps its cost apart from the board's size.
const windowCells = 120

// window is the part of a board round a few boxes. Whoever gets to its rim may come
// back at any other cell of the rim, which only helps the player.
type window struct {
	*grid
	tiles       []levels.Tile // Wall outside it.
	inside, rim []cell
	onRim       cellSet

	reached cellSet
	order   []cell
	work    int // Cells looked at so far.
}

func newWindow(g *grid) *window {
	return &window{
		grid: g, tiles: slices.Repeat([]levels.Tile{levels.Wall}, g.cells()),
		onRim: newCellSet(g.cells()), reached: newCellSet(g.cells()),
	}
}

// frame moves the window to the cells nearest the boxes, and returns the cell that
// stands for the player's in it.
func (w *window) frame(tiles []levels.Tile, boxes []cell, player cell) cell {
	for _, c := range w.inside {
		w.tiles[c] = levels.Wall
	}
	w.inside, w.rim = append(w.inside[:0], boxes...), w.rim[:0]
	w.onRim.empty()
	for _, box := range boxes {
		w.tiles[box] = levels.Floor
	}
	for i := 0; i < len(w.inside); i++ {
		from := w.inside[i]
		for _, to := range &w.neighbours[from] {
			switch {
			case tiles[to] == levels.Wall || w.tiles[to] != levels.Wall:
			case len(w.inside) < windowCells:
				w.inside, w.tiles[to] = append(w.inside, to), tiles[to]
			case !w.onRim.has(from):
				w.rim = append(w.rim, from)
				w.onRim.add(from)
			}
		}
	}
	if w.tiles[player] == levels.Wall && len(w.rim) > 0 {
		return w.rim[0]
	}
	return player
}

// appendView appends all that a search in the window can see.
func (w *window) appendView(key []byte, o *outlook) []byte {
	for _, c := range w.inside {
		about := byte(w.tiles[c])
		for _, flag := range [...]bool{o.swallows(c), o.pushes[c] == far, w.onRim.has(c)} {
			if about <<= 1; flag {
				about++
			}
		}
		key = append(binary.LittleEndian.AppendUint16(key, uint16(c)), about)
	}
	return key
}

// flood finds where the player can walk, and returns a cell that stands for all of
// that. Where he has met a door, that is only his own.
func (w *window) flood(player cell) (landmark cell) {
	w.reached.empty()
	w.order = w.order[:0]
	w.enter(player)
	landmark, wasOut, metDoor := player, false, false
	for i := 0; i < len(w.order); i++ { //nolint:intrange // It grows meanwhile.
		from := w.order[i]
		landmark, metDoor = min(landmark, from), metDoor || isDoor(w.tiles[from])
		if !wasOut && w.onRim.has(from) {
			wasOut = true
			for _, c := range w.rim {
				w.enter(c)
			}
		}
		for side, to := range &w.neighbours[from] {
			if w.tiles[to].Admits(levels.Dir(side + 1)) {
				w.enter(to)
			}
		}
	}
	if w.work += len(w.order); metDoor {
		return player
	}
	return landmark
}

func (w *window) enter(c cell) {
	if !w.reached.has(c) {
		w.reached.add(c)
		w.order = append(w.order, c)
	}
}
