package solver

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// walker finds where the player can walk without pushing anything.
type walker struct {
	*grid
	reached cellSet
	order   []cell // The cells reached, nearest first.
	steps   []int32
	via     []levels.Dir // The last step of the way to each.
	work    int          // Cells looked at, in all searches so far.
}

func newWalker(g *grid) *walker {
	return &walker{grid: g, reached: newCellSet(g.cells()), steps: make([]int32, g.cells()), via: make([]levels.Dir, g.cells())}
}

// find returns the nearest cell that is wanted. With nil it visits every cell in reach.
func (w *walker) find(tiles []levels.Tile, from cell, wanted func(cell) bool) (found cell, ok bool) {
	w.reached.empty()
	w.reached.add(from)
	w.steps[from] = 0
	order := w.order[:0]
	order = append(order, from)
	for i := 0; i < len(order); i++ {
		c := order[i]
		if wanted != nil && wanted(c) {
			found, ok = c, true
			break
		}
		if tiles[c] == levels.OpenExit {
			continue
		}
		for side, to := range &w.neighbours[c] {
			if d := levels.Dir(side + 1); !w.reached.has(to) && tiles[to].Admits(d) {
				w.reached.add(to)
				w.steps[to], w.via[to] = w.steps[c]+1, d
				order = append(order, to)
			}
		}
	}
	w.order = order
	w.work += len(order)
	return found, ok
}

func (w *walker) reach(tiles []levels.Tile, from, to cell) bool {
	_, ok := w.find(tiles, from, func(c cell) bool { return c == to })
	return ok
}

// appendWay appends the moves to a cell that the last search reached.
func (w *walker) appendWay(moves game.Moves, to cell) game.Moves {
	start := len(moves)
	for c := to; w.steps[c] > 0; c = w.behind(c, w.via[c]) {
		moves = append(moves, game.Move(w.via[c]))
	}
	slices.Reverse(moves[start:])
	return moves
}

// room adds to a set the cells that are joined to from without passing a door.
// It returns pending, the memory that it worked in.
func (g *grid) room(tiles []levels.Tile, from cell, set *cellSet, pending []cell) []cell {
	set.add(from)
	pending = append(pending[:0], from)
	for i := 0; i < len(pending) && !isDoor(tiles[from]); i++ {
		for _, to := range &g.neighbours[pending[i]] {
			if !set.has(to) && standsOn(tiles[to]) && !isDoor(tiles[to]) {
				set.add(to)
				pending = append(pending, to)
			}
		}
	}
	return pending
}
