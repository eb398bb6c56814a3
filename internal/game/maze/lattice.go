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
	chance *rand.Rand
	board  levels.Size
	xs, ys []int       // The lines' columns and rows on the board.
	size   levels.Size // In plots.
	owners []piece     // By plot.
	pieces piece       // How many there are.

	pen     plane.Area // In plots.
	tunnels []int      // Indexes of ys.
	// Of the pieces that stand free, in the left half.
	specks, bars, bent int
}

// A piece is a number that its plots share.
type piece int32

const (
	vacant  piece = 0
	outside piece = -1 // The outer wall, with all that juts in from it.
)

// usualPitch is a corridor and a wall two cells thick.
const usualPitch = 3

func newLattice(board levels.Size, chance *rand.Rand) *lattice {
	l := &lattice{chance: chance, board: board}
	// A column of plots runs down the middle, so its pitch goes by the board's width.
	middle := usualPitch
	if board.Width%2 == 1 {
		middle = pick(chance, 2, 2, 4)
	}
	left := lines((board.Width-3-middle)/2, chance)
	l.xs = slices.Clone(left)
	for _, x := range slices.Backward(left) {
		l.xs = append(l.xs, board.Width-1-x)
	}
	l.ys = lines(board.Height-3, chance)
	l.size = levels.Size{Width: len(l.xs) - 1, Height: len(l.ys) - 1}
	l.owners = make([]piece, l.size.Area())
	return l
}

// lines divides a length into the usual pitch, but for a few thin walls and seldom a thick one.
func lines(length int, chance *rand.Rand) []int {
	var pitches []int
	if length > 5 && chance.IntN(8) == 0 {
		pitches, length = []int{4}, length-4
	}
	thin := (usualPitch - length%usualPitch) % usualPitch
	if thin == 0 && length > 15 && chance.IntN(2) == 0 {
		thin = 3
	}
	pitches = slices.Concat(pitches, slices.Repeat([]int{2}, thin), slices.Repeat([]int{usualPitch}, (length-2*thin)/usualPitch))
	shuffle(chance, pitches)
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

func (l *lattice) give(plot levels.Cell, to piece) { l.owners[l.size.Index(plot)] = to }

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
	m := &Maze{Level: levels.New(l.board, levels.Arcade), ring: l.onBoard(l.pen), tunnelLength: l.board.Width, chance: l.chance}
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
	m.chart()
	return m
}
