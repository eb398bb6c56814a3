// Package hint advises a player in the middle of a puzzle: how to win from here, or how far to go back.
package hint

import (
	"crypto/sha256"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/puzzle/solver/search"
)

// Hint is advice for a player in the middle of a puzzle.
type Hint struct {
	Result search.Solvability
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
	rejoinStates    = 20_000
	probeStates     = 40_000
	lookBackStates  = 200_000
	mostProbeStates = 10 << 20
)

// Solver solves from a state, within the advice's budget. It need not polish a solution that is only a probe.
type Solver func(from *game.State, probe bool) (game.Moves, search.Solvability)

type adviser struct {
	budget *search.Budget
	solve  Solver
	start  *game.State
	played game.Moves
	trail  map[stateHash]game.Moves // The rest of the known solution, from each state on it.
	key    []byte
}

// Advise is solver.Advise.
func Advise(b *search.Budget, solve Solver, start *game.State, played, known game.Moves) Hint {
	a := adviser{budget: b, solve: solve, start: start, played: played}
	a.learn(known)
	here := movesearch.After(start, played)
	if rest, onTrail := a.restFrom(here); onTrail {
		return Hint{Result: search.Solved, Moves: slices.Clone(rest)}
	}
	// The way back is found first, so that it is at hand if the solver runs out of time.
	back, states := a.rejoin(here), b.Left()
	if back != nil {
		states = a.scaled(4 * probeStates)
	}
	var hint Hint
	b.Within(states, func() { hint.Moves, hint.Result = solve(here, false) })
	switch {
	case back != nil && (hint.Result != search.Solved || len(back) < len(hint.Moves)):
		return Hint{Result: search.Solved, Moves: back}
	case hint.Result == search.Unsolvable:
		return a.lookBack()
	}
	return hint
}

func (a *adviser) scaled(states int) int { return search.Scaled(states, a.start.Level().Size()) }

// stateHash stands for a state's key, which has a byte for every cell: too much to keep for each move on a large map.
type stateHash [sha256.Size]byte

func (a *adviser) hash(s *game.State) stateHash {
	a.key = s.AppendKey(a.key[:0])
	return sha256.Sum256(a.key)
}

// learn records the states that a solution passes through, as many as fit a quarter of the memory.
func (a *adviser) learn(known game.Moves) {
	if !movesearch.Wins(a.start, known) {
		return
	}
	const bytesPerState = 96
	a.trail = map[stateHash]game.Moves{}
	s := a.start.Clone()
	for i := 0; s.Result == game.Playing && i*bytesPerState < a.budget.Bytes()/4 && !a.budget.Cancelled(); i++ {
		a.trail[a.hash(s)] = known[i:]
		s.Step(known[i])
	}
	a.budget.Account().Holds(len(a.trail) * bytesPerState)
}

func (a *adviser) restFrom(s *game.State) (rest game.Moves, onTrail bool) {
	rest, onTrail = a.trail[a.hash(s)]
	return rest, onTrail && s.Result == game.Playing
}

// rejoin returns a solution that gets back on to the known one in a few moves, or nil.
func (a *adviser) rejoin(from *game.State) game.Moves {
	if len(a.trail) == 0 || from.Result != game.Playing {
		return nil
	}
	root := pushing.FromState(from)
	deadlocks := deadlock.NewDetector(a.budget, root)
	defer deadlocks.Close()
	graph := movesearch.NewGraph(a.budget, from, root, deadlocks)
	defer graph.Close()
	if moves := graph.Rejoin(a.scaled(rejoinStates), a.restFrom); movesearch.Wins(from, moves) {
		return moves
	}
	return nil
}

// lookBack finds the last state that could be won. All before it could be too, so
// it halves the moves in question, with more effort in each round that leaves doubt.
func (a *adviser) lookBack() Hint {
	winnable, lost := a.lastOnTrail(), len(a.played)
	limit := a.budget.Spent() + lookBackStates
	// Once there is somewhere to go back to, a prompt answer is worth more than an exact one.
	patient := func() bool { return !a.budget.Exhausted() && (winnable < 0 || a.budget.Spent() < limit) }
	for states := a.scaled(probeStates) / 8; winnable+1 < lost && patient() && states < mostProbeStates; states = 4*states + 1 {
		// Mistakes are usually recent, so it steps back in growing strides first.
		for doubted, stride := lost, 1; winnable+1 < doubted && patient(); stride *= 2 {
			moves := max(doubted-stride, (winnable+doubted)/2)
			var result search.Solvability
			a.budget.Within(states, func() { _, result = a.solve(movesearch.After(a.start, a.played[:moves]), true) })
			switch result {
			case search.Solved:
				winnable = moves
			case search.Unsolvable:
				doubted, lost = moves, moves
			default:
				doubted = moves
			}
		}
	}
	if winnable < 0 {
		return Hint{Result: search.Unsolvable}
	}
	return Hint{Result: search.Unsolvable, Undo: len(a.played) - winnable, UndoExact: winnable+1 == lost}
}

// lastOnTrail returns after how many moves the player was last on the known solution, or -1.
func (a *adviser) lastOnTrail() int {
	last, s := -1, a.start.Clone()
	for i, move := range a.played {
		if _, onTrail := a.restFrom(s); onTrail {
			last = i
		}
		s.Step(move)
	}
	return last
}
