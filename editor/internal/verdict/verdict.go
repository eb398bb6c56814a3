// Package verdict works out in the background what is wrong with a draft, whether it can be won, and how hard an
// arcade maze is.
//
// For each new level a Checker runs three stages, and updates its Verdict after each. It checks the level and
// replays the solutions that are already known; after a pause in typing it runs the solver; and then it has the
// autopilot play a number of games, which give the Rating. A new level cancels whatever stage is running.
package verdict

import (
	"context"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Status is how far a verdict has got, and what it says.
type Status uint8

// The statuses.
const (
	Checking Status = iota
	Invalid
	Solving
	Solvable
	Unsolvable
	Unknown
)

// Verdict is what is known of one level.
type Verdict struct {
	Status Status
	levels.Report
	Solution    game.Moves
	AmongGhosts bool // Solution is an arcade maze's stored one, which wins with its ghosts on.
	Rating      Rating

	fewest, withoutGhosts bool
}

// Pending reports whether the checker is still working out if the level can be won.
func (v Verdict) Pending() bool { return v.Status == Checking || v.Status == Solving }

func (v Verdict) String() string {
	switch v.Status {
	case Checking:
		return "checking…"
	case Invalid:
		return text.Count(len(v.Problems), "problem") + ": " + v.Problems[0].Message
	case Solving:
		return "solving…"
	case Unsolvable:
		return "unsolvable"
	case Unknown:
		return "unknown: the solver gave up"
	}
	summary := "solvable in " + text.Count(len(v.Solution), "move")
	if v.withoutGhosts {
		summary += " without ghosts"
	}
	if v.AmongGhosts {
		summary += " among ghosts"
	}
	if v.fewest {
		summary += " (the fewest)"
	}
	return summary
}

// Summary is String followed by the rating. If both don't fit the width, details of the solution are left out
// first.
func (v Verdict) Summary(width int) string {
	rating := v.Rating.String()
	if rating == "" {
		return v.String()
	}
	word, _, _ := strings.Cut(v.String(), " ")
	briefer := Verdict{Status: v.Status, Solution: v.Solution, withoutGhosts: v.withoutGhosts}
	for _, summary := range []string{v.String(), briefer.String(), strings.TrimSuffix(word, ":")} {
		if summary += "; " + rating; ui.Width(summary) <= width {
			return summary
		}
	}
	return rating
}

// check is the quick part of a verdict. It finds the level's problems, and tries the level's stored solution and
// a candidate, which is the solution of an earlier draft.
func check(ctx context.Context, level *levels.Level, candidate game.Moves) Verdict {
	v := Verdict{Status: Invalid, Report: level.Check(ghosts.Names())}
	if !v.Playable() {
		return v
	}
	v.Status = Solving
	v.Solution, v.AmongGhosts = StoredSolution(ctx, level)
	v.withoutGhosts = solver.IgnoresGhosts(level) && !v.AmongGhosts
	moves, wins := replay(ctx, level, candidate)
	if wins && !v.AmongGhosts && (v.Solution == nil || len(moves) < len(v.Solution)) {
		v.Solution = moves
	}
	if v.Solution != nil {
		v.Status = Solvable
	}
	v.Rating.provedWinnable = v.AmongGhosts
	return v
}

// StoredSolution returns the moves that a playable level carries, or nil if they don't win. For an arcade maze it is
// enough that they win without the ghosts, and amongGhosts says whether they also win with them.
func StoredSolution(ctx context.Context, level *levels.Level) (moves game.Moves, amongGhosts bool) {
	if level.Solution == "" {
		return nil, false
	}
	if solver.IgnoresGhosts(level) {
		if moves, wins := game.StoredSolution(ctx, level); wins {
			return moves, true
		}
	}
	return solver.StoredSolution(ctx, solver.Start(level)), false
}

// WithoutBrokenSolution returns the level itself, or a copy without its solution if that doesn't win.
func WithoutBrokenSolution(level *levels.Level) *levels.Level {
	if level.Solution == "" {
		return level
	}
	if level.Check(ghosts.Names()).Playable() {
		if moves, _ := StoredSolution(context.Background(), level); moves != nil {
			return level
		}
	}
	return level.WithoutSolution()
}

// replay plays moves until the game ends, and returns those that were not blocked and whether they won. After an
// edit, an old solution may win early or contain moves that do nothing.
func replay(ctx context.Context, level *levels.Level, moves game.Moves) (taken game.Moves, wins bool) {
	state := solver.Start(level)
	for _, move := range moves {
		if state.Result != game.Playing || ctx.Err() != nil {
			break
		}
		if state.Step(move).Stepped {
			taken = append(taken, move)
		}
	}
	return taken, state.Result == game.Won
}

// withAnswer adds the solver's answer. A known solution is replaced only by one that is no longer.
func (v Verdict) withAnswer(answer solver.Answer) Verdict {
	known := v.Status == Solvable
	switch {
	case answer.Result == solver.Solved && (!known || len(answer.Moves) <= len(v.Solution)):
		v.Status, v.Solution, v.fewest = Solvable, answer.Moves, answer.Fewest
	case known:
	case answer.Result == solver.Unsolvable:
		v.Status = Unsolvable
	default:
		v.Status = Unknown
	}
	return v
}
