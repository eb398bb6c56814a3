package generator

import (
	"iter"
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// mask is a set of cells of a store, which with its walls fits 8 by 8. A whole
// position is two words, so thousands of depots can be tried for one board.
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

func (m mask) shifted(d levels.Dir) mask {
	return mask(bits.RotateLeft64(uint64(m), [...]int{levels.Up: -maskSide, levels.Left: -1, levels.Down: maskSide, levels.Right: 1}[d]))
}

// spread adds the cells next to the set's own.
func (m mask) spread() mask { return m | m<<1 | m>>1 | m<<maskSide | m>>maskSide }

// halo adds the diagonal neighbours too.
func (m mask) halo() mask {
	row := m | m<<1 | m>>1
	return row | row<<maskSide | row>>maskSide
}

// yard is a store as a puzzle of its own: push every box out of the mouth.
type yard struct {
	floor mask // The mouth included.
	mouth mask
	door  mask // The player can get there whenever he can get to the mouth.
	live  mask // Where a lone box could still be brought out from.
}

func newYard(floor, mouth, door mask) yard {
	y := yard{floor: floor | mouth, mouth: mouth, door: door, live: mouth}
	for known := mask(0); known != y.live; {
		known = y.live
		for _, d := range levels.Dirs() {
			y.live |= known.shifted(d) & floor & (y.floor | door).shifted(d.Reverse())
		}
	}
	return y
}

// reach returns where the player can walk.
func (y *yard) reach(from, boxes mask) mask {
	free := y.floor &^ boxes
	for {
		grown := from | from.spread()&free
		if grown&y.mouth != 0 {
			grown |= y.door
		}
		if grown == from {
			return from
		}
		from = grown
	}
}

// position is the boxes, and all the cells that the player can get to.
type position struct{ boxes, player mask }

// depotMove takes one box to another cell: to the mouth, which is out, or aside.
// Side is where the player stands at the end.
type depotMove struct{ from, to, side mask }

// shifts appends the moves of one box that leave the others alone. If the box can
// get out, that is the last of them.
func (y *yard) shifts(moves []depotMove, p position, box mask) (_ []depotMove, out bool) {
	others := p.boxes &^ box
	var pushed [levels.Right + 1]mask
	at, player := box, p.player
	for next := len(moves); ; next++ {
		for d := levels.Up; d <= levels.Right; d++ {
			to := at.shifted(d) & y.live &^ others &^ pushed[d]
			if to == 0 || at.shifted(d.Reverse())&player == 0 {
				continue
			}
			pushed[d] |= to
			if moves = append(moves, depotMove{box, to, at}); to == y.mouth {
				return moves, true
			}
		}
		if next == len(moves) {
			return moves, false
		}
		at = moves[next].to
		player = y.reach(moves[next].side, others|at)
	}
}

// jammed reports whether the box is part of a square of four boxes and walls, none of which can move.
func (y *yard) jammed(box, boxes mask) bool {
	solid := boxes | ^(y.floor | y.door)
	squares := solid & (solid >> 1) & (solid >> maskSide) & (solid >> (maskSide + 1))
	return squares&(box|box>>1|box>>maskSide|box>>(maskSide+1)) != 0
}

// takeOutFreeBoxes does all that a hasty player would: it brings out boxes for as
// long as one can go without another being touched.
func (y *yard) takeOutFreeBoxes(p position, taken []depotMove) (position, []depotMove) {
	var scratch [64]depotMove
	for again := true; again; {
		again = false
		for box := range p.boxes.each() {
			if moves, out := y.shifts(scratch[:0], p, box); out {
				p.boxes &^= box
				p.player = y.reach(y.mouth, p.boxes)
				taken, again = append(taken, moves[len(moves)-1]), true
			}
		}
	}
	return p, taken
}

// verdict is how a search of a yard ended.
type verdict uint8

const (
	cleared verdict = iota
	stuck
	undecided
)

// clear finds the way to empty the yard that puts a box aside least often.
func (y *yard) clear(boxes mask) ([]depotMove, verdict) {
	const mostPositions = 150
	type node struct {
		position
		before int
		moves  []depotMove // Since the position before.
	}
	first, moves := y.takeOutFreeBoxes(position{boxes, y.reach(y.mouth, boxes)}, nil)
	if first.boxes == 0 {
		return moves, cleared
	}
	nodes, seen := []node{{first, -1, moves}}, map[position]bool{first: true}
	var asides []depotMove
	for i := 0; i < len(nodes); i++ {
		if len(nodes) > mostPositions {
			return nil, undecided
		}
		asides = asides[:0]
		for box := range nodes[i].boxes.each() {
			asides, _ = y.shifts(asides, nodes[i].position, box)
		}
		for _, aside := range asides {
			p := position{boxes: nodes[i].boxes&^aside.from | aside.to}
			if p.player = y.reach(aside.side, p.boxes); y.jammed(aside.to, p.boxes) || seen[p] {
				continue
			}
			seen[p] = true
			if p, moves = y.takeOutFreeBoxes(p, []depotMove{aside}); p.boxes == 0 {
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
