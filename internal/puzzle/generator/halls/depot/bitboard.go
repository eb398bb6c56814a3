package depot

import (
	"iter"
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// mask is a set of cells of a depot room, which with its walls fits 8 by 8.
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

// grown returns the set with its cells' neighbours added.
func (m mask) grown() mask { return m | m<<1 | m>>1 | m<<maskSide | m>>maskSide }

// grownDiagonally is grown with the diagonal neighbours too.
func (m mask) grownDiagonally() mask {
	row := m | m<<1 | m>>1
	return row | row<<maskSide | row>>maskSide
}

// bitboard is a depot room as a puzzle of its own: push every box out of the opening. It repeats the rules of pushing
// for a board that fits one machine word, because thousands of depots are tried for each level: using pushing.Links for
// the flood fill alone makes halls a fifth slower. A property test checks it against game.State.Step.
type bitboard struct {
	floor   mask // The opening included.
	opening mask
	door    mask // A second way in, if any. The player can walk round to it from the opening.
	live    mask // The cells from which a lone box could be pushed out.
}

func newBitboard(floor, opening, door mask) bitboard {
	b := bitboard{floor: floor | opening, opening: opening, door: door, live: opening}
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
		if grown&b.opening != 0 {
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

// haul takes one box to another cell: out through the opening, or aside. The player ends on the cell side.
type haul struct{ from, to, side mask }

// appendHauls appends every haul of one box that moves no other. If out is true, the last of them takes the box out.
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
			moves = append(moves, haul{box, to, at})
			if to == b.opening {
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

// takeOutFreeBoxes pushes out boxes for as long as one can go without another being moved, and appends those hauls.
func (b *bitboard) takeOutFreeBoxes(p position, taken []haul) (position, []haul) {
	var scratch [64]haul
	for again := true; again; {
		again = false
		for box := range p.boxes.each() {
			if moves, out := b.appendHauls(scratch[:0], p, box); out {
				p.boxes &^= box
				p.player = b.reach(b.opening, p.boxes)
				taken = append(taken, moves[len(moves)-1])
				again = true
			}
		}
	}
	return p, taken
}

// clearability is how a search of a depot room ended.
type clearability uint8

const (
	cleared clearability = iota
	stuck
	undecided
)

// clear returns the hauls that empty the depot room with the fewest set-asides. It is a breadth-first search over those.
func (b *bitboard) clear(boxes mask) ([]haul, clearability) {
	const mostStates = 150
	type node struct {
		position
		before int
		moves  []haul // Since the position before.
	}
	first, moves := b.takeOutFreeBoxes(position{boxes, b.reach(b.opening, boxes)}, nil)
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
			p.player = b.reach(aside.side, p.boxes)
			if b.isFrozen(aside.to, p.boxes) || seen[p] {
				continue
			}
			seen[p] = true
			p, moves = b.takeOutFreeBoxes(p, []haul{aside})
			if p.boxes == 0 {
				for ; i >= 0; i = nodes[i].before {
					moves = slices.Concat(nodes[i].moves, moves)
				}
				return moves, cleared
			}
			if len(moves) == 1 || !seen[p] {
				seen[p] = true
				nodes = append(nodes, node{p, i, moves})
			}
		}
	}
	return nil, stuck
}
