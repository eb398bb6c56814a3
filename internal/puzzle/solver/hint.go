package solver

import (
	"context"
	"crypto/sha256"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Hint is advice for a player in the middle of a puzzle.
type Hint struct {
	Result Solvability
	// Moves wins from where the player stands, if the result is Solved.
	Moves game.Moves
	// Undo is set if the result is Unsolvable. It is the number of moves to undo to get to a state that was shown to be
	// winnable, or 0 if no such state was found.
	Undo int
	// UndoExact is set if undoing fewer is proved not to be enough.
	UndoExact bool
}

// Budgets for a hint, in states. They are small, so that it comes promptly.
const (
	rejoinStates    = 20_000  // To find a way back to the known solution.
	probeStates     = 40_000  // The unit for solving one state.
	lookBackStates  = 200_000 // To narrow down the last winnable state.
	mostProbeStates = 10 << 20
)

type adviser struct {
	budget    *search.Budget
	start     *game.State
	played    game.Moves
	knownPath map[stateHash]game.Moves // The rest of the known solution, from each state on it.
	key       []byte
}

// Advise helps a player who has played some moves from start, the last of which may have lost.
// Known is a solution from start; if it is nil, the level's stored solution is used.
func Advise(ctx context.Context, start *game.State, played, known game.Moves) Hint {
	b := search.NewBudget(ctx, 0, search.BackgroundMemory)
	defer b.Close()
	if known == nil {
		known = StoredSolution(ctx, start)
	}
	a := adviser{budget: b, start: start, played: played}
	a.recordSolution(known)
	here := movesearch.After(start, played)
	if rest, onPath := a.restFrom(here); onPath {
		return Hint{Result: Solved, Moves: slices.Clone(rest)}
	}
	// The way back to the known solution is found first, in case the solver runs out of time.
	back, states := a.rejoin(here), b.Left()
	if back != nil {
		states = a.scaled(4 * probeStates)
	}
	var answer Answer
	b.Within(states, func() { answer = solve(b, here, hintEffort, nil) })
	switch {
	case back != nil && (answer.Result != Solved || len(back) < len(answer.Moves)):
		return Hint{Result: Solved, Moves: back}
	case answer.Result == Unsolvable:
		return a.findLastWinnable()
	}
	return Hint{Result: answer.Result, Moves: answer.Moves}
}

func (a *adviser) scaled(states int) int { return search.ScaleToSize(states, a.start.Level().Size()) }

// stateHash stands for a state's key, which has a byte for every cell: too much to keep for each move on a large map.
type stateHash [sha256.Size]byte

func (a *adviser) hash(s *game.State) stateHash {
	a.key = s.AppendKey(a.key[:0])
	return sha256.Sum256(a.key)
}

// recordSolution records the states that a solution passes through, as many as fit a quarter of the memory.
func (a *adviser) recordSolution(known game.Moves) {
	if !movesearch.Wins(a.start, known) {
		return
	}
	const bytesPerState = 96
	a.knownPath = map[stateHash]game.Moves{}
	s := a.start.Clone()
	for i := 0; s.Status == game.Playing && i*bytesPerState < a.budget.Bytes()/4 && !a.budget.Cancelled(); i++ {
		a.knownPath[a.hash(s)] = known[i:]
		s.Step(known[i])
	}
	a.budget.Account().Report(len(a.knownPath) * bytesPerState)
}

func (a *adviser) restFrom(s *game.State) (rest game.Moves, onPath bool) {
	rest, onPath = a.knownPath[a.hash(s)]
	return rest, onPath && s.Status == game.Playing
}

// rejoin returns a solution that gets back on to the known one in a few moves, or nil.
func (a *adviser) rejoin(from *game.State) game.Moves {
	if len(a.knownPath) == 0 || from.Status != game.Playing {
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

// findLastWinnable looks for the last state of the game so far that could be won. All states before it could be won
// too, so it bisects the moves between one known to be winnable and one known to be lost. If the solver leaves some
// undecided, it goes over them again with four times the states.
func (a *adviser) findLastWinnable() Hint {
	winnable, lost := a.lastOnKnownPath(), len(a.played)
	limit := a.budget.Spent() + lookBackStates
	// Once there is somewhere to go back to, a prompt answer is worth more than an exact one.
	patient := func() bool { return !a.budget.Exhausted() && (winnable < 0 || a.budget.Spent() < limit) }
	for states := a.scaled(probeStates) / 8; winnable+1 < lost && patient() && states < mostProbeStates; states = 4*states + 1 {
		// Mistakes are usually recent, so try 1, 2, 4... moves back, and bisect once such a step would pass the middle.
		for doubted, stride := lost, 1; winnable+1 < doubted && patient(); stride *= 2 {
			moves := max(doubted-stride, (winnable+doubted)/2)
			var result Solvability
			from := movesearch.After(a.start, a.played[:moves])
			a.budget.Within(states, func() { result = solve(a.budget, from, 0, nil).Result })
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

// lastOnKnownPath returns after how many moves the player was last on the known solution, or -1.
func (a *adviser) lastOnKnownPath() int {
	last, s := -1, a.start.Clone()
	for i, move := range a.played {
		if _, onPath := a.restFrom(s); onPath {
			last = i
		}
		s.Step(move)
	}
	return last
}

// Task is the next thing that a solution does: fetch a goal, take one box somewhere, or leave.
type Task struct {
	Tile      levels.Tile // The goal, Box or OpenExit.
	Subject   levels.Cell // Where the goal, the box or the exit is now.
	Target    levels.Cell // Where a box is to go. For the others it equals Subject.
	FillsHole bool        // The target is a hole.
	Moves     game.Moves  // The first moves of the solution, which do it.
}

// NextTask returns the first task of moves that win from a state.
func NextTask(from *game.State, solution game.Moves) Task {
	var task Task
	var been []levels.Cell // The box's cells.
	s := from.Clone()
	for i, move := range solution {
		at := s.Player.Add(move.Dir())
		tile, beyond := s.Tile(at), at.Add(move.Dir())
		ends := tile.IsGoal() || tile == levels.OpenExit
		switch {
		case been == nil && ends:
			return Task{Tile: tile, Subject: at, Target: at, Moves: solution[:i+1]}
		case been == nil && tile == levels.Box:
			task = Task{Tile: tile, Subject: at}
			been = []levels.Cell{at}
		// The task also ends where the box turns back, since a hint that showed only its last cell would hide that.
		case ends, tile == levels.Box && (at != task.Target || slices.Contains(been, beyond)):
			return task
		}
		if tile == levels.Box {
			task.Target = beyond
			task.FillsHole = s.Tile(beyond) == levels.Hole
			task.Moves = solution[:i+1]
			been = append(been, beyond)
		}
		s.Step(move)
		if task.FillsHole {
			break
		}
	}
	return task
}
