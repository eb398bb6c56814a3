package draft

import (
	"math"
	"slices"

	"pacmaze/levels"
)

// Area is a rectangle of cells. Both corners belong to it.
type Area struct{ Min, Max levels.Cell }

// Span returns the area that has a and b as opposite corners.
func Span(a, b levels.Cell) Area {
	return Area{levels.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, levels.Cell{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

// Whole returns all of a map.
func Whole(size levels.Size) Area {
	return Area{Max: levels.Cell{X: size.Width - 1, Y: size.Height - 1}}
}

// Size returns the area's extent.
func (a Area) Size() levels.Size {
	return levels.Size{Width: a.Max.X - a.Min.X + 1, Height: a.Max.Y - a.Min.Y + 1}
}

// Nearest returns the cell of the area that is closest to c.
func (a Area) Nearest(c levels.Cell) levels.Cell {
	return levels.Cell{X: min(max(c.X, a.Min.X), a.Max.X), Y: min(max(c.Y, a.Min.Y), a.Max.Y)}
}

// Contains reports whether c lies in the area.
func (a Area) Contains(c levels.Cell) bool { return a.Nearest(c) == c }

// Cells returns the area's cells in reading order.
func (a Area) Cells() []levels.Cell {
	cells := make([]levels.Cell, 0, a.Size().Area())
	for y := a.Min.Y; y <= a.Max.Y; y++ {
		for x := a.Min.X; x <= a.Max.X; x++ {
			cells = append(cells, levels.Cell{X: x, Y: y})
		}
	}
	return cells
}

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
