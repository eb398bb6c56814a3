package draft

import (
	"math"
	"slices"

	"pacmaze/levels"
)

// Line returns the cells from a to b. Each shares a side with the next, so that
// a slanted wall joins up and a slanted corridor can be walked.
func Line(a, b levels.Cell) []levels.Cell {
	cells := []levels.Cell{a}
	steps := a.Distance(b)
	across, down := a.Toward(levels.Cell{X: b.X, Y: a.Y}), a.Toward(levels.Cell{X: a.X, Y: b.Y})
	for i, at := 1, a; i <= steps; i++ {
		if idealX := a.X + int(math.Round(float64((b.X-a.X)*i)/float64(steps))); idealX != at.X {
			at = at.Add(across)
		} else {
			at = at.Add(down)
		}
		cells = append(cells, at)
	}
	return cells
}

// Rectangle returns the outline that has a and b as opposite corners.
func Rectangle(a, b levels.Cell) []levels.Cell {
	beside, below := levels.Cell{X: b.X, Y: a.Y}, levels.Cell{X: a.X, Y: b.Y}
	return slices.Concat(Line(a, beside), Line(a, below), Line(beside, b), Line(below, b))
}

// flood returns the cells that are joined to one by tiles like its own.
func flood(level *levels.Level, from levels.Cell) []levels.Cell {
	size, tile := level.Size(), level.Tile(from)
	seen := make([]bool, size.Area())
	seen[size.Index(from)] = true
	cells := append(make([]levels.Cell, 0, size.Area()), from)
	for i := 0; i < len(cells); i++ {
		for _, d := range levels.Dirs() {
			if to := cells[i].Add(d); size.Contains(to) && !seen[size.Index(to)] && level.Tile(to) == tile {
				seen[size.Index(to)] = true
				cells = append(cells, to)
			}
		}
	}
	return cells
}
