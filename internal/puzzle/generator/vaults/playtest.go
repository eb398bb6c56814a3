package vaults

import (
	"context"
	"math"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// playtest has the autopilot play the plain map and then the candidates in turn, as far as its budget goes. It raises
// the penalty of those that are too easy or too hard, and sorts them again. A map too large for the budget is not played.
func (r recipe) playtest(ctx context.Context, s *site.Site, candidates []candidate, report func(percent int)) {
	const (
		workBudget      = 70_000_000 // About a second.
		unplayedPenalty = 25
	)
	// In each tick the autopilot searches the floor once for each ghost, and about twice for itself.
	plain, floor := s.NewDraft(dice.Dice{}).ToLevel(), len(s.Fill(pushing.Walk, s.Start))
	budget := workBudget / (floor * (len(plain.Ghosts) + 2))
	if plain.Mode != levels.Arcade || len(plain.Ghosts) == 0 || budget < 3*games*len(plain.Find(levels.Pellet)) {
		return
	}
	plainWins, plainTicks := autopilotWins(ctx, plain, budget/2)
	if plainWins == 0 || plainTicks >= budget/2 {
		return
	}
	played := 0
	for spent, best := plainTicks, math.MaxInt; played < len(candidates) && candidates[played].penalty < best; played++ {
		if budget-spent < plainTicks {
			break
		}
		c := &candidates[played]
		wins, ticks := autopilotWins(ctx, c.level, 2*plainTicks)
		c.penalty += r.miss(wins, plainWins)
		if 100*wins < r.leastShare*plainWins { // Safer ones are tried next.
			sortCandidates(candidates[played+1:], -1)
		}
		best = min(best, c.penalty)
		spent += ticks
		report(min(100*spent/budget, 100))
	}
	for i := played; i < len(candidates); i++ {
		candidates[i].penalty += unplayedPenalty
	}
	sortCandidates(candidates, 0)
}

// miss returns the penalty for a number of wins. Too few weigh far more than too many.
func (r recipe) miss(wins, plainWins int) int {
	share := 100 * wins / plainWins
	return 4*max(r.leastShare-share, 0) + min(max(share-r.mostShare, 0)/4, 20) + max(r.leastWins-wins, 0)
}

// games is how many the autopilot plays on a map. They are the same games as those of the editor's rating.
const games = 20

// autopilotWins counts the games that the autopilot wins, and the ticks that they take. Games past mostTicks count as lost.
func autopilotWins(ctx context.Context, level *levels.Level, mostTicks int) (wins, ticks int) {
	for seed := range uint64(games) {
		state, pilot := game.New(level, game.Setup{Seed: seed}), autopilot.New(seed)
		for ; state.Status == game.Playing && ticks < mostTicks && ctx.Err() == nil; ticks++ {
			state.Step(pilot.Next(state))
		}
		if state.Status == game.Won {
			wins++
		}
	}
	return wins, ticks
}
