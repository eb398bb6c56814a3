package maze

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// tile covers the vacant plots with pieces, in reading order, and reports whether it could.
func (l *lattice) tile() bool {
	var choices []*shape
	all := shapes()
	for at := range plane.Whole(l.size).All() {
		if l.owner(at) != vacant {
			continue
		}
		choices = choices[:0]
		for i := range all {
			if l.fits(&all[i], at) {
				choices = append(choices, &all[i])
			}
		}
		for {
			if len(choices) == 0 {
				return false
			}
			i := l.pickShape(choices)
			if l.place(choices[i], at) {
				break
			}
			choices = slices.Delete(choices, i, i+1)
		}
	}
	return true
}

// pickShape returns the index of a random shape, chosen in proportion to the weights.
func (l *lattice) pickShape(choices []*shape) int {
	total := 0
	for _, s := range choices {
		total += s.weight
	}
	i := 0
	for lot := l.random.IntN(total); lot >= choices[i].weight; i++ {
		lot -= choices[i].weight
	}
	return i
}

// fits reports whether a shape has room, and either keeps to the left half or is its own mirror image.
func (l *lattice) fits(s *shape, at levels.Cell) bool {
	for _, plot := range s.plots {
		if l.owner(shifted(plot, at)) != vacant {
			return false
		}
	}
	bounds := plane.Area{Min: shifted(s.bounds.Min, at), Max: shifted(s.bounds.Max, at)}
	if size := l.onBoard(bounds).Size(); 2*(size.Width-1+size.Height-1) < shortestLoop {
		return false
	}
	if !l.crossesMiddle(s, at) {
		return true
	}
	for _, plot := range s.plots {
		image := mirrored(shifted(plot, at), l.size)
		if !slices.Contains(s.plots, levels.Cell{X: image.X - at.X, Y: image.Y - at.Y}) {
			return false
		}
	}
	return true
}

func (l *lattice) crossesMiddle(s *shape, at levels.Cell) bool {
	return at.X+s.bounds.Max.X >= l.size.Width/2
}

// place adds a piece and its mirror image, and reports false instead if they would break a rule.
func (l *lattice) place(s *shape, at levels.Cell) bool {
	mark := func(left, right piece) {
		for _, plot := range s.plots {
			l.setOwner(mirrored(shifted(plot, at), l.size), right)
			l.setOwner(shifted(plot, at), left)
		}
	}
	left, right := l.pieces+1, l.pieces+2
	if l.crossesMiddle(s, at) {
		right = left
	}
	mark(left, right)
	if l.breaksRules(s, at) {
		mark(vacant, vacant)
		return false
	}
	l.pieces = right
	switch {
	case len(s.plots) == 1:
		l.singles++
	case len(s.plots) == s.bounds.Size().Area():
		l.bars++
	default:
		l.bent++
	}
	return true
}

// breaksRules reports whether a piece that has just been placed encloses a single vacant plot, or shares a border
// longer than longestRun with another piece. Each run lies on such a border, so no run can be longer.
func (l *lattice) breaksRules(s *shape, at levels.Cell) bool {
	borders := map[piece]int{}
	for _, plot := range s.plots {
		plot = shifted(plot, at)
		for _, d := range levels.Dirs() {
			switch other := l.owner(plot.Add(d)); other {
			case l.owner(plot):
			case vacant:
				if l.hasNoVacantNeighbour(plot.Add(d)) {
					return true
				}
			default:
				borders[other] += l.side(plot, d).Size().Area() - 1
				if borders[other] > longestRun {
					return true
				}
			}
		}
	}
	return false
}

func (l *lattice) hasNoVacantNeighbour(plot levels.Cell) bool {
	dirs := levels.Dirs()
	return !slices.ContainsFunc(dirs[:], func(d levels.Dir) bool { return l.owner(plot.Add(d)) == vacant })
}

// isFullSize reports whether the lattice is large enough for all the rules of variety and of the mean run to apply.
func (l *lattice) isFullSize() bool { return l.size.Width >= 7 && l.size.Height >= 6 }

// isVaried reports whether bent pieces outnumber plain blocks, and at least four corridors cross every row of plots.
func (l *lattice) isVaried() bool {
	if !l.isFullSize() {
		return l.bent > 0 || l.board.Height < 15 // In a very low maze, a bent piece can make the runs too short.
	}
	for y := range l.size.Height {
		corridors := 0
		for x := range l.size.Width + 1 {
			if plot := (levels.Cell{X: x, Y: y}); l.owner(plot) != l.owner(plot.Add(levels.Left)) {
				corridors++
			}
		}
		// A tall maze is exempt: among its many rows, one is bound to have fewer corridors.
		if corridors < 4 && l.size.Height <= l.size.Width {
			return false
		}
	}
	return l.singles <= 1+l.bent/20 && l.bent >= l.bars+l.singles
}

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
