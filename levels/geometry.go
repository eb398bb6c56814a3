package levels

import "fmt"

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ X, Y int }

// Add returns the cell one step along d, which may be off the board.
func (c Cell) Add(d Dir) Cell {
	return Cell{c.X + steps[d].X, c.Y + steps[d].Y}
}

// Distance counts the columns plus the rows between two cells.
func (c Cell) Distance(other Cell) int {
	return max(c.X-other.X, other.X-c.X) + max(c.Y-other.Y, other.Y-c.Y)
}

// Toward returns the direction of a cell in the same row or column, or else None.
func (c Cell) Toward(other Cell) Dir {
	switch {
	case c.X == other.X && other.Y < c.Y:
		return Up
	case c.X == other.X && other.Y > c.Y:
		return Down
	case c.Y == other.Y && other.X < c.X:
		return Left
	case c.Y == other.Y && other.X > c.X:
		return Right
	}
	return None
}

func (c Cell) String() string { return fmt.Sprintf("%d,%d", c.X, c.Y) }

// Dir is one of the four directions, or None.
type Dir uint8

// The directions, in the order that breaks ties.
const (
	None Dir = iota
	Up
	Left
	Down
	Right
)

var steps = [...]Cell{Up: {0, -1}, Left: {-1, 0}, Down: {0, 1}, Right: {1, 0}}

// Dirs returns the four directions in the order that breaks ties.
func Dirs() [4]Dir { return [4]Dir{Up, Left, Down, Right} }

// Reverse returns the opposite direction.
func (d Dir) Reverse() Dir {
	return [...]Dir{None, Down, Right, Up, Left}[d]
}

func (d Dir) String() string {
	return [...]string{"none", "up", "left", "down", "right"}[d]
}

// DirSet is a set of directions.
type DirSet uint8

const everyDir = DirSet(1<<Up | 1<<Left | 1<<Down | 1<<Right)

// Has reports whether d is in the set.
func (s DirSet) Has(d Dir) bool { return s&(1<<d) != 0 }

// With returns the set with d in it.
func (s DirSet) With(d Dir) DirSet { return s | 1<<d }

// Without returns the set with d taken out.
func (s DirSet) Without(d Dir) DirSet { return s &^ (1 << d) }

// First returns the set's first direction in tie order, or None.
func (s DirSet) First() Dir {
	for _, d := range Dirs() {
		if s.Has(d) {
			return d
		}
	}
	return None
}

// Size is the extent of a board in cells.
type Size struct{ Width, Height int }

// Area counts the cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether c is on the board.
func (s Size) Contains(c Cell) bool {
	return uint(c.X) < uint(s.Width) && uint(c.Y) < uint(s.Height)
}

// Index numbers the cells in reading order.
func (s Size) Index(c Cell) int { return c.Y*s.Width + c.X }

// Cell is the inverse of Index.
func (s Size) Cell(index int) Cell { return Cell{index % s.Width, index / s.Width} }

// Next returns the cell that a step along d leads to. With tunnels, a step over
// an edge comes in at the facing one; without, it leads nowhere.
func (s Size) Next(from Cell, d Dir, tunnels bool) (Cell, bool) {
	to := from.Add(d)
	if s.Contains(to) {
		return to, d != None
	}
	to = Cell{(to.X + s.Width) % s.Width, (to.Y + s.Height) % s.Height}
	return to, tunnels && to != from
}
