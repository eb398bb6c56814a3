// Package proof spells out the solution that a draft was built to have, adds the ghosts,
// fits the solution to them, and replays it to a win.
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

// ErrGhosts is why a draft fails that is sound but for the author's ghosts.
var ErrGhosts = errors.New("found no way to win past the ghosts with anything added: move them, or try another seed")

// ErrCrowded is why a draft is given up that can no longer have all its ghosts.
var ErrCrowded = errors.New("there is no room for all the ghosts")

var errUnsound = errors.New("the draft can't be won")

// Prover proves the drafts for one board, and counts what that costs.
type Prover struct {
	Effort int // Ghosts' steps tried.
	// Patience, if not 0, is the Effort past which a draft is given up rather than left short of ghosts.
	Patience  int
	questions int // Put to the solver.
}

// Prove adds up to so many ghosts to a draft, and returns its solution.
func (p *Prover) Prove(ctx context.Context, d *site.Draft, l *layout.Layout, stock depot.Stock, newGhosts int) (game.Moves, error) {
	level := d.Sketch()
	if !level.Check(ghosts.Names()).Playable() || !d.Routes.KeptBy(level) {
		return nil, errUnsound
	}
	moves := replay(ctx, solver.WithoutGhosts(level), spell(ctx, d, level, l.LastRoom, stock))
	if moves == nil {
		return nil, errUnsound
	}
	placer := newPlacer(d, level, moves, newGhosts)
	placer.addLurker(l.LastRoom)
	placer.addGhosts()
	if level.Mode == levels.Arcade || len(level.Ghosts)+len(d.Ghosts) == 0 {
		return moves, nil
	}
	level, moves = p.outwit(ctx, placer, moves)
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

// outwit fits the plan to the ghosts. An added ghost that can't be got past is
// moved elsewhere and, after many tries, left out. It returns no level if it gives up.
func (p *Prover) outwit(ctx context.Context, placer placer, plan game.Moves) (*levels.Level, game.Moves) {
	const mostMoved, fewGhosts = 12, 10 // With few, it costs little to find out how many fit.
	for try := 0; ; try++ {
		level := placer.Sketch()
		outcome := follow.Plan(ctx, game.New(level, game.Setup{}), plan)
		p.Effort += outcome.States * len(level.Ghosts)
		if outcome.Moves != nil || ctx.Err() != nil || len(placer.Ghosts) == 0 {
			return level, outcome.Moves
		}
		placer.dismissNearest(outcome.StuckAt)
		if try < mostMoved && !placer.Site.Hunted {
			placer.addGhosts()
		} else if p.Patience > 0 && p.Effort > p.Patience && len(placer.Ghosts) > fewGhosts {
			return nil, nil
		}
	}
}

// askSolver is the last resort against the author's ghosts, which may call for
// other pushes than the plan's. Only a board with few boxes is worth asking about.
func (p *Prover) askSolver(ctx context.Context, level *levels.Level) game.Moves {
	const mostStates, mostQuestions = 20_000, 3
	if p.questions == mostQuestions {
		return nil
	}
	p.questions++
	return solver.SolveLevel(ctx, level, solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true}).Moves
}

// replay plays moves through the game's own rules, and returns them as far as the win, or nil.
func replay(ctx context.Context, level *levels.Level, moves game.Moves) game.Moves {
	state := game.New(level, game.Setup{})
	for i, move := range moves {
		if ctx.Err() != nil || state.Try(move.Dir()) == game.Blocked || state.Step(move).Death != nil {
			break
		}
		if state.Result == game.Won {
			return moves[:i+1]
		}
	}
	return nil
}
