package solver

import "pacmaze/levels"

// guide says how to go on in one layout.
type guide struct {
	tiles   []levels.Tile
	planned bool
	left    int     // The moves of the plan from here on; a guess until there is one.
	target  cell    // Where the plan's next change begins.
	steps   []int32 // To the target, once they are needed.
}

func (e *escort) guideTo(layout int32, guess int) *guide {
	if e.guides[layout] == nil {
		e.guides[layout] = &guide{left: guess}
	}
	return e.guides[layout]
}

func (e *escort) replan(from int32, guide *guide) {
	e.load(from)
	e.position.read(e.current)
	var acts plan
	var result Result
	e.budget.within(planStates, func() { acts, result = solveBoxes(e.budget, e.judge, e.position) })
	if result == Solved {
		e.adopt(acts)
	} else {
		guide.planned, guide.target, guide.left = true, e.position.player, guide.left+noPlanMoves
	}
}

// adopt takes a plan for the current state, and guides each layout on its way that has none.
func (e *escort) adopt(acts plan) {
	performer := newPerformer(e.position)
	performer.perform(acts)
	e.alone.RestoreLayout(e.layouts.key(e.loaded))
	e.alone.RestoreActors(e.current.AppendActors(nil))
	layout, left := e.loaded, len(performer.moves)
	for i, move := range performer.moves {
		stand := e.walker.cell(e.alone.Player)
		if len(e.alone.Step(move).Events) == 0 {
			continue
		}
		if guide := e.guideTo(layout, left); !guide.planned {
			guide.planned, guide.target, guide.left = true, stand, left
		}
		if e.full() || e.budget.exhausted() {
			return
		}
		e.key = e.alone.AppendLayout(e.key[:0])
		layout, _ = e.layouts.add(e.key)
		left = len(performer.moves) - i - 1
	}
}
