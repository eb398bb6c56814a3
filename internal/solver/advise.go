package solver

import (
	"context"
	"slices"

	"pacmaze/internal/game"
)

// Hint is advice for a player in the middle of a puzzle.
type Hint struct {
	Result Result
	// Moves wins from where the player stands, if the result is Solved.
	Moves game.Moves
	// Undo is, if the result is Unsolvable, how many moves back there is a state
	// that was shown to be winnable, or 0 if none was.
	Undo int
	// UndoExact is set if undoing fewer is proved not to be enough.
	UndoExact bool
}

// The states that advice spends, few enough for an answer to feel prompt.
const (
	hintEffort     = fullEffort / 8
	rejoinStates   = 20_000
	probeStates    = 40_000
	lookBackStates = 200_000
)

// Advise helps a player who has played some moves from start, the last of which
// may have lost. Known is a solution from start, or nil.
func Advise(ctx context.Context, start *game.State, played, known game.Moves) Hint {
	a := adviser{budget: newBudget(ctx, 0), start: start, played: played}
	a.learn(known)
	here := after(start, played)
	if rest, onTrail := a.trail[string(here.AppendKey(nil))]; onTrail && here.Result == game.Playing {
		return Hint{Result: Solved, Moves: slices.Clone(rest)}
	}
	// The way back is found first, so that it is at hand if the solver runs out of time.
	back := a.rejoin(here)
	var answer Answer
	if back == nil {
		answer = solve(a.budget, here, hintEffort)
	} else {
		a.budget.within(a.scaled(4*probeStates), func() { answer = solve(a.budget, here, hintEffort) })
	}
	switch {
	case back != nil && (answer.Result != Solved || len(back) < len(answer.Moves)):
		return Hint{Result: Solved, Moves: back}
	case answer.Result == Unsolvable:
		return a.lookBack()
	}
	return Hint{Result: answer.Result, Moves: answer.Moves}
}

type adviser struct {
	*grid
	budget *budget
	start  *game.State
	played game.Moves
	trail  map[string]game.Moves // The rest of the known solution, by the key of each state on it.
}

func (a *adviser) learn(known game.Moves) {
	a.grid = newGrid(a.start.Level())
	if !winsFrom(a.start, known) {
		return
	}
	a.trail = map[string]game.Moves{}
	s := a.start.Clone()
	for i := 0; s.Result == game.Playing && i*a.cells() < searchMemory/4; i++ {
		a.trail[string(s.AppendKey(nil))] = known[i:]
		s.Step(known[i])
	}
}

// rejoin returns a solution that gets back on to the known one in a few moves, or nil.
func (a *adviser) rejoin(from *game.State) (best game.Moves) {
	if len(a.trail) == 0 || from.Result != game.Playing {
		return nil
	}
	root := newPosition(from)
	g := newGraph(a.budget, from, root, newJudge(root))
	var key []byte
	for id := int32(0); int(id) < min(len(g.nodes), a.scaled(rejoinStates)) && a.budget.spend(); id++ {
		for next := range g.successors(id) {
			key = g.child.AppendKey(key[:0])
			rest, onTrail := a.trail[string(key)]
			if next.wins {
				rest, onTrail = nil, true
			}
			if onTrail && (best == nil || int(g.nodes[id].moves)+1+len(rest) < len(best)) {
				best = append(g.movesTo(id, next.move), rest...)
			}
		}
	}
	if !winsFrom(from, best) {
		return nil
	}
	return best
}

// lookBack finds the last state that could be won. All before it could be too, so
// it halves the moves in question, with more effort in each round that leaves doubt.
func (a *adviser) lookBack() Hint {
	winnable, lost := a.lastOnTrail(), len(a.played)
	limit := a.budget.spent + lookBackStates
	// Once there is somewhere to go back to, a prompt answer is worth more than an exact one.
	patient := func() bool { return !a.budget.exhausted() && (winnable < 0 || a.budget.spent < limit) }
	for states := a.scaled(probeStates) / 8; winnable+1 < lost && patient() && states < searchMemory/16; states = 4*states + 1 {
		// Mistakes are usually recent, so it steps back in growing strides first.
		for doubted, stride := lost, 1; winnable+1 < doubted && patient(); stride *= 2 {
			moves := max(doubted-stride, (winnable+doubted)/2)
			var result Result
			a.budget.within(states, func() { result = solve(a.budget, after(a.start, a.played[:moves]), 0).Result })
			switch result {
			case Solved:
				winnable = moves
			case Unsolvable:
				doubted, lost = moves, moves
			default:
				doubted = moves
			}
		}
	}
	if winnable < 0 {
		return Hint{Result: Unsolvable}
	}
	return Hint{Result: Unsolvable, Undo: len(a.played) - winnable, UndoExact: winnable+1 == lost}
}

// lastOnTrail returns after how many moves the player was last on the known solution, or -1.
func (a *adviser) lastOnTrail() int {
	last, s := -1, a.start.Clone()
	var key []byte
	for i, move := range a.played {
		key = s.AppendKey(key[:0])
		if _, onTrail := a.trail[string(key)]; onTrail && s.Result == game.Playing {
			last = i
		}
		s.Step(move)
	}
	return last
}
