package movesearch

import (
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/pushsearch"
	"pacmaze/internal/puzzle/solver/search"
)

// guide says how to go on in one layout.
type guide struct {
	planned bool
	left    int          // The moves of the plan from here on; a guess until there is one.
	target  pushing.Cell // Where the plan's next change begins.
}

// layoutMap is what is worked out from a layout's tiles.
type layoutMap struct {
	pushing.Terrain
	steps []int32 // To the guide's target, once they are needed.
}

func (s *Guided) mapBytes() int { return 5 * s.board.Len() * len(s.maps) }

// mapOf takes the layout of s.child. Charts are large, so all are forgotten when there are too many.
func (s *Guided) mapOf(layout int32) *layoutMap {
	if s.maps[layout] == nil {
		if s.mapBytes() > s.budget.Bytes()/4 {
			clear(s.maps)
		}
		s.board.LoadState(s.child)
		s.maps[layout] = &layoutMap{Terrain: s.board.Copy()}
	}
	return s.maps[layout]
}

func (s *Guided) guideTo(layout int32, guess int) *guide {
	if s.guides[layout] == nil {
		s.guides[layout] = &guide{left: guess}
	}
	return s.guides[layout]
}

func (s *Guided) replan(from int32, guide *guide) {
	s.load(from)
	s.board.LoadState(s.current)
	var plan pushing.Plan
	var result search.Solvability
	s.budget.Within(planStates, func() { plan, result = pushsearch.Solve(s.budget, s.deadlocks, s.board) })
	if result == search.Solved {
		s.guideAlong(plan)
	} else {
		guide.planned, guide.target, guide.left = true, s.board.Player, guide.left+noPlanMoves
	}
}

// guideAlong takes a plan for the current state, and guides each layout on its way that has none.
func (s *Guided) guideAlong(plan pushing.Plan) {
	moves, _ := s.board.PlayPlan(nil, plan)
	s.layouts.restore(s.ghostless, s.loaded)
	s.ghostless.RestoreActors(s.current.AppendActors(nil))
	layout, left := s.loaded, len(moves)
	for i, move := range moves {
		stand := s.board.Cell(s.ghostless.Player)
		if len(s.ghostless.Step(move).Events) == 0 {
			continue
		}
		if guide := s.guideTo(layout, left); !guide.planned {
			guide.planned, guide.target, guide.left = true, stand, left
		}
		if s.full() || s.budget.Exhausted() {
			return
		}
		layout, left = s.layouts.number(s.ghostless), len(moves)-i-1
	}
}
