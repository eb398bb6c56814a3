package pushsearch

import (
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// UnwinnableWithAnyLives reports whether it is proved that no number of lives wins an arcade
// level. Collecting never hurts, so it spends one life after another on any goal
// that can be had, and asks whether a last life could then win.
func UnwinnableWithAnyLives(b *search.Budget, level *levels.Level) bool {
	start := pushing.FromLevel(level)
	for {
		progress := false
		for _, goal := range []pushing.GoalsLeft{{Pellets: 1}, {Crystals: 1}} {
			result := collectOnOneLife(b, start, goal)
			if result == search.Unknown {
				return false
			}
			progress = progress || result == search.Solved
		}
		if !progress {
			break
		}
	}
	if start.Won() {
		return false
	}
	_, result := solveAlone(b, start)
	return result == search.Unsolvable
}

// collectOnOneLife takes off the board all that is collected on the way to one goal, if there is a way.
func collectOnOneLife(b *search.Budget, start *pushing.Board, goal pushing.GoalsLeft) search.Solvability {
	if !b.Spend() {
		return search.Unknown
	}
	life := start.Clone()
	life.SetExits(levels.Wall)
	life.Exits, life.GoalsLeft = nil, goal
	plan, result := solveAlone(b, life)
	for _, a := range plan {
		start.Collect(a.At)
	}
	return result
}

func solveAlone(b *search.Budget, root *pushing.Board) (pushing.Plan, search.Solvability) {
	d := deadlock.NewDetector(b, root)
	defer d.Close()
	return Solve(b, d, root)
}
