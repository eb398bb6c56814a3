package setaside

import (
	"iter"
	"slices"
	"sync"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// step is an action to try in a position.
type step struct {
	from   int32 // The position's number, or -1 for the first step.
	action pushing.Action
	// lastBox is the cell to which the previous push took its box. While that box stands there,
	// pushing any other is a set-aside.
	lastBox pushing.Cell
	outlook // After the step. Scramble doesn't use it.
}

// position is a board that the search goes on from, with the step that led to it.
type position struct {
	key int32 // Its number in searcher.keys.
	step
}

// visit records how a board has been reached so far.
type visit struct {
	setAsides int    // The fewest with which it was reached.
	lastBoxes uint64 // A bit for each box that was the last one pushed on such an arrival.
}

// searcher is a breadth-first search, forwards or backwards, in which only set-asides count as steps.
type searcher struct {
	root, board  *pushing.Board
	setAsides    int
	tried, limit int    // Steps.
	queued       []step // To try with no further set-aside.
	// A search seldom gets to all the set-asides that it could try, so it lists them only when their turn comes.
	// These are the positions whose set-asides are due in this round, and in the next.
	due, deferred []int32
	batch         []step // The set-asides of one of them.

	positions []position
	keys      *search.Table
	visits    []visit     // By key.
	reached   pushing.Set // The cells that the player reaches, for one key after another.

	// For load: the latest step, and the goals and boxes that there were before it.
	last        step
	loadedGoals pushing.GoalsLeft
	loadedBoxes int

	key       []byte
	deadlocks deadlocks // For Fewest.
}

// idleSearchers keeps the memory of finished searches, since tuning one board makes thousands of them.
var idleSearchers = sync.Pool{New: func() any {
	return &searcher{board: new(pushing.Board), keys: search.NewTable()}
}}

// newSearcher starts a search from root. It must be closed.
func newSearcher(root *pushing.Board, limit int) *searcher {
	s := idleSearchers.Get().(*searcher)
	root.CloneInto(s.board)
	s.root = root
	s.setAsides, s.tried, s.limit = 0, 0, limit
	// Making room at once leaves less garbage than growing by steps.
	room := min(limit/2, 1<<13)
	first := step{from: -1, action: pushing.Action{At: root.Player}, lastBox: root.Outside}
	s.queued = append(slices.Grow(s.queued[:0], room), first)
	s.due, s.deferred = s.due[:0], s.deferred[:0]
	s.positions = slices.Grow(s.positions[:0], room)
	s.visits = slices.Grow(s.visits[:0], room)
	s.reached = slices.Grow(s.reached[:0], room*min(len(root.Reached), 8))
	s.keys.Reset(room / 2)
	return s
}

func (s *searcher) close() { idleSearchers.Put(s) }

// stepLister appends the steps that move one box. It is called with the board in the position from.
type stepLister func(steps []step, from int32, box pushing.Cell) []step

// steps yields steps up to the limit, in rounds of equal set-asides.
func (s *searcher) steps(appendSteps stepLister) iter.Seq[step] {
	return func(yield func(step) bool) {
		try := func(next step) bool {
			if s.tried == s.limit {
				return false
			}
			s.tried++
			return yield(next)
		}
		for {
			triedBefore := s.tried
			for _, id := range s.due {
				for _, next := range s.setAsidesFrom(id, appendSteps) {
					if !try(next) {
						return
					}
				}
			}
			for i := 0; i < len(s.queued); i++ { //nolint:intrange // It grows meanwhile.
				if !try(s.queued[i]) {
					return
				}
			}
			if s.tried == triedBefore {
				return
			}
			s.queued = s.queued[:0]
			s.due, s.deferred = s.deferred, s.due[:0]
			s.setAsides++
		}
	}
}

// setAsidesFrom returns the steps from a position that move a box other than the one pushed last.
func (s *searcher) setAsidesFrom(id int32, appendSteps stepLister) []step {
	s.load(step{from: id})
	copy(s.board.Reached, s.reached[int(s.positions[id].key)*len(s.board.Reached):])
	s.batch = s.batch[:0]
	for _, box := range s.board.Boxes {
		if box != s.positions[id].lastBox {
			s.batch = appendSteps(s.batch, id, box)
		}
	}
	return s.batch
}

// load puts the boxes, holes and goals as they are in the position that a step starts from, and notes
// that the step will be taken. Steps from one position come together, and most only move a box.
// So it is often enough to move that box back.
func (s *searcher) load(next step) {
	b, last := s.board, s.last
	s.last = next
	switch {
	case next.from < 0: // The board starts at the root.
	case next.from != last.from || b.GoalsLeft != s.loadedGoals || len(b.Boxes) != s.loadedBoxes:
		b.Restore(s.root, s.keys.Key(s.positions[next.from].key))
		s.loadedGoals, s.loadedBoxes = b.GoalsLeft, len(b.Boxes)
	case last.action.Dir != levels.None:
		b.MoveBox(last.lastBox, last.action.At)
	}
}

// arrive records the board as a new position and returns its number. The cell player represents all that the player can
// walk to. It records nothing, and worthGoingOn is false, if the search has reached that board with fewer set-asides,
// or with as few and the same box pushed last. fresh is true if it has never reached that board.
func (s *searcher) arrive(by step, player pushing.Cell) (id int32, fresh, worthGoingOn bool) {
	s.key = s.board.AppendKey(s.key[:0], player)
	key, fresh := s.keys.Add(s.key)
	if fresh {
		s.visits = append(s.visits, visit{setAsides: s.setAsides})
		s.reached = append(s.reached, s.board.Reached...)
	}
	before := &s.visits[key]
	if before.setAsides < s.setAsides {
		return 0, false, false
	}
	lastBoxes := ^uint64(0) // The last box pushed is gone, so any box can follow without a set-aside.
	if i := slices.Index(s.board.Boxes, by.lastBox); i >= 0 {
		lastBoxes = 1 << i
	}
	if lastBoxes&^before.lastBoxes == 0 {
		return 0, false, false
	}
	before.lastBoxes |= lastBoxes
	s.positions = append(s.positions, position{key, by})
	return int32(len(s.positions) - 1), fresh, true
}
