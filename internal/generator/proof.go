package generator

import (
	"context"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/solver"
	"pacmaze/levels"
)

// prove adds the ghosts, and finds the solution that the draft leaves with.
func (d *draft) prove(ctx context.Context) bool {
	level := d.sketch()
	if !level.Check(ghosts.Names()).Playable() || !d.routes.keptBy(level) {
		return false
	}
	plan, found := d.plan(ctx, level)
	if found {
		plan, found = replay(ctx, solver.WithoutGhosts(level), plan)
	}
	if !found {
		return false
	}
	cast := d.newCasting(level, plan)
	cast.addLurker()
	cast.addGhosts()
	if level.Mode == levels.Puzzle && len(level.Ghosts)+len(d.ghosts) > 0 {
		level, plan = cast.outwit(ctx, plan)
		plan, found = replay(ctx, level, plan)
	}
	if !found {
		d.failure = errNoProof
	}
	d.solution, d.got.ghosts = plan, len(d.ghosts)
	return found
}

// outwit fits the plan to the ghosts. An added ghost that can't be got past is
// moved elsewhere and, after many tries, left out.
func (c casting) outwit(ctx context.Context, plan game.Moves) (*levels.Level, game.Moves) {
	const mostMoved = 12
	for try := 0; ; try++ {
		level := c.sketch()
		dodger := newDodger(level, plan)
		moves := dodger.run(ctx, game.New(level, game.Setup{}))
		c.effort += dodger.states * len(level.Ghosts)
		if moves != nil || ctx.Err() != nil {
			return level, moves
		}
		if len(c.ghosts) == 0 {
			return level, c.askSolver(ctx, level)
		}
		c.dismissNearest(dodger.stuckAt())
		if try < mostMoved && !c.site.hunted {
			c.addGhosts()
		}
	}
}

// askSolver is the last resort against the author's ghosts, which may call for
// other pushes than the plan's. Only a board with few boxes is worth asking about.
func (d *draft) askSolver(ctx context.Context, level *levels.Level) game.Moves {
	const mostStates, mostQuestions = 20_000, 3
	if d.got.holes > 1 || d.questions == mostQuestions {
		return nil
	}
	d.questions++
	return solver.SolveLevel(ctx, level, solver.Options{MaxStates: mostStates, AnySolution: true}).Moves
}

// replay plays moves through the game's own rules, and returns them as far as the win.
func replay(ctx context.Context, level *levels.Level, moves game.Moves) (game.Moves, bool) {
	state := game.New(level, game.Setup{})
	for i, move := range moves {
		if ctx.Err() != nil || state.Try(move.Dir()) == game.Blocked || state.Step(move).Death != nil {
			break
		}
		if state.Result != game.Playing {
			return moves[:i+1], state.Result == game.Won
		}
	}
	return nil, false
}
