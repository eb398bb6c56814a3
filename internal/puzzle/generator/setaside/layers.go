package setaside

import (
	"iter"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
)

// step is an act in a position.
type step struct {
	from int32 // The position's number, or -1 for the first step.
	act  pushing.Action
	held pushing.Cell // Where the box pushed last went. If none stands there, none is in hand.
}

// position is where a step led.
type position struct {
	key int32
	step
}

// visit is what is known of a position.
type visit struct {
	setAsides int
	held      uint64 // A bit for each box that has been in hand there, after so few.
}

// layers is a breadth-first search that counts only set-asides, forwards or backwards.
type layers struct {
	root, board *pushing.Board
	setAsides   int
	tried       int
	now, next   []step // To try with so many set-asides, and with one more.

	positions []position
	keys      *search.Table
	visits    []visit // By key.
	key       []byte
}

func newLayers(root *pushing.Board) *layers {
	first := step{from: -1, act: pushing.Action{At: root.Player}, held: root.Outside}
	return &layers{root: root, board: root.Clone(), now: []step{first}, keys: search.NewTable()}
}

// steps yields at most limit steps, each with the board in the position before it.
func (l *layers) steps(limit int) iter.Seq[step] {
	return func(yield func(step) bool) {
		for ; len(l.now) > 0; l.setAsides++ {
			for i := 0; i < len(l.now); i++ { //nolint:intrange // It grows meanwhile.
				if l.tried == limit {
					return
				}
				l.tried++
				if l.restore(l.now[i].from); !yield(l.now[i]) {
					return
				}
			}
			l.now, l.next = l.next, l.now[:0]
		}
	}
}

func (l *layers) restore(id int32) {
	if id >= 0 {
		l.board.Restore(l.root, l.keys.Key(l.positions[id].key))
	}
}

// arrive records the board's position, with the player on a cell that stands for all
// he can walk to. It is worth going on from there only if it was not reached before
// with fewer set-asides, nor with as few and the same box in hand.
func (l *layers) arrive(by step, player pushing.Cell) (first, worthwhile bool) {
	held := ^uint64(0) // With none in hand, he is free to go on with any.
	if i, stands := slices.BinarySearch(l.board.Boxes, by.held); stands {
		held = 1 << i
	}
	l.key = l.board.AppendKey(l.key[:0], player)
	key, first := l.keys.Add(l.key)
	if first {
		l.visits = append(l.visits, visit{setAsides: l.setAsides})
	}
	before := &l.visits[key]
	if before.setAsides < l.setAsides || held&^before.held == 0 {
		return false, false
	}
	before.held, l.positions = before.held|held, append(l.positions, position{key, by})
	return first, true
}

// queue adds a step from the latest position. Set-asides need only be queued on the first visit.
func (l *layers) queue(act pushing.Action, held pushing.Cell, setAside, first bool) {
	next := step{int32(len(l.positions) - 1), act, held}
	if !setAside {
		l.now = append(l.now, next)
	} else if first {
		l.next = append(l.next, next)
	}
}
