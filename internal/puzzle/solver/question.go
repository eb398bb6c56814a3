package solver

import (
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/puzzle/solver/pushsearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Counts of states.
const (
	// fullEffort is what a shorter solution may cost once there is one. It is
	// multiplied for maps with ghosts, where nothing else shortens a solution.
	fullEffort  = 120_000
	hintEffort  = fullEffort / 8
	ghostEffort = 4

	ghostFreeStates = 300_000 // For the first plan on a map with ghosts.
	// secondOpinionStates is what a first solution may cost when the level's own is known to win.
	secondOpinionStates = 40_000
)

// solve answers for one state. Effort is the states to spend on shortening a solution.
// Known is a solution that has been replayed to a win from that state, or nil.
func solve(b *search.Budget, from *game.State, effort int, known game.Moves) Answer {
	switch {
	case from.Result == game.Won:
		return Answer{Result: Solved, Fewest: true}
	case from.Result != game.Playing:
		return Answer{Result: Unsolvable}
	}
	answer := Answer{Result: Unknown}
	if !b.Exhausted() {
		q := &problem{budget: b, from: from, root: pushing.FromState(from), effort: effort, known: known}
		answer = q.answer()
	}
	if answer.Result != Solved && known != nil {
		return Answer{Result: Solved, Moves: known}
	}
	return answer
}

// problem is what the searches for one answer share.
type problem struct {
	budget    *search.Budget
	from      *game.State
	root      *pushing.Board
	deadlocks *deadlock.Detector
	effort    int        // States to spend on a shorter solution.
	known     game.Moves // A solution to improve on, or nil.
}

// answer runs the searches, and checks what they claim against the game's own rules.
func (q *problem) answer() Answer {
	q.deadlocks = deadlock.NewDetector(q.budget, q.root)
	defer q.deadlocks.Close()
	var answer Answer
	if len(q.from.Ghosts) == 0 {
		answer = q.withoutGhosts()
	} else {
		answer = q.withGhosts()
	}
	level := q.from.Level()
	switch {
	case answer.Result == Solved && !movesearch.Wins(q.from, answer.Moves),
		answer.Result == Unsolvable && level.Mode == levels.Arcade && !pushsearch.UnwinnableWithAnyLives(q.budget, level):
		return Answer{Result: Unknown}
	}
	return answer
}

func (q *problem) graph() *movesearch.Graph {
	return movesearch.NewGraph(q.budget, q.from, q.root, q.deadlocks)
}

// findFirst runs a search for a first solution. If one is known already, the search gets few states.
func (q *problem) findFirst(run func()) {
	states := q.budget.Left()
	if q.known != nil {
		states = search.ScaleToSize(secondOpinionStates, q.root.Size)
	}
	q.budget.Within(states, run)
}

func (q *problem) withoutGhosts() Answer {
	var plan pushing.Plan
	var result Solvability
	q.findFirst(func() { plan, result = pushsearch.Solve(q.budget, q.deadlocks, q.root) })
	if result == Unsolvable || result == Unknown && q.known == nil {
		return Answer{Result: result}
	}
	moves := q.known
	if result == Solved {
		moves = pushsearch.Shorten(q.budget, q.root, plan, q.effort)
	}
	if q.effort == 0 {
		return Answer{Result: Solved, Moves: moves}
	}
	fewest := movesearch.NewFewest(q.graph())
	defer fewest.Close()
	return q.improve(fewest, moves, q.effort)
}

// improve looks for a solution shorter than moves and the known one, or for the proof that there is none.
func (q *problem) improve(fewest *movesearch.Fewest, moves game.Moves, states int) Answer {
	fewest.Offer(moves)
	fewest.Offer(q.known)
	proved := false
	// A long walk on a large board is often proved by following it once.
	q.budget.Within(max(search.ScaleToSize(states, q.root.Size), min(2*len(moves), states/8)), func() { proved = fewest.Run() })
	return Answer{Result: Solved, Moves: fewest.Best, Fewest: proved}
}

func (q *problem) withGhosts() Answer {
	var plan pushing.Plan
	var result Solvability
	q.findFirst(func() {
		states := min(q.budget.Left()/2, ghostFreeStates)
		q.budget.Within(states, func() { plan, result = pushsearch.Solve(q.budget, q.deadlocks, q.root) })
	})
	if result == Unsolvable {
		return Answer{Result: Unsolvable}
	}
	fewest := movesearch.NewFewest(q.graph())
	defer fewest.Close()
	var guided *movesearch.Guided
	if result == Solved {
		guided = movesearch.NewGuided(q.graph(), plan)
	}
	var moves game.Moves
	q.findFirst(func() { moves, result = q.takeTurns(fewest, guided) })
	if result == Unsolvable || result == Unknown && q.known == nil {
		return Answer{Result: result}
	}
	return q.improve(fewest, moves, ghostEffort*q.effort)
}

// takeTurns runs two searches until one has a solution. The second may be nil.
func (q *problem) takeTurns(fewest *movesearch.Fewest, guided *movesearch.Guided) (moves game.Moves, result Solvability) {
	if guided != nil {
		defer guided.Close()
	}
	for spent := -1; spent < q.budget.Spent(); {
		spent = q.budget.Spent()
		if guided != nil {
			q.budget.Within(search.StatesPerTurn, func() { moves = guided.Run() })
		}
		if moves != nil {
			return moves, Solved
		}
		ended := false
		q.budget.Within(search.StatesPerTurn, func() { ended = fewest.Run() })
		if fewest.Best != nil {
			return fewest.Best, Solved
		} else if ended {
			return nil, Unsolvable
		}
	}
	return nil, Unknown
}
