package verdict

import (
	"context"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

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
		c.Routes = nil // Otherwise they stay until the new ones are in, so that they don't flicker.
	}
	c.level = level
	c.Verdict = Verdict{}
	c.finished = false
	candidate := c.candidate
	c.cancel = c.app.Go(func(ctx context.Context) func() {
		if ctx.Err() != nil {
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
