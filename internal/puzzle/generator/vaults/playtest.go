package vaults

import (
	"context"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/puzzle/generator/halls/follow"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

const (
	// games is how many the autopilot plays on a map.
	games = 20
	// playBudget bounds all the autopilot's games for one fill, in ticks times the work that a tick takes.
	playBudget = 100_000
)

// rank has the autopilot play the candidates in turn, as far as the budget goes, and returns them with the best first.
func (r recipe) rank(ctx context.Context, s *site.Site, candidates []candidate, progress func(done, total int)) []candidate {
	if s.Level.Mode != levels.Arcade || len(s.Level.Ghosts) == 0 {
		return candidates
	}
	t := tester{budget: playBudget}
	plainWins, finished := t.wins(ctx, s.NewDraft(candidates[0].Dice).Sketch())
	if !finished || plainWins == 0 {
		return candidates
	}
	played := 0
	for least := 1000; played < len(candidates) && candidates[played].penalty < least; played++ {
		c := &candidates[played]
		wins, finished := t.wins(ctx, c.level)
		if !finished {
			break
		}
		share := 100 * wins / plainWins
		c.penalty += 4*max(r.leastShare-share, 0) + max(share-r.mostShare, 0)/2
		least = min(least, c.penalty)
		if progress != nil {
			progress(playBudget-t.budget, playBudget)
		}
	}
	sortByPenalty(candidates[:played])
	return candidates
}

// tester runs the autopilot's games.
type tester struct{ budget int }

// wins counts the games that the autopilot wins. It reports false if the budget runs out first.
func (t *tester) wins(ctx context.Context, level *levels.Level) (wins int, finished bool) {
	for seed := range uint64(games) {
		state, pilot := game.New(level, game.Setup{Seed: seed}), autopilot.New(seed)
		for state.Result == game.Playing && state.Ticks < 6*level.Size().Area() {
			if t.budget--; t.budget < 0 || ctx.Err() != nil {
				return wins, false
			}
			state.Step(pilot.Next(state))
		}
		if state.Result == game.Won {
			wins++
		}
	}
	return wins, true
}

// prove returns moves that win a level among its ghosts at seed 0 with no life lost, or nil.
func prove(ctx context.Context, level *levels.Level) game.Moves {
	const mostStates = 200_000
	answer := solver.SolveLevel(ctx, solver.WithoutGhosts(level), solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true})
	if answer.Result != solver.Solved || len(level.Ghosts) == 0 {
		return answer.Moves
	}
	return follow.Plan(ctx, game.New(level, game.Setup{}), answer.Moves).Moves
}
