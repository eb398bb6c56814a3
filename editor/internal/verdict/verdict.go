// Package verdict works out, in the background, what is wrong with a draft,
// whether it can be won, and how hard an arcade maze is.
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
	Solution game.Moves
	Rating   Rating

	fewest, withoutGhosts bool
}

// Pending reports whether it is still open if the level can be won.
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
	if v.fewest {
		summary += " (the fewest)"
	}
	return summary
}

// Summary is String with the rating, which is the news: where both don't fit a width, the details give way.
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

// check is the quick part of a verdict: the level's problems, and whether a
// solution of some earlier level still wins it.
func check(ctx context.Context, level *levels.Level, proof game.Moves) Verdict {
	v := Verdict{Status: Invalid, Report: level.Check(ghosts.Names())}
	if !v.Playable() {
		return v
	}
	v.Status, v.withoutGhosts = Solving, solver.IgnoresGhosts(level)
	if solution, wins := replay(ctx, level, proof); wins {
		v.Status, v.Solution = Solvable, solution
	}
	return v
}

// replay returns those of the moves that take a step, up to the win. It is
// solver.Wins for a proof that an edit may have made too long.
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

// withAnswer adds the solver's answer. A solution that is already known gives way only to one no longer.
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
