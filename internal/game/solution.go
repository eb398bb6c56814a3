package game

import (
	"context"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// StoredSolution replays the solution that a level carries, with the level's ghosts at seed 0, and returns its
// moves if they win. Blocked moves and any after the win are left out, so a puzzle's move count is their number.
// It reports false for a draft, for a solution that is missing, malformed or doesn't win, and if ctx ends first.
//
// A long solution among many ghosts can take seconds, so screens call this in the background.
func StoredSolution(ctx context.Context, level *levels.Level) (Moves, bool) {
	moves, err := ParseMoves(level.Solution, level.Mode)
	if err != nil || len(moves) == 0 || !level.Check(ghosts.Names()).Playable() {
		return nil, false
	}
	state := New(level, Setup{})
	var played Moves
	for _, move := range moves {
		if state.Result != Playing || ctx.Err() != nil {
			break
		}
		if state.Step(move).Stepped {
			played = append(played, move)
		}
	}
	if state.Result != Won {
		return nil, false
	}
	return played, true
}
