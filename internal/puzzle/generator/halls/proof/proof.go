// Package proof finds the solution of a finished draft of the style halls, and adds its ghosts.
//
// The passes before have recorded which box goes to which hole, so the solution without ghosts only has to be written
// out (plan.go). Ghosts are then placed in its way (ghosts.go). In a turn-based level, package follow fits the
// solution to them, and a ghost that can't be got past is moved or removed. Last, the solution is replayed to a win.
package proof

import (
	"context"
	"errors"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/depot"
	"pacmaze/internal/puzzle/generator/halls/follow"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// ErrGhosts means that a draft can be won without ghosts, but no way was found past the author's.
var ErrGhosts = errors.New("found no way to win past the ghosts with anything added: move them, or try another seed")

// ErrCrowded means that a draft was given up because the ghosts asked for do not all fit.
var ErrCrowded = errors.New("there is no room for all the ghosts")

var errUnwinnable = errors.New("the draft can't be won")

// Prover proves the drafts for one board, and counts what that costs.
type Prover struct {
	Effort int // The states searched so far, each counted once for every ghost.
	// MostEffort, if not 0, is the Effort past which a draft with many ghosts is given up, rather than left with
	// fewer.
	MostEffort  int
	solverCalls int
}

// Prove adds up to newGhosts ghosts to a draft, and returns its solution.
func (p *Prover) Prove(ctx context.Context, d *site.Draft, l *layout.Layout, stock depot.Stock, newGhosts int) (game.Moves, error) {
	level := d.ToLevel()
	if !level.Check(ghosts.Names()).Playable() || !d.Routes.KeptBy(level) {
		return nil, errUnwinnable
	}
	moves := replay(ctx, solver.WithoutGhosts(level), solveWithoutGhosts(ctx, d, level, l.ExitRoom, stock))
	if moves == nil {
		return nil, errUnwinnable
	}
	placer := newGhostPlacer(d, level, moves, newGhosts)
	placer.addExitRoomChaser(l.ExitRoom)
	placer.addGhosts()
	if level.Mode == levels.Arcade || len(level.Ghosts)+len(d.Ghosts) == 0 {
		return moves, nil
	}
	level, moves = p.fitToGhosts(ctx, placer, moves)
	if level == nil {
		return nil, ErrCrowded
	}
	if _, holes := l.CountVaults(); moves == nil && holes <= 1 {
		moves = p.askSolver(ctx, level)
	}
	if moves = replay(ctx, level, moves); moves == nil {
		return nil, ErrGhosts
	}
	return moves, nil
}

// fitToGhosts returns the draft's level, and moves that follow the plan past its ghosts, or nil. Where the plan gets
// stuck, the nearest added ghost is moved elsewhere or, after many tries, left out. The level is nil if the prover
// gives up.
func (p *Prover) fitToGhosts(ctx context.Context, placer ghostPlacer, plan game.Moves) (*levels.Level, game.Moves) {
	const mostMoved, fewGhosts = 12, 10 // With up to fewGhosts the search is cheap, so MostEffort doesn't end it.
	for try := 0; ; try++ {
		level := placer.ToLevel()
		progress := follow.Plan(ctx, game.New(level, game.Setup{}), plan)
		p.Effort += progress.States * len(level.Ghosts)
		if progress.Moves != nil || ctx.Err() != nil || len(placer.Ghosts) == 0 {
			return level, progress.Moves
		}
		placer.removeNearest(progress.StuckAt)
		if try < mostMoved && !placer.Site.HasChasers {
			placer.addGhosts()
		} else if p.MostEffort > 0 && p.Effort > p.MostEffort && len(placer.Ghosts) > fewGhosts {
			return nil, nil
		}
	}
}

// askSolver is the last resort against the author's ghosts, which may call for
// other pushes than the plan's. Only a board with few boxes is worth asking about.
func (p *Prover) askSolver(ctx context.Context, level *levels.Level) game.Moves {
	const mostStates, mostCalls = 20_000, 3
	if p.solverCalls == mostCalls {
		return nil
	}
	p.solverCalls++
	return solver.SolveLevel(ctx, level, solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true}).Moves
}

// replay plays moves through the game's own rules, and returns them as far as the win, or nil.
func replay(ctx context.Context, level *levels.Level, moves game.Moves) game.Moves {
	state := game.New(level, game.Setup{})
	for i, move := range moves {
		if ctx.Err() != nil || state.Try(move.Dir()) == game.Blocked || state.Step(move).Death != nil {
			break
		}
		if state.Status == game.Won {
			return moves[:i+1]
		}
	}
	return nil
}
