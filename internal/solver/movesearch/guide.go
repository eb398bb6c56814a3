package movesearch

import (
	"pacmaze/internal/boxboard"
	"pacmaze/internal/solver/pushsearch"
	"pacmaze/internal/solver/search"
	"pacmaze/levels"
)

// guide says how to go on in one layout.
type guide struct {
	tiles   []levels.Tile
	planned bool
	left    int           // The moves of the plan from here on; a guess until there is one.
	target  boxboard.Cell // Where the plan's next change begins.
	steps   []int32       // To the target, once they are needed.
}

func (e *Escort) guideTo(layout int32, guess int) *guide {
	if e.guides[layout] == nil {
		e.guides[layout] = &guide{left: guess}
	}
	return e.guides[layout]
}

func (e *Escort) replan(from int32, guide *guide) {
	e.load(from)
	e.board.Read(e.current)
	var plan boxboard.Plan
	var result search.Result
	e.budget.Within(planStates, func() { plan, result = pushsearch.Solve(e.budget, e.deadlocks, e.board) })
	if result == search.Solved {
		e.adopt(plan)
	} else {
		guide.planned, guide.target, guide.left = true, e.board.Player, guide.left+noPlanMoves
	}
}

// adopt takes a plan for the current state, and guides each layout on its way that has none.
func (e *Escort) adopt(plan boxboard.Plan) {
	moves, _ := e.board.Perform(nil, plan)
	e.alone.RestoreLayout(e.layouts.Key(e.loaded))
	e.alone.RestoreActors(e.current.AppendActors(nil))
	layout, left := e.loaded, len(moves)
	for i, move := range moves {
		stand := e.board.Cell(e.alone.Player)
		if len(e.alone.Step(move).Events) == 0 {
			continue
		}
		if guide := e.guideTo(layout, left); !guide.planned {
			guide.planned, guide.target, guide.left = true, stand, left
		}
		if e.full() || e.budget.Exhausted() {
			return
		}
		e.key = e.alone.AppendLayout(e.key[:0])
		layout, _ = e.layouts.Add(e.key)
		left = len(moves) - i - 1
	}
}
