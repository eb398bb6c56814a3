package vaults

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
)

// playtest moves the candidate whose difficulty suits the recipe best to the front. The autopilot plays the plain map,
// and then the first candidates in rounds, after each of which the worse half is dropped. Large maps are not played.
func (r recipe) playtest(ctx context.Context, s *site.Site, candidates []candidate, report func(percent int)) {
	const workPerRound, mostRounds = 15_000_000, 4 // A round takes about a quarter of a second.
	// In each tick the autopilot searches the floor once for each ghost, and about twice for itself.
	// On a tiny map the rest of a tick costs more than that.
	plain, floor := candidate{level: s.NewDraft(dice.Dice{}).ToLevel()}, len(s.Fill(pushing.Walk, s.Start))
	ticksPerRound := workPerRound / (max(floor, 200) * (len(s.Level.Ghosts) + 2))
	if ticksPerRound < 10*floor {
		return
	}
	ticks := 0
	playUntil := func(c *candidate, deadline int) {
		for c.games == 0 || ticks < deadline && ctx.Err() == nil {
			ticks += c.playGame(ctx, ticksPerRound)
			report(100 * ticks / (mostRounds * ticksPerRound))
		}
	}
	playUntil(&plain, ticksPerRound)
	// However hard the plain map is, it counts as leaving one life, so that no fill aims to be hopeless.
	wanted := max(plain.livesLeft, plain.games) * r.livesLeft / plain.games
	left := candidates[:min(len(candidates), r.shortlist)]
	for left[len(left)-1].penalty > left[0].penalty+perExtraVault { // No vault or feature is traded for difficulty.
		left = left[:len(left)-1]
	}
	for ; len(left) > 1; left = left[:(len(left)+1)/2] {
		start := ticks
		for i := range left {
			playUntil(&left[i], start+ticksPerRound*(i+1)/len(left))
		}
		slices.SortStableFunc(left, func(a, b candidate) int { return a.miss(wanted) - b.miss(wanted) })
	}
}

// playGame has the autopilot play one more game, and returns the ticks that it took: at least 1.
func (c *candidate) playGame(ctx context.Context, mostTicks int) (ticks int) {
	const firstSeed = 1 << 40 // Far from the games of the arena and the editor's rating, which must stay a fair test.
	seed := firstSeed + uint64(c.games)
	state, pilot := game.New(c.level, game.Setup{Seed: seed}), autopilot.New(seed)
	for ticks = 1; state.Status == game.Playing && ticks < mostTicks && ctx.Err() == nil; ticks++ {
		input := pilot.Next(state)
		if input == game.GiveUp {
			c.giveUps++
		}
		state.Step(input)
	}
	c.games++
	if state.Status == game.Won {
		c.livesLeft += state.Lives
	}
	return ticks
}

// miss returns how far the lives left in 100 games are from those wanted. Too few weigh double. A life that
// the autopilot gives up counts against a layout in any case: that shows it confused, not the layout hard.
func (c *candidate) miss(wanted int) int {
	lives := 100 * c.livesLeft / c.games
	return max(lives-wanted, 2*(wanted-lives)) + 200*c.giveUps/c.games
}
