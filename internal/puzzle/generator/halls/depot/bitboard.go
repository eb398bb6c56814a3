package depot

import (
	"iter"
	"math/bits"
	"slices"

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

// bitboard is a store as a puzzle of its own: push every box out of the mouth. It is
// a second, special copy of the rules, which BenchmarkReach shows to pay.
type bitboard struct {
	floor mask // The mouth included.
	mouth mask
	door  mask // The player can get there whenever he can get to the mouth.
	live  mask // Where a lone box could still be brought out from.
}

func newBitboard(floor, mouth, door mask) bitboard {
	b := bitboard{floor: floor | mouth, mouth: mouth, door: door, live: mouth}
	for known := mask(0); known != b.live; {
		known = b.live
		for _, d := range levels.Dirs() {
			b.live |= known.shifted(d) & floor & (b.floor | door).shifted(d.Reverse())
		}
	}
	return b
}

// reach returns where the player can walk.
func (b *bitboard) reach(from, boxes mask) mask {
	free := b.floor &^ boxes
	for {
		grown := from | from.grown()&free
		if grown&b.mouth != 0 {
			grown |= b.door
		}
		if grown == from {
			return from
		}
		from = grown
	}
}

// position is the boxes, and all the cells that the player can get to.
type position struct{ boxes, player mask }

// haul takes one box to another cell: to the mouth, which is out, or aside.
// Side is where the player stands at the end.
type haul struct{ from, to, side mask }

// appendHauls appends the moves of one box that leave the others alone. If the box can
// get out, that is the last of them.
func (b *bitboard) appendHauls(moves []haul, p position, box mask) (_ []haul, out bool) {
	others := p.boxes &^ box
	var pushed [levels.Right + 1]mask
	at, player := box, p.player
	for next := len(moves); ; next++ {
		for d := levels.Up; d <= levels.Right; d++ {
			to := at.shifted(d) & b.live &^ others &^ pushed[d]
			if to == 0 || at.shifted(d.Reverse())&player == 0 {
				continue
			}
			pushed[d] |= to
			if moves = append(moves, haul{box, to, at}); to == b.mouth {
				return moves, true
			}
		}
		if next == len(moves) {
			return moves, false
		}
		at = moves[next].to
		player = b.reach(moves[next].side, others|at)
	}
}

// isFrozen reports whether the box is part of a square of four boxes and walls, none of which can move.
func (b *bitboard) isFrozen(box, boxes mask) bool {
	solid := boxes | ^(b.floor | b.door)
	squares := solid & (solid >> 1) & (solid >> maskSide) & (solid >> (maskSide + 1))
	return squares&(box|box>>1|box>>maskSide|box>>(maskSide+1)) != 0
}

// takeOutFreeBoxes does all that a hasty player would: it brings out boxes for as
// long as one can go without another being touched.
func (b *bitboard) takeOutFreeBoxes(p position, taken []haul) (position, []haul) {
	var scratch [64]haul
	for again := true; again; {
		again = false
		for box := range p.boxes.each() {
			if moves, out := b.appendHauls(scratch[:0], p, box); out {
				p.boxes &^= box
				p.player = b.reach(b.mouth, p.boxes)
				taken, again = append(taken, moves[len(moves)-1]), true
			}
		}
	}
	return p, taken
}

// clearability is how a search of a store ended.
type clearability uint8

const (
	cleared clearability = iota
	stuck
	undecided
)

// clear finds the way to empty the store that puts a box aside least often.
func (b *bitboard) clear(boxes mask) ([]haul, clearability) {
	const mostStates = 150
	type node struct {
		position
		before int
		moves  []haul // Since the position before.
	}
	first, moves := b.takeOutFreeBoxes(position{boxes, b.reach(b.mouth, boxes)}, nil)
	if first.boxes == 0 {
		return moves, cleared
	}
	nodes, seen := []node{{first, -1, moves}}, map[position]bool{first: true}
	var asides []haul
	for i := 0; i < len(nodes); i++ {
		if len(nodes) > mostStates {
			return nil, undecided
		}
		asides = asides[:0]
		for box := range nodes[i].boxes.each() {
			asides, _ = b.appendHauls(asides, nodes[i].position, box)
		}
		for _, aside := range asides {
			p := position{boxes: nodes[i].boxes&^aside.from | aside.to}
			if p.player = b.reach(aside.side, p.boxes); b.isFrozen(aside.to, p.boxes) || seen[p] {
				continue
			}
			seen[p] = true
			if p, moves = b.takeOutFreeBoxes(p, []haul{aside}); p.boxes == 0 {
				for ; i >= 0; i = nodes[i].before {
					moves = slices.Concat(nodes[i].moves, moves)
				}
				return moves, cleared
			}
			if len(moves) == 1 || !seen[p] {
				seen[p], nodes = true, append(nodes, node{p, i, moves})
			}
		}
	}
	return nil, stuck
}
