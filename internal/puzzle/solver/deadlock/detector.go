// Package deadlock proves that positions are lost, by counting. Every hole on the way to a win takes a box, so a
// position is lost if a lower bound for those holes exceeds an upper bound for the boxes that can still reach one.
//
// A Detector finds the frozen boxes, and then a Relaxation: the board with those as walls and the other boxes taken
// off. That gives the holes to fill, and the cells from which a box can reach them. Corrals can lower the count of
// boxes further.
package deadlock

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Detector finds deadlocks. It caches its relaxations, since most pushes leave the relaxation as it was.
type Detector struct {
	*pushing.Grid
	unfillable         []pushing.Cell           // Holes that no box can reach.
	pushable           []levels.DirSet          // By cell: the pushes that walls and doors allow.
	known              map[string][]*Relaxation // By the items left and the frozen boxes; one for each room.
	windowLosses       map[string]int           // A cache of a corral's lost boxes, by the contents of its window.
	account            *search.Account
	memory, mostMemory int // Bytes in the two caches.

	frozen          pushing.Set
	holes           holeBound
	counter         *pushing.PushCounter
	key             []byte
	pending, usable []pushing.Cell
}

// NewDetector returns a detector for root and the positions that follow from it. It must be closed.
func NewDetector(b *search.Budget, root *pushing.Board) *Detector {
	pushable := pushableWays(root)
	return &Detector{
		Grid: root.Grid, pushable: pushable, unfillable: unfillableHoles(root, pushable),
		account: b.Account(), mostMemory: min(b.Bytes()/4, 24<<20),
		known: map[string][]*Relaxation{}, windowLosses: map[string]int{},
		frozen: pushing.NewSet(root.Len()), counter: pushing.NewPushCounter(root.Grid),
		holes: holeBound{Terrain: root.AllWalls(), inside: pushing.NewSet(root.Len())},
	}
}

// Close gives its memory back to the budget.
func (d *Detector) Close() { d.account.Close() }

func unfillableHoles(board *pushing.Board, pushable []levels.DirSet) []pushing.Cell {
	visited, pending := pushing.NewSet(board.Len()), slices.Clone(board.Boxes)
	for i := 0; i < len(pending); i++ {
		for dir := range pushing.Each(pushable[pending[i]]) {
			if to := board.Ahead(pending[i], dir); !visited.Has(to) {
				visited.Add(to)
				pending = append(pending, to)
			}
		}
	}
	return slices.DeleteFunc(board.ItemsWith(levels.Hole, board.Ground), visited.Has)
}

// SpareBoxes returns an upper bound for the boxes that can reach a hole, less the holes that must be filled. If that
// is below zero, the position is lost.
func (d *Detector) SpareBoxes(board *pushing.Board) (int, *Relaxation) {
	relaxed := d.Relax(board)
	if relaxed.cutOff {
		return -1, relaxed
	}
	usable := d.usable[:0]
	for _, box := range board.Boxes {
		if relaxed.Pushes[box] < pushing.Far {
			usable = append(usable, box)
		}
	}
	d.usable = usable
	// If a cluster can be broken up only by pushing a box to where it reaches no hole, one of its boxes is lost.
	d.freeze(board, usable, relaxed.Pushes)
	count := len(usable)
	for _, box := range usable {
		if d.frozen.Has(box) {
			d.unfreezeCluster(box)
			count--
		}
	}
	return count - relaxed.Holes, relaxed
}

// LeastPushes returns a lower bound for the pushes of a solution: those that take the nearest boxes to the holes that
// must be filled.
func (d *Detector) LeastPushes(board *pushing.Board) (total int) {
	clear(d.frozen)
	d.freeze(board, board.Boxes, nil)
	relaxed := d.relax(board)
	if relaxed.cutOff || relaxed.Holes > len(board.Boxes) {
		return 0
	}
	pushes := lists.Map(board.Boxes, func(box pushing.Cell) int32 { return relaxed.Pushes[box] })
	slices.Sort(pushes)
	for _, count := range pushes[:relaxed.Holes] {
		total += int(count)
	}
	return total
}

func (d *Detector) unfreezeCluster(box pushing.Cell) {
	d.frozen.Remove(box)
	for _, other := range &d.Neighbours[box] {
		if d.frozen.Has(other) {
			d.unfreezeCluster(other)
		}
	}
}

// Relax returns the relaxation of a position.
func (d *Detector) Relax(board *pushing.Board) *Relaxation {
	clear(d.frozen)
	d.freeze(board, board.Boxes, nil)
	d.key = board.AppendItems(d.key[:0])
	for _, box := range board.Boxes {
		if d.frozen.Has(box) {
			d.key = binary.AppendUvarint(d.key, uint64(box))
		}
	}
	for _, relaxed := range d.known[string(d.key)] {
		if relaxed.room.Has(board.Player) {
			return relaxed
		}
	}
	d.noteCached(14*d.Len() + len(d.key))
	relaxed := d.relax(board)
	d.known[string(d.key)] = append(d.known[string(d.key)], relaxed)
	return relaxed
}

// noteCached counts the bytes of a new entry in a cache, and empties the caches if they have grown too large.
func (d *Detector) noteCached(bytes int) {
	const overhead = 48
	d.memory += bytes + overhead
	if d.memory > d.mostMemory {
		clear(d.known)
		clear(d.windowLosses)
		d.memory = 0
	}
	const scratchPerCell = 100
	d.account.Report(d.memory + scratchPerCell*d.Len())
}

// freeze adds to d.frozen those of some boxes that can never move again. If pushes is given, a move to a cell that is
// Far from the holes doesn't count. It supposes that every box that can't move now is frozen, and then frees, again
// and again, those that are held only by boxes that have been freed.
func (d *Detector) freeze(board *pushing.Board, boxes []pushing.Cell, pushes []int32) {
	suspects := d.pending[:0]
	for _, box := range boxes {
		if !d.movable(box, ^board.Entrances(pushing.ToWallsAndBoxes, box), pushes) {
			d.frozen.Add(box)
			suspects = append(suspects, box)
		}
	}
	for count := -1; count != len(suspects); {
		count = len(suspects)
		suspects = slices.DeleteFunc(suspects, func(box pushing.Cell) bool {
			free := d.movable(box, d.frozen.Among(&d.Neighbours[box]), pushes)
			if free {
				d.frozen.Remove(box)
			}
			return free
		})
	}
	d.pending = suspects
}

// movable reports whether a box can be pushed along a row or column in which neither side is blocked.
func (d *Detector) movable(box pushing.Cell, blocked levels.DirSet, pushes []int32) bool {
	dirs := d.pushable[box] &^ (blocked | pushing.Reversed(blocked))
	if pushes == nil {
		return dirs != 0
	}
	for dir := range pushing.Each(dirs) {
		if pushes[d.Next(box, dir)] < pushing.Far {
			return true
		}
	}
	return false
}

func pushableWays(board *pushing.Board) []levels.DirSet {
	ways := make([]levels.DirSet, board.Len())
	for c := range board.Outside {
		for _, d := range levels.Dirs() {
			if pushing.EverTakesBox(board.Ground[board.Ahead(c, d)]) && pushing.EverStandsOn(board.Ground[board.Behind(c, d)]) {
				ways[c] = ways[c].With(d)
			}
		}
	}
	return ways
}
