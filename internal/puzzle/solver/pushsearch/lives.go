package pushsearch

import (
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// UnwinnableWithAnyLives reports whether it is proved that no number of lives wins an arcade level. A lost life puts
// the boxes back and keeps what was collected. So it spends one life after another on any goal that can be had, and
// then asks whether one more life could win.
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

// collectOnOneLife looks for a way to one more goal, and removes from start all the goals that are collected on it.
func collectOnOneLife(b *search.Budget, start *pushing.Board, goal pushing.GoalsLeft) search.Solvability {
	if !b.Spend() {
		return search.Unknown
	}
	life := start.Clone()
	life.SetExits(levels.Wall)
	life.Exits = nil
	life.GoalsLeft = goal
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
