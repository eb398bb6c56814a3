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
)

func solve(b *search.Budget, from *game.State, effort int) Answer {
	switch {
	case from.Result == game.Won:
		return Answer{Result: Solved, Fewest: true}
	case from.Result != game.Playing:
		return Answer{Result: Unsolvable}
	case b.Exhausted():
		return Answer{Result: Unknown}
	}
	q := &question{budget: b, from: from, root: pushing.FromState(from), effort: effort}
	q.deadlocks = deadlock.NewDetector(b, q.root)
	defer q.deadlocks.Close()
	var answer Answer
	if len(from.Ghosts) == 0 {
		answer = q.withoutGhosts()
	} else {
		answer = q.withGhosts()
	}
	if answer.Result == Solved && !movesearch.Wins(from, answer.Moves) {
		return Answer{Result: Unknown}
	}
	if answer.Result == Unsolvable && from.Level().Mode == levels.Arcade && !pushsearch.LivesCannotHelp(b, from.Level()) {
		return Answer{Result: Unknown}
	}
	return answer
}

// question is what the searches for one answer share.
type question struct {
	budget    *search.Budget
	from      *game.State
	root      *pushing.Board
	deadlocks *deadlock.Detector
	effort    int // States to spend on a shorter solution.
}

func (q *question) graph() *movesearch.Graph {
	return movesearch.NewGraph(q.budget, q.from, q.root, q.deadlocks)
}

func (q *question) withoutGhosts() Answer {
	plan, result := pushsearch.Solve(q.budget, q.deadlocks, q.root)
	if result != Solved {
		return Answer{Result: result}
	}
	moves := pushsearch.Shorten(q.budget, q.root, plan, q.effort)
	if q.effort == 0 {
		return Answer{Result: Solved, Moves: moves}
	}
	fewest := movesearch.NewFewest(q.graph())
	defer fewest.Close()
	return q.improve(fewest, moves, q.effort)
}

// improve looks for a solution shorter than moves, or for the proof that there is none.
func (q *question) improve(fewest *movesearch.Fewest, moves game.Moves, states int) Answer {
	fewest.Offer(moves)
	proved := false
	// A long walk on a large board is often proved by following it once.
	q.budget.Within(max(search.Scaled(states, q.root.Size), min(2*len(moves), states/8)), func() { proved = fewest.Run() })
	return Answer{Result: Solved, Moves: fewest.Best, Fewest: proved}
}

func (q *question) withGhosts() Answer {
	var plan pushing.Plan
	var result Result
	q.budget.Within(min(q.budget.Left()/2, ghostFreeStates), func() { plan, result = pushsearch.Solve(q.budget, q.deadlocks, q.root) })
	if result == Unsolvable {
		return Answer{Result: Unsolvable}
	}
	fewest := movesearch.NewFewest(q.graph())
	defer fewest.Close()
	var guided *movesearch.Guided
	if result == Solved {
		guided = movesearch.NewGuided(q.graph(), plan)
	}
	moves, result := q.takeTurns(fewest, guided)
	if result != Solved {
		return Answer{Result: result}
	}
	return q.improve(fewest, moves, ghostEffort*q.effort)
}

// takeTurns runs two searches until one has a solution. The second may be nil.
func (q *question) takeTurns(fewest *movesearch.Fewest, guided *movesearch.Guided) (moves game.Moves, result Result) {
	if guided != nil {
		defer guided.Close()
	}
	for spent := -1; spent < q.budget.Spent(); {
		spent = q.budget.Spent()
		if guided != nil {
			q.budget.Within(search.Slice, func() { moves = guided.Run() })
		}
		if moves != nil {
			return moves, Solved
		}
		ended := false
		q.budget.Within(search.Slice, func() { ended = fewest.Run() })
		if fewest.Best != nil {
			return fewest.Best, Solved
		} else if ended {
			return nil, Unsolvable
		}
	}
	return nil, Unknown
}
