package pushsearch

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
)

// cellsPerState is how many cells a walk visits in the time that a state takes.
const cellsPerState = 60

// Shorten returns the moves of a winning plan. It first tries to leave out each haul of the plan, or to
// do it earlier or later, and keeps every change that saves moves. It spends about as long as so many states take.
func Shorten(b *search.Budget, root *pushing.Board, plan pushing.Plan, states int) game.Moves {
	s := &shortener{
		budget: b, root: root, hauls: root.SplitIntoHauls(plan), planLength: len(plan), cellsLeft: states * cellsPerState,
		opening: playback{Board: root.Clone()}, whole: playback{Board: root.Clone()},
	}
	s.best, _ = s.whole.PlayPlan(nil, plan)
	// A haul is first moved only a short way, since that is the likeliest to work.
	for span, improved := 2, true; improved || span < 2*len(s.hauls); span *= 2 {
		improved = false
		for i := len(s.hauls) - 1; i >= 0 && s.canGoOn(); i-- {
			improved = s.moveHaul(i, span) || improved
		}
		span = min(span, len(s.hauls))
	}
	return s.best
}

type shortener struct {
	budget     *search.Budget
	root       *pushing.Board
	hauls      []pushing.Plan // Of the best plan so far.
	best       game.Moves
	planLength int
	cellsLeft  int

	// Variants of a plan begin alike, so opening plays that part once, and whole goes on from there.
	opening, whole playback
	others         []pushing.Plan
}

// playback is a board with the moves that have been played on it. Its Visited counts from the root.
type playback struct {
	*pushing.Board
	moves  game.Moves
	failed bool
}

func (p *playback) play(hauls ...pushing.Plan) {
	for i := 0; i < len(hauls) && !p.failed; i++ {
		var ok bool
		p.moves, ok = p.PlayActions(p.moves, hauls[i])
		p.failed = !ok
	}
}

func (s *shortener) canGoOn() bool { return s.cellsLeft > 0 && !s.budget.Cancelled() }

// moveHaul tries the plan without its ith haul, and then with that haul up to span places
// away. It keeps the first variant that is shorter, and reports whether there was one.
func (s *shortener) moveHaul(i, span int) bool {
	haul, first := s.hauls[i], max(i-span, 0)
	s.others = slices.Delete(append(s.others[:0], s.hauls...), i, i+1)
	s.opening.CopyFrom(s.root)
	s.opening.Visited = 0
	s.opening.moves, s.opening.failed = s.opening.moves[:0], false
	s.opening.play(s.others[:first]...)
	if s.try(nil, s.others[first:]) {
		s.hauls = slices.Clone(s.others)
		return true
	}
	for j := first; j <= min(i+span, len(s.others)) && s.canGoOn(); j++ {
		if j > first {
			s.opening.play(s.others[j-1])
		}
		if j != i && s.try(haul, s.others[j:]) {
			s.hauls = slices.Insert(slices.Clone(s.others), j, haul)
			return true
		}
	}
	return false
}

// try plays some hauls after the opening, and keeps the moves if they win and are the fewest so far.
func (s *shortener) try(next pushing.Plan, rest []pushing.Plan) (shorter bool) {
	whole := &s.whole
	whole.CopyFrom(s.opening.Board)
	whole.Visited = s.opening.Visited
	whole.moves, whole.failed = append(whole.moves[:0], s.opening.moves...), s.opening.failed
	whole.play(next)
	whole.play(rest...)
	wins := false
	if !whole.failed {
		whole.moves, wins = whole.PlayPlan(whole.moves, nil)
	}
	s.cellsLeft -= s.planLength + whole.Visited
	if !wins || len(whole.moves) >= len(s.best) {
		return false
	}
	s.best = append(s.best[:0], whole.moves...)
	return true
}
