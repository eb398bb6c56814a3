package maze

import (
	"math/rand/v2"
	"slices"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// A lattice is the lines along which corridors may run. The rectangles between
// them are plots, and a piece of wall covers one plot or several.
type lattice struct {
	random *rand.Rand
	board  levels.Size
	xs, ys []int       // The lines' columns and rows on the board.
	size   levels.Size // In plots.
	owners []piece     // By plot.
	pieces piece       // How many there are.

	pen     plane.Area // In plots.
	tunnels []int      // Indexes of ys.
	// Counts of the wall pieces in the left half: those of one plot, other rectangles, and the rest.
	singles, bars, bent int
}

// A piece identifies one piece of wall. All the plots that it covers hold this number.
type piece int32

const (
	vacant  piece = 0
	outside piece = -1 // The outer wall, with all that juts in from it.
)

// usualPitch is the distance between two lines: one cell of corridor and two of wall.
const usualPitch = 3

func newLattice(board levels.Size, random *rand.Rand) *lattice {
	l := &lattice{random: random, board: board}
	// A column of plots runs down the middle. For the halves to mirror, its pitch is even if the board's width is
	// odd.
	middle := usualPitch
	if board.Width%2 == 1 {
		middle = pick(random, 2, 2, 4)
	}
	left := lines((board.Width-3-middle)/2, random)
	l.xs = slices.Clone(left)
	for _, x := range slices.Backward(left) {
		l.xs = append(l.xs, board.Width-1-x)
	}
	l.ys = lines(board.Height-3, random)
	l.size = levels.Size{Width: len(l.xs) - 1, Height: len(l.ys) - 1}
	l.owners = make([]piece, l.size.Area())
	return l
}

// lines returns the positions of lines that divide a length. Most are usualPitch apart, a few 2, and seldom one 4.
func lines(length int, random *rand.Rand) []int {
	var pitches []int
	if length > 5 && random.IntN(8) == 0 {
		pitches, length = []int{4}, length-4
	}
	thin := (usualPitch - length%usualPitch) % usualPitch
	if thin == 0 && length > 15 && random.IntN(2) == 0 {
		thin = 3
	}
	usual := (length - 2*thin) / usualPitch
	pitches = slices.Concat(pitches, slices.Repeat([]int{2}, thin), slices.Repeat([]int{usualPitch}, usual))
	shuffle(random, pitches)
	at := []int{1}
	for i, pitch := range pitches {
		at = append(at, at[i]+pitch)
	}
	return at
}

func (l *lattice) owner(plot levels.Cell) piece {
	if !l.size.Contains(plot) {
		return outside
	}
	return l.owners[l.size.Index(plot)]
}

func (l *lattice) setOwner(plot levels.Cell, to piece) { l.owners[l.size.Index(plot)] = to }

func mirrored(c levels.Cell, size levels.Size) levels.Cell {
	return levels.Cell{X: size.Width - 1 - c.X, Y: c.Y}
}

// onBoard returns the cells of some plots, with the lines around them.
func (l *lattice) onBoard(plots plane.Area) plane.Area {
	return plane.Area{
		Min: levels.Cell{X: l.xs[plots.Min.X], Y: l.ys[plots.Min.Y]},
		Max: levels.Cell{X: l.xs[plots.Max.X+1], Y: l.ys[plots.Max.Y+1]},
	}
}

// side returns the cells of the line on one side of a plot.
func (l *lattice) side(plot levels.Cell, d levels.Dir) plane.Area {
	a := l.onBoard(plane.Area{Min: plot, Max: plot})
	switch d {
	case levels.Up:
		a.Max.Y = a.Min.Y
	case levels.Down:
		a.Min.Y = a.Max.Y
	case levels.Left:
		a.Max.X = a.Min.X
	default:
		a.Min.X = a.Max.X
	}
	return a
}

// carve returns a board of solid wall, with the corridors and tunnels cut into it.
func (l *lattice) carve() *Maze {
	m := &Maze{Level: levels.New(l.board, levels.Arcade), random: l.random}
	m.Ring = l.onBoard(l.pen)
	m.TunnelLength = l.board.Width
	m.fill(plane.Whole(l.board), levels.Wall)
	for plot := range plane.Whole(l.size).All() {
		for _, d := range levels.Dirs() {
			if l.owner(plot) != l.owner(plot.Add(d)) {
				m.fill(l.side(plot, d), levels.Pellet)
			}
		}
	}
	for _, line := range l.tunnels {
		c := levels.Cell{Y: l.ys[line]}
		for ; m.Tile(c) == levels.Wall; c.X++ {
			m.setBoth(c, levels.Floor)
		}
		m.TunnelLength = min(m.TunnelLength, c.X)
	}
	m.mapCorridors()
	return m
}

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
	// In a wider maze the outer wall juts in at more places.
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
