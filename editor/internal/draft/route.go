package draft

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/levels"
)

// maxCorners leaves room for the way back within what a level file may hold.
const maxCorners = 500

// Route is the corners of a patrol's route while it is being drawn, its start first.
type Route []levels.Cell

// Last returns the corner that the route has got to.
func (r Route) Last() levels.Cell { return r[len(r)-1] }

// To returns the route led on to a cell, with one bend if that is not in line.
func (r Route) To(level *levels.Level, cell levels.Cell) (Route, error) {
	from := r.Last()
	if cell == from {
		return r, nil
	}
	if len(r) >= maxCorners {
		return r, fmt.Errorf("a route can be drawn with %d corners at most", maxCorners)
	}
	for _, bend := range []levels.Cell{{X: cell.X, Y: from.Y}, {X: from.X, Y: cell.Y}} {
		walled := slices.ContainsFunc(append(Line(from, bend), Line(bend, cell)...), func(c levels.Cell) bool {
			return level.Tile(c) == levels.Wall
		})
		if !walled {
			return slices.Concat(r[:len(r)-1], slices.Compact(Route{from, bend, cell})), nil
		}
	}
	return r, errors.New("a wall is in the way: set a corner where the route turns")
}

// Closed returns corners that lead back to the start: by the direct way if it
// is free, and else by the way that they came.
func (r Route) Closed(level *levels.Level) []levels.Cell {
	if len(r) == 1 {
		return r
	}
	if circuit, err := r.To(level, r[0]); err == nil {
		return circuit[:len(circuit)-1]
	}
	back := slices.Clone(r[1 : len(r)-1])
	slices.Reverse(back)
	return slices.Concat(r, back)
}

// Cells returns every cell from the start to the last corner.
func (r Route) Cells() []levels.Cell {
	cells := slices.Clone(r[:1])
	for i := 1; i < len(r); i++ {
		cells = append(cells, Line(r[i-1], r[i])[1:]...)
	}
	return cells
}
