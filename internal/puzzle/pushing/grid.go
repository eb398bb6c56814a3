// Package pushing is the game without its ghosts, in a form that is quick to change, to store and to search. The
// solver and the generator both work on it, and a property test holds it to game.State.Step.
//
// A Grid knows which cells adjoin. A Terrain adds tiles, and a Board adds the player and the rules of pushing and
// collecting. There are two flood fills, which follow the same Rules. A Terrain's is a breadth-first search that gives
// distances and paths. That of Links works on bit masks and gives only the Set of cells reached; the searches make it
// after every push.
package pushing

import (
	"iter"
	"math"
	"math/bits"

	"pacmaze/levels"
)

// Cell is a cell's number in reading order.
type Cell int32

// Far is the distance to what can't be reached, and also serves as "no limit". A few add up without overflow.
const Far = math.MaxInt32 / 8

// Grid knows which cells adjoin, through tunnels too. It never changes.
type Grid struct {
	Size levels.Size
	// Outside is an extra cell after the last. It holds a wall, and is the neighbour of the cells on the board's edge.
	Outside    Cell
	Neighbours [][4]Cell // In the order of levels.Dirs.

	strides [4]Cell         // What a step in each direction adds to a cell's number.
	tunnels []levels.DirSet // For each cell, the steps that cross the edge of the board.
}

// NewGrid returns the grid of all levels of one size and mode.
func NewGrid(level *levels.Level) *Grid {
	size := level.Size()
	g := &Grid{Size: size, Outside: Cell(size.Area()), Neighbours: make([][4]Cell, size.Area()+1)}
	g.tunnels = make([]levels.DirSet, g.Len())
	for i, d := range levels.Dirs() {
		g.strides[i] = Cell(size.Index(levels.Cell{}.Add(d)))
		for from := range g.Neighbours {
			g.Neighbours[from][i] = g.Outside
		}
		for from := range level.Cells() {
			if to, ok := level.Next(from, d); ok {
				c := g.Cell(from)
				g.Neighbours[c][i] = g.Cell(to)
				if to != from.Add(d) {
					g.tunnels[c] = g.tunnels[c].With(d)
				}
			}
		}
	}
	return g
}

// Len counts the cells, Outside included.
func (g *Grid) Len() int { return len(g.Neighbours) }

// Cell returns the number of a level's cell, or Outside.
func (g *Grid) Cell(c levels.Cell) Cell {
	if !g.Size.Contains(c) {
		return g.Outside
	}
	return Cell(g.Size.Index(c))
}

// XY is the inverse of Cell.
func (g *Grid) XY(c Cell) levels.Cell { return g.Size.Cell(int(c)) }

// Next returns where a step along d leads.
func (g *Grid) Next(c Cell, d levels.Dir) Cell { return g.Neighbours[c][(d-1)&3] }

// Behind returns the cell from which a step along d leads to c.
func (g *Grid) Behind(c Cell, d levels.Dir) Cell { return g.Neighbours[c][(d+1)&3] }

// Ahead is Next without tunnels, which boxes can't use: at the edge of the board it returns Outside.
func (g *Grid) Ahead(c Cell, d levels.Dir) Cell {
	if to := g.Next(c, d); to == c+g.strides[(d-1)&3] {
		return to
	}
	return g.Outside
}

// Reversed returns the opposite of each of some directions.
func Reversed(dirs levels.DirSet) levels.DirSet {
	const upOrLeft = 1<<levels.Up | 1<<levels.Left
	return dirs&upOrLeft<<2 | dirs>>2&upOrLeft
}

// Each yields some directions in the order of levels.Dirs.
func Each(dirs levels.DirSet) iter.Seq[levels.Dir] {
	return func(yield func(levels.Dir) bool) {
		for rest := dirs; rest != 0 && yield(levels.Dir(bits.TrailingZeros8(uint8(rest)))); {
			rest &= rest - 1
		}
	}
}

// Set is a set of cells, with one bit for each.
type Set []uint64

// NewSet returns an empty set that can hold the cells from 0 to cells-1.
func NewSet(cells int) Set { return make(Set, (cells+63)/64) }

// Has reports whether c is in the set.
func (s Set) Has(c Cell) bool { return s[c>>6]&(1<<(c&63)) != 0 }

// bit is Has as 0 or 1, for code that must not branch.
func (s Set) bit(c Cell) uint64 { return s[c>>6] >> (c & 63) & 1 }

// Among returns the directions in which a cell's neighbours are in the set.
func (s Set) Among(neighbours *[4]Cell) levels.DirSet {
	return levels.DirSet(s.bit(neighbours[0])<<levels.Up | s.bit(neighbours[1])<<levels.Left |
		s.bit(neighbours[2])<<levels.Down | s.bit(neighbours[3])<<levels.Right)
}

// Add puts c in the set.
func (s Set) Add(c Cell) { s[c>>6] |= 1 << (c & 63) }

// Remove takes c out of the set.
func (s Set) Remove(c Cell) { s[c>>6] &^= 1 << (c & 63) }

// Count returns the number of cells in the set.
func (s Set) Count() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// First returns the first cell in reading order. The set must not be empty.
func (s Set) First() Cell {
	i := 0
	for s[i] == 0 {
		i++
	}
	return Cell(64*i + bits.TrailingZeros64(s[i]))
}

// Intersects reports whether two sets have a cell in common.
func (s Set) Intersects(other Set) bool {
	for i, word := range s {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}
