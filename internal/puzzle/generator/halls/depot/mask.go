package depot

import (
	"iter"
	"math/bits"

	"pacmaze/levels"
)

// mask is a set of cells of a store, which with its walls fits 8 by 8. A whole
// state is two words, so thousands of depots can be tried for one board.
type mask uint64

const maskSide = 8

func bit(c levels.Cell) mask { return 1 << (c.Y*maskSide + c.X) }

func (m mask) cell() levels.Cell {
	i := bits.TrailingZeros64(uint64(m))
	return levels.Cell{X: i % maskSide, Y: i / maskSide}
}

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// each yields the cells one by one.
func (m mask) each() iter.Seq[mask] {
	return func(yield func(mask) bool) {
		for rest := m; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

var strides = [...]int{levels.Up: -maskSide, levels.Left: -1, levels.Down: maskSide, levels.Right: 1}

func (m mask) shifted(d levels.Dir) mask { return mask(bits.RotateLeft64(uint64(m), strides[d])) }

// grown adds the cells next to the set's own.
func (m mask) grown() mask { return m | m<<1 | m>>1 | m<<maskSide | m>>maskSide }

// grownDiagonally adds the diagonal neighbours too.
func (m mask) grownDiagonally() mask {
	row := m | m<<1 | m>>1
	return row | row<<maskSide | row>>maskSide
}
