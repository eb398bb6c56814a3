// Package pushing is the game without its ghosts, in a form that is quick to change,
// to store and to search. The solver and the generator both work on it, and a property
// test holds it to game.State.Step.
//
// A Grid knows which cells adjoin. A Terrain adds tiles, and flood-fills them. A Board
// adds the player and the rules of pushing and collecting.
package pushing

import (
	"math"

	"pacmaze/levels"
)

// Cell is a cell's number in reading order.
type Cell int32

// Far is the distance to what can't be reached. A few of them add up without overflow.
const Far = math.MaxInt32 / 8

// Grid knows which cells adjoin, through tunnels too. It never changes.
type Grid struct {
	Size levels.Size
	// Outside comes after the last cell, holds a wall, and stands for everything off the board.
	Outside    Cell
	Neighbours [][4]Cell // In the order of levels.Dirs.

	strides [4]Cell
}

// NewGrid returns the grid of all levels of one size and mode.
func NewGrid(level *levels.Level) *Grid {
	size := level.Size()
	g := &Grid{Size: size, Outside: Cell(size.Area()), Neighbours: make([][4]Cell, size.Area()+1)}
	for i, d := range levels.Dirs() {
		g.strides[i] = Cell(size.Index(levels.Cell{}.Add(d)))
		for from := range g.Neighbours {
			g.Neighbours[from][i] = g.Outside
		}
		for from := range level.Cells() {
			if to, ok := level.Next(from, d); ok {
				g.Neighbours[size.Index(from)][i] = g.Cell(to)
			}
		}
	}
	return g
}

// Len counts the cells, Outside included.
func (g *Grid) Len() int { return len(g.Neighbours) }

// Cell numbers a cell of a level.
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

// Behind returns where a step along d comes from.
func (g *Grid) Behind(c Cell, d levels.Dir) Cell { return g.Neighbours[c][(d+1)&3] }

// Ahead is Next for boxes and walls, which know no tunnels.
func (g *Grid) Ahead(c Cell, d levels.Dir) Cell {
	if to := g.Next(c, d); to == c+g.strides[(d-1)&3] {
		return to
	}
	return g.Outside
}

// Set is a set of cells that is emptied in constant time.
type Set struct {
	stamps []uint32
	now    uint32
}

// NewSet returns an empty set for the cells below a number.
func NewSet(cells int) Set { return Set{make([]uint32, cells), 1} }

// Has reports whether c is in the set.
func (s *Set) Has(c Cell) bool { return s.stamps[c] == s.now }

// Add puts c in.
func (s *Set) Add(c Cell) { s.stamps[c] = s.now }

// Remove takes c out.
func (s *Set) Remove(c Cell) { s.stamps[c] = 0 }

// Clear empties the set.
func (s *Set) Clear() {
	s.now++
	if s.now == 0 {
		clear(s.stamps)
		s.now = 1
	}
}
