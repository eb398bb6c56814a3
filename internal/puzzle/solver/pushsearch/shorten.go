package pushsearch

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
)

// cellsPerState is how many cells a flood fill visits in the time that a search takes for one state.
const cellsPerState = 60

// Shorten returns the moves of a winning plan. It first tries leaving out each haul, or doing it earlier or later, and
// keeps every change that saves moves. It takes about as long as a search of the given number of states.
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
		best = append(best[:0], moves...)
		hauls = changed
		return true
	}
	// A haul is moved by up to span places. Short moves are tried first, since they are the likeliest to work.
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
