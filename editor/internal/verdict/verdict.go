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
	"time"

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

	fewest        bool // No shorter solution exists.
	withoutGhosts bool // The level has ghosts, but was solved without them.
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
	moves := solver.WinningMoves(ctx, solver.Start(level), candidate)
	if moves != nil && !v.AmongGhosts && (v.Solution == nil || len(moves) < len(v.Solution)) {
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
		if moves := solver.StoredSolution(ctx, game.New(level, game.Setup{})); moves != nil {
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

// withAnswer adds the solver's answer. Its solution replaces a known one only if it has as few moves or fewer.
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

const (
	// typingPause is how long the search waits, so that a run of edits starts only one.
	typingPause = 150 * time.Millisecond
	searchTime  = 10 * time.Second
	ratingTime  = 10 * time.Second
	// improveStates bounds the search for a shorter solution than one that is known.
	improveStates = 100_000
)

// Checker keeps the verdict up to date for a level that changes. Use it only on the app's goroutine.
type Checker struct {
	Verdict Verdict
	// Routes holds the cells that each patrol walks. They are found here because an automatic route takes too long
	// to find for every frame.
	Routes [][]levels.Cell

	app       *ui.App
	changed   func()
	level     *levels.Level
	candidate game.Moves // The last solution found, which often wins the next draft too.
	searchAt  time.Time
	finished  bool
	cancel    func()
}

// NewChecker returns a checker that calls changed after the first stage and after the solver's.
func NewChecker(app *ui.App, changed func()) *Checker {
	return &Checker{app: app, changed: changed, cancel: func() {}}
}

// Check drops the current verdict and starts on a level, which must not change afterwards.
func (c *Checker) Check(level *levels.Level) {
	c.Stop()
	if c.level != nil && c.level.Size() != level.Size() {
		c.Routes = nil // At the same size the old routes stay until the new ones are in, to avoid flicker.
	}
	c.level = level
	c.Verdict = Verdict{}
	c.finished = false
	candidate := c.candidate
	c.cancel = c.app.Go(func(ctx context.Context) func() {
		if ctx.Err() != nil { // Another edit has come already.
			return nil
		}
		verdict, routes := check(ctx, level, candidate), routesOf(ctx, level)
		return func() {
			c.Routes = routes
			c.finished = !verdict.Playable()
			if !c.finished {
				c.searchAt = c.app.Now().Add(typingPause)
			}
			c.announce(verdict)
		}
	})
}

// Stop ends the work in progress.
func (c *Checker) Stop() {
	c.cancel()
	c.searchAt = time.Time{}
}

// Resume starts again on a verdict that Stop cut short.
func (c *Checker) Resume() {
	switch {
	case c.finished:
	case c.Verdict.Pending():
		c.Check(c.level)
	default:
		c.rate(time.Now().Add(ratingTime))
	}
}

// Wake returns when Search is due, or zero for never.
func (c *Checker) Wake() time.Time { return c.searchAt }

// Search starts the solver.
func (c *Checker) Search() {
	c.searchAt = time.Time{}
	if c.Verdict.AmongGhosts { // The solver ignores ghosts, so it can't improve on this solution.
		c.rate(time.Now().Add(ratingTime))
		return
	}
	level, options := c.level, solver.Options{}
	if c.Verdict.Status == Solvable {
		options.MaxStates = improveStates
	}
	c.cancel = c.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, searchTime)
		defer stop()
		answer := solver.SolveLevel(ctx, level, options)
		return func() {
			c.Verdict = c.Verdict.withAnswer(answer)
			c.rate(time.Now().Add(ratingTime)) // Before announce, whose callback may call Stop.
			c.announce(c.Verdict)
		}
	})
}

// rate has the autopilot play its next game, if the level is an arcade maze with ghosts that is not known to be
// unsolvable. Each game is a job of its own, so that the screen can show the rating so far.
func (c *Checker) rate(deadline time.Time) {
	level, rating := c.level, c.Verdict.Rating
	c.finished = rating.complete || !solver.IgnoresGhosts(level) || c.Verdict.Status == Unsolvable
	if c.finished {
		return
	}
	c.cancel = c.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithDeadline(ctx, deadline)
		defer stop()
		rating := rating.withNextGame(ctx, level)
		return func() {
			c.Verdict.Rating = rating
			c.rate(deadline)
		}
	})
}

func (c *Checker) announce(verdict Verdict) {
	c.Verdict = verdict
	if verdict.Status == Solvable {
		c.candidate = verdict.Solution
	}
	c.changed()
}

func routesOf(ctx context.Context, level *levels.Level) [][]levels.Cell {
	var routes [][]levels.Cell
	for i := 0; i < len(level.Ghosts) && ctx.Err() == nil; i++ {
		routes = append(routes, ghosts.Route(level, i))
	}
	return routes
}
