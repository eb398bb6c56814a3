// Package solver wins levels, or proves that they can't be won.
//
// A search over pushes solves the level as if it had no ghosts. Since ghosts only
// hinder, its proof that there is no solution holds with them too. A search over
// single moves, played by game.Step, then deals with ghosts and the fewest moves.
package solver

import (
	"context"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver/hint"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Result says what is known of a level.
type Result = search.Result

// The results.
const (
	Solved     = search.Solved
	Unsolvable = search.Unsolvable // Proved.
	Unknown    = search.Unknown    // Time, states or memory ran out.
)

// Hint is advice for a player in the middle of a puzzle.
type Hint = hint.Hint

// Task is the next thing that a solution does.
type Task = hint.Task

// NextTask returns the first task of moves that win from a state.
func NextTask(from *game.State, solution game.Moves) Task { return hint.NextTask(from, solution) }

// Answer is what the solver found.
type Answer struct {
	Result Result
	// Moves holds only the four directions, and has been replayed to a win.
	Moves game.Moves
	// Fewest is set if no solution is shorter.
	Fewest bool
	// WithoutGhosts is set if the answer is for an arcade level less its ghosts.
	WithoutGhosts bool
}

// Options limits a search.
type Options struct {
	// MaxStates is the most states to look at. With 0, only the context and memory
	// set a limit. Without a deadline the answer is the same on every machine.
	MaxStates int
	// AnySolution asks for the first solution, however long.
	AnySolution bool
	// AmpleMemory lifts the limit that keeps a search in the background under 128 MB.
	AmpleMemory bool
}

// Solve plays on from any state of a puzzle, or from Start. It doesn't change the state.
func Solve(ctx context.Context, from *game.State, o Options) Answer {
	effort, memory := fullEffort, search.Background
	if o.AnySolution {
		effort = 0
	}
	if o.AmpleMemory {
		memory = search.Ample
	}
	b := search.NewBudget(ctx, o.MaxStates, memory)
	defer b.Close()
	return solve(b, from, effort)
}

// Advise helps a player who has played some moves from start, the last of which
// may have lost. Known is a solution from start, or nil.
func Advise(ctx context.Context, start *game.State, played, known game.Moves) Hint {
	b := search.NewBudget(ctx, 0, search.Background)
	defer b.Close()
	return hint.Advise(b, func(from *game.State, probe bool) (game.Moves, Result) {
		effort := hintEffort
		if probe {
			effort = 0
		}
		answer := solve(b, from, effort)
		return answer.Moves, answer.Result
	}, start, played, known)
}

// SolveLevel solves a level that has passed its checks, from Start.
//
// A solution of an arcade level loses no life. But a lost life puts the boxes back
// and keeps what was collected, so such a level is Unsolvable only if no number of
// lives would do. One that can be won only by losing some is Unknown.
func SolveLevel(ctx context.Context, level *levels.Level, o Options) Answer {
	answer := Solve(ctx, Start(level), o)
	answer.WithoutGhosts = IgnoresGhosts(level)
	return answer
}

// Start returns the state from which SolveLevel's moves are played: the level with
// seed 0 and, in arcade mode, no ghosts.
func Start(level *levels.Level) *game.State {
	if IgnoresGhosts(level) {
		level = WithoutGhosts(level)
	}
	return game.New(level, game.Setup{})
}

// IgnoresGhosts reports whether a level has ghosts that it is solved without.
func IgnoresGhosts(level *levels.Level) bool {
	return level.Mode == levels.Arcade && len(level.Ghosts) > 0
}

// WithoutGhosts returns a copy of a level that has none.
func WithoutGhosts(level *levels.Level) *levels.Level {
	level = level.Clone()
	level.Ghosts = nil
	return level
}

// AfterWithoutGhosts returns where some moves lead once a level's ghosts are gone. Ghosts
// only hinder, so moves that were made among them leave the board the same.
func AfterWithoutGhosts(level *levels.Level, moves game.Moves) *game.State {
	return movesearch.After(Start(WithoutGhosts(level)), moves)
}

// Wins reports whether the moves win the level from Start.
func Wins(level *levels.Level, moves game.Moves) bool { return movesearch.Wins(Start(level), moves) }
