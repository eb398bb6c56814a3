package puzzle

import (
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
)

// TakeOver opens a puzzle at the end of a replay's first moves, as a practice of which nothing is stored.
// Those moves can be undone. Of a replay of a pack, it opens the puzzle that the moves have reached.
func TakeOver(app *ui.App, played replay.Playthrough) ui.Screen {
	end := played.End
	spec := puzzleSpec{level: end.Level(), seed: played.Seed, label: "Practice, not ranked"}
	p := newPuzzle(app, profile.TakenOver(), spec)
	for _, move := range played.Inputs[max(len(played.Inputs)-end.Ticks, 0):] {
		p.game.Move(move)
	}
	p.watchForLoss()
	return p
}
