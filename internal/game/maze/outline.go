package maze

import (
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// placePen puts the pen in the middle, or a little above it.
func (l *lattice) placePen() bool {
	leastWidth := 7 // With the corridor around it.
	if l.board.Width > 20 {
		leastWidth = 9
	}
	middle := levels.Cell{X: l.size.Width / 2, Y: (l.size.Height - between(l.chance, 1, 3)) / 2}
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
				l.give(plot, l.pieces)
			}
			return size.Width <= 11 && size.Height <= 7 && size.Width >= size.Height+2
		}
	}
	return false
}

// shapeOutline lets the outer wall jut in here and there, and places the tunnels.
func (l *lattice) shapeOutline() {
	rows := l.size.Height
	if rows >= 6 && l.chance.IntN(3) == 0 {
		l.tunnels = []int{between(l.chance, 1, rows/2-1), between(l.chance, (rows+1)/2+1, rows-1)}
	} else {
		l.tunnels = []int{between(l.chance, (rows+2)/3, rows-(rows+2)/3)}
	}
	for _, line := range l.tunnels {
		l.flankTunnel(line)
	}
	// A larger maze has more of them to a side.
	for range 1 + l.size.Width/12 {
		l.jutFromEnd(0, 1)
		l.jutFromEnd(rows-1, -1)
	}
	for range rows / 6 {
		if y := between(l.chance, 1, rows-2); l.chance.IntN(2) == 0 {
			l.jut(levels.Cell{Y: y}, levels.Cell{X: pick(l.chance, 0, 0, 1), Y: y})
		}
	}
}

// flankTunnel mostly makes a tunnel a passage between two blocks, rather than a mere gap in the wall.
func (l *lattice) flankTunnel(line int) {
	depth := pick(l.chance, 0, 0, 1)
	top, bottom := line-pick(l.chance, 1, 1, 1, 2), line-1+pick(l.chance, 1, 1, 1, 2)
	if top <= 0 || bottom >= l.size.Height-1 || bottom-top > 2 { // Any more would take too much of the maze.
		depth, top, bottom = 0, line-1, line
	}
	if l.chance.IntN(8) > 0 {
		l.jut(levels.Cell{Y: top}, levels.Cell{X: depth, Y: bottom})
	}
}

// jutFromEnd may give the top or the bottom a stem in the middle, two stubs or two cut corners.
func (l *lattice) jutFromEnd(y, inward int) {
	middle := (l.size.Width - 1) / 2
	x := pick(l.chance, middle, middle, 0, between(l.chance, 0, middle), between(l.chance, 0, middle))
	end := levels.Cell{X: x, Y: y}
	if x > 0 && l.chance.IntN(3) == 0 {
		end.Y += inward
	}
	if l.chance.IntN(4) > 0 {
		l.jut(levels.Cell{X: x, Y: y}, end)
	}
}

// jut joins the plots from one corner to another to the outer wall, if they touch no other piece.
func (l *lattice) jut(a, b levels.Cell) {
	plots := plane.Span(a, b)
	for plot := range plots.Grown(1).Within(plane.Whole(l.size)).All() {
		if l.owner(plot) != vacant {
			return
		}
	}
	for plot := range plots.All() {
		l.give(plot, outside)
		l.give(mirrored(plot, l.size), outside)
	}
}
