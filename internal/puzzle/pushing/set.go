package pushing

import (
	"math/bits"

	"pacmaze/levels"
)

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

// Clear empties the set.
func (s Set) Clear() { clear(s) }

// AddAll puts every cell in the set.
func (s Set) AddAll() {
	for i := range s {
		s[i] = ^uint64(0)
	}
}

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
