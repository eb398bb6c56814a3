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

// Checker keeps the verdict of a level that changes. Only the app's goroutine uses it.
type Checker struct {
	Verdict Verdict
	// Routes holds the cells that the patrols walk, since a route that the maze
	// gives takes too long to find for each frame.
	Routes [][]levels.Cell

	app       *ui.App
	changed   func()
	level     *levels.Level
	candidate game.Moves
	searchAt  time.Time
	finished  bool
	cancel    func()
}

// NewChecker returns a judge that calls changed whenever a part of a verdict has come in.
func NewChecker(app *ui.App, changed func()) *Checker {
	return &Checker{app: app, changed: changed, cancel: func() {}}
}

// Check drops the verdict and starts on that of a level, which must not change afterwards.
func (j *Checker) Check(level *levels.Level) {
	j.Stop()
	if j.level != nil && j.level.Size() != level.Size() {
		j.Routes = nil // Otherwise they stay until the new ones are in, so that they don't flicker.
	}
	j.level, j.Verdict, j.finished = level, Verdict{}, false
	proof := j.candidate
	j.cancel = j.app.Go(func(ctx context.Context) func() {
		if ctx.Err() != nil {
			return nil
		}
		verdict, routes := check(ctx, level, proof), routesOf(ctx, level)
		return func() {
			j.Routes = routes
			if j.finished = !verdict.Playable(); !j.finished {
				j.searchAt = j.app.Now().Add(typingPause)
			}
			j.announce(verdict)
		}
	})
}

// Stop ends the work in progress.
func (j *Checker) Stop() {
	j.cancel()
	j.searchAt = time.Time{}
}

// Resume starts again on a verdict that Stop cut short.
func (j *Checker) Resume() {
	switch {
	case j.finished:
	case j.Verdict.Pending():
		j.Check(j.level)
	default:
		j.rate(time.Now().Add(ratingTime))
	}
}

// Wake returns when Search is due, or zero for never.
func (j *Checker) Wake() time.Time { return j.searchAt }

// Search starts the solver.
func (j *Checker) Search() {
	j.searchAt = time.Time{}
	if j.Verdict.AmongGhosts { // The solver ignores ghosts, so it can't improve on this solution.
		j.rate(time.Now().Add(ratingTime))
		return
	}
	level, options := j.level, solver.Options{}
	if j.Verdict.Status == Solvable {
		options.MaxStates = improveStates
	}
	j.cancel = j.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, searchTime)
		defer stop()
		answer := solver.SolveLevel(ctx, level, options)
		return func() {
			j.Verdict = j.Verdict.withAnswer(answer)
			j.rate(time.Now().Add(ratingTime)) // First, so that whoever hears the news can stop it.
			j.announce(j.Verdict)
		}
	})
}

// rate has the autopilot play, if the level is an arcade maze with ghosts that
// may be won. Each game is a job, so that the rating grows before the author's eyes.
func (j *Checker) rate(deadline time.Time) {
	level, rating := j.level, j.Verdict.Rating
	if j.finished = rating.complete || level.Mode != levels.Arcade || len(level.Ghosts) == 0 || j.Verdict.Status == Unsolvable; j.finished {
		return
	}
	j.cancel = j.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithDeadline(ctx, deadline)
		defer stop()
		rating := rating.withNextGame(ctx, level)
		return func() {
			j.Verdict.Rating = rating
			j.rate(deadline)
		}
	})
}

func (j *Checker) announce(verdict Verdict) {
	j.Verdict = verdict
	if verdict.Status == Solvable {
		j.candidate = verdict.Solution
	}
	j.changed()
}

func routesOf(ctx context.Context, level *levels.Level) [][]levels.Cell {
	var routes [][]levels.Cell
	for i := 0; i < len(level.Ghosts) && ctx.Err() == nil; i++ {
		routes = append(routes, ghosts.Route(level, i))
	}
	return routes
}
