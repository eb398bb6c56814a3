package solver

import (
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// livesCannotHelp reports whether it is proved that no number of lives wins an arcade
// level. Collecting never hurts, so it spends one life after another on any goal
// that can be had, and asks whether a last life could then win.
func livesCannotHelp(b *budget, from *game.State) bool {
	start := newPosition(game.New(from.Level(), game.Setup{}))
	for {
		progress := false
		for _, errand := range []wants{{pellets: 1}, {crystals: 1}} {
			result := collectOnOneLife(b, start, errand)
			if result == Unknown {
				return false
			}
			progress = progress || result == Solved
		}
		if !progress {
			break
		}
	}
	if start.won() {
		return false
	}
	_, result := solveBoxes(b, newJudge(start), start)
	return result == Unsolvable
}

// collectOnOneLife takes off the board all that is collected on an errand, if it can be run.
func collectOnOneLife(b *budget, start *position, errand wants) Result {
	if !b.spend() {
		return Unknown
	}
	life := start.clone()
	life.setExits(levels.Wall)
	life.exits, life.wants = nil, errand
	acts, result := solveBoxes(b, newJudge(life), life)
	for _, a := range acts {
		start.collect(a.at)
	}
	return result
}
