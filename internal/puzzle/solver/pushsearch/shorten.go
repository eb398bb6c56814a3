package pushsearch

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
)

// cellsPerState is how many cells a walk looks at in the time that a state takes.
const cellsPerState = 60

// Shorten returns the moves of a winning plan, having dropped and moved its hauls
// while that saved some, for as long as that many states would take.
func Shorten(b *search.Budget, root *pushing.Board, plan pushing.Plan, states int) game.Moves {
	board, hauls := root.Clone(), root.SplitIntoHauls(plan)
	best, _ := board.PlayPlan(nil, plan)
	limit := board.Visited + states*cellsPerState
	affordable := func() bool { return board.Visited < limit && !b.Cancelled() }
	var moves game.Moves
	var variant pushing.Plan
	try := func(changed []pushing.Plan) (wins bool) {
		board.Visited += len(plan)
		board.CopyFrom(root)
		variant = variant[:0]
		for _, haul := range changed {
			variant = append(variant, haul...)
		}
		if moves, wins = board.PlayPlan(moves[:0], variant); !wins || len(moves) >= len(best) {
			return false
		}
		best, hauls = append(best[:0], moves...), changed
		return true
	}
	// Near moves come first, since they are the likeliest to work.
	for span, improved := 2, true; improved || span < 2*len(hauls); span *= 2 {
		improved = false
		for i := len(hauls) - 1; i >= 0 && affordable(); i-- {
			others := slices.Delete(slices.Clone(hauls), i, i+1)
			saved := try(others)
			for j := max(i-span, 0); !saved && j <= min(i+span, len(others)) && affordable(); j++ {
				saved = j != i && try(slices.Insert(slices.Clone(others), j, hauls[i]))
			}
			improved = improved || saved
		}
		span = min(span, len(hauls))
	}
	return best
}
