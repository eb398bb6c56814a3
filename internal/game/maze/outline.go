package maze

import (
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// placePen puts the pen in the middle, or a little above it, and reports whether it got a good size.
func (l *lattice) placePen() bool {
	leastWidth := 7 // With the corridor around it.
	if l.board.Width > 20 {
		leastWidth = 9
	}
	middle := levels.Cell{X: l.size.Width / 2, Y: (l.size.Height - between(l.random, 1, 3)) / 2}
	pen := plane.Span(middle, middle)
	inner := plane.Whole(l.size).Grown(-1)
	for inner.Contains(pen.Min) && inner.Contains(pen.Max) {
		switch size := l.onBoard(pen).Size(); {
		case size.Width < leastWidth:
			pen.Min.X, pen.Max.X = pen.Min.X-1, pen.Max.X+1
		case size.Height < 5:
			pen.Max.Y++
		default:
			l.pen = pen
			l.pieces++
			for plot := range pen.All() {
				l.setOwner(plot, l.pieces)
			}
			return size.Width <= 11 && size.Height <= 7 && size.Width >= size.Height+2
		}
	}
	return false
}

// shapeOutline lets the outer wall jut in here and there, and places the tunnels.
func (l *lattice) shapeOutline() {
	rows := l.size.Height
	if rows >= 6 && l.random.IntN(3) == 0 {
		l.tunnels = []int{between(l.random, 1, rows/2-1), between(l.random, (rows+1)/2+1, rows-1)}
	} else {
		l.tunnels = []int{between(l.random, (rows+2)/3, rows-(rows+2)/3)}
	}
	for _, line := range l.tunnels {
		l.flankTunnel(line)
	}
	// A larger maze gets more juts on each side.
	for range 1 + l.size.Width/12 {
		l.extendTopOrBottom(0, 1)
		l.extendTopOrBottom(rows-1, -1)
	}
	for range rows / 6 {
		if y := between(l.random, 1, rows-2); l.random.IntN(2) == 0 {
			l.extendOuterWall(levels.Cell{Y: y}, levels.Cell{X: pick(l.random, 0, 0, 1), Y: y})
		}
	}
}

// flankTunnel usually extends the outer wall above and below a tunnel, which makes it a passage and not just a gap.
func (l *lattice) flankTunnel(line int) {
	depth := pick(l.random, 0, 0, 1)
	top, bottom := line-pick(l.random, 1, 1, 1, 2), line-1+pick(l.random, 1, 1, 1, 2)
	if top <= 0 || bottom >= l.size.Height-1 || bottom-top > 2 { // Any more would take too much of the maze.
		depth, top, bottom = 0, line-1, line
	}
	if l.random.IntN(8) > 0 {
		l.extendOuterWall(levels.Cell{Y: top}, levels.Cell{X: depth, Y: bottom})
	}
}

// extendTopOrBottom may let the outer wall jut into row y of the plots: in the middle, at two mirrored places, or at
// the corners. inward is 1 for the top row and -1 for the bottom one.
func (l *lattice) extendTopOrBottom(y, inward int) {
	middle := (l.size.Width - 1) / 2
	x := pick(l.random, middle, middle, 0, between(l.random, 0, middle), between(l.random, 0, middle))
	end := levels.Cell{X: x, Y: y}
	if x > 0 && l.random.IntN(3) == 0 {
		end.Y += inward
	}
	if l.random.IntN(4) > 0 {
		l.extendOuterWall(levels.Cell{X: x, Y: y}, end)
	}
}

// extendOuterWall adds the plots between corners a and b, and their mirror image, to the outer wall, unless they
// touch a plot that is taken.
func (l *lattice) extendOuterWall(a, b levels.Cell) {
	plots := plane.Span(a, b)
	for plot := range plots.Grown(1).Within(plane.Whole(l.size)).All() {
		if l.owner(plot) != vacant {
			return
		}
	}
	for plot := range plots.All() {
		l.setOwner(plot, outside)
		l.setOwner(mirrored(plot, l.size), outside)
	}
}
