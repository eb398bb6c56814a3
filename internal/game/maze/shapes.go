package maze

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// drawings has the shapes that a piece may have, row by row, with their weights in the random choice. Each distinct
// rotation and reflection of a shape gets that weight.
var drawings = []struct {
	rows   string
	weight int
}{
	{"#", 1},
	{"##", 60},
	{"###", 60},
	{"####", 15},
	{"##/##", 8},
	{"##/#.", 80},
	{"###/#..", 60},
	{"###/#../#..", 8},
	{"###/.#.", 240},
	{"###/.#./.#.", 50},
	{"#####/..#..", 60},
	{".#./###/.#.", 150},
	{"###/#.#", 30},
	{"##./.##", 20},
}

// A shape is a piece's plots in reading order, as offsets from the first.
type shape struct {
	plots  []levels.Cell
	bounds plane.Area
	weight int
}

var shapes = sync.OnceValue(func() []shape {
	var all []shape
	for _, drawing := range drawings {
		var plots []levels.Cell
		for y, row := range strings.Split(drawing.rows, "/") {
			for x, mark := range row {
				if mark == '#' {
					plots = append(plots, levels.Cell{X: x, Y: y})
				}
			}
		}
		// Reflecting in the diagonal and in the vertical axis by turns gives all eight orientations.
		for way := range 8 {
			for i, plot := range plots {
				plots[i] = [2]levels.Cell{{X: plot.Y, Y: plot.X}, {X: -plot.X, Y: plot.Y}}[way%2]
			}
			s := newShape(plots, drawing.weight)
			if !slices.ContainsFunc(all, func(other shape) bool { return slices.Equal(s.plots, other.plots) }) {
				all = append(all, s)
			}
		}
	}
	return all
})

func newShape(plots []levels.Cell, weight int) shape {
	s := shape{plots: slices.Clone(plots), weight: weight}
	slices.SortFunc(s.plots, func(a, b levels.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	first := s.plots[0]
	for i, plot := range s.plots {
		plot = levels.Cell{X: plot.X - first.X, Y: plot.Y - first.Y}
		s.plots[i] = plot
		s.bounds.Min.X = min(s.bounds.Min.X, plot.X)
		s.bounds.Max.X = max(s.bounds.Max.X, plot.X)
		s.bounds.Max.Y = plot.Y
	}
	return s
}

func shifted(c, by levels.Cell) levels.Cell { return levels.Cell{X: c.X + by.X, Y: c.Y + by.Y} }
