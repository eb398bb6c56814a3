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
	m.ring = l.onBoard(l.pen)
	m.tunnelLength = l.board.Width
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
		m.tunnelLength = min(m.tunnelLength, c.X)
	}
	m.mapCorridors()
	return m
}
