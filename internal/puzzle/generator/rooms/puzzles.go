package rooms

import (
	"slices"

	"pacmaze/internal/puzzle/generator/rooms/chamber"
	"pacmaze/internal/puzzle/generator/sketch"
)

// looseCrystalMoves is about what the loose crystals add to a room.
const looseCrystalMoves = 5

// buildPuzzles deals the ideas out like cards, so that the rooms differ.
func (a *attempt) buildPuzzles() error {
	puzzles := slices.DeleteFunc(slices.Clone(a.chambers), func(c *chamber.Chamber) bool { return !c.WantsPuzzle() })
	ramp, ideas, failure := a.ramp(len(puzzles)), a.dice.Perm(int(chamber.Ideas)), ErrCramped
	for i, c := range puzzles {
		if failure == nil && i+1 < len(puzzles) && c.Solution != nil && a.spareMoves() < movesFor(ramp[i:]...)*3/4 {
			continue // The harder ones need the moves that are left.
		}
		order := chamber.Request{Target: a.target(len(c.Solution), ramp[i:]), Idea: chamber.Idea(ideas[i%len(ideas)]), Budget: a.budget}
		if order.NeedsVault = i == len(puzzles)-1; c.Build(order) {
			failure = nil
			c.Commit()
			c.AddLooseCrystals(min(2*looseCrystalMoves, a.spareMoves()-movesFor(ramp[i+1:]...)))
		} else if c.Solution == nil {
			return a.blockedIn(c)
		}
		a.spent += c.Spent()
		if a.report(i+1, len(puzzles)); a.ctx.Err() != nil {
			return a.ctx.Err()
		}
	}
	return failure
}

// target returns what to ask of the first of the puzzles that are left, whose room takes so many moves to walk through.
// It gets its share of the spare moves, and makes up for set-asides that the others fell short of.
func (a *attempt) target(walk int, ramp []int) sketch.Target {
	const mostPushes = 2000
	spare := a.spareMoves() - looseCrystalMoves*len(ramp)
	expected := a.moves - max(spare-movesFor(ramp...)*3/2, 0)
	lacking := (expected+a.movesPerSetAside-1)/a.movesPerSetAside - a.setAsides()
	needs := min(max(ramp[0], (lacking+len(ramp)-1)/len(ramp)), a.last+1)
	usual := movesFor(needs)
	share := min(max(spare*movesFor(ramp[0])/movesFor(ramp...), usual*3/4), usual*7/4)
	return sketch.Target{LeastSetAsides: needs, MostSetAsides: needs + a.last, LeastMoves: walk + usual/2, MostMoves: walk + share, MostPushes: mostPushes}
}

// setAsides counts the set-asides so far.
func (a *attempt) setAsides() (needs int) {
	for _, c := range a.chambers {
		needs += c.SetAsides
	}
	return needs
}

func (a *attempt) spareMoves() int {
	spare := a.moves
	for _, c := range a.chambers {
		spare -= len(c.Solution)
	}
	return spare
}
