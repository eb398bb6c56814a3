package solver

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Counts of states.
const (
	// fullEffort is what a shorter solution may cost once there is one. It is
	// multiplied for maps with ghosts, where nothing else shortens a solution.
	fullEffort  = 120_000
	ghostEffort = 4

	ghostFreeStates = 300_000 // For the first plan on a map with ghosts.
	sliceStates     = 1000    // For one turn of a search that takes turns.
)

func solve(b *budget, from *game.State, effort int) Answer {
	switch {
	case from.Result == game.Won:
		return Answer{Result: Solved, Fewest: true}
	case from.Result != game.Playing:
		return Answer{Result: Unsolvable}
	case b.exhausted():
		return Answer{Result: Unknown}
	}
	q := &question{budget: b, from: from, root: newPosition(from), effort: effort}
	q.judge = newJudge(q.root)
	var answer Answer
	if len(from.Ghosts) == 0 {
		answer = q.withoutGhosts()
	} else {
		answer = q.withGhosts()
	}
	if answer.Result == Solved && !winsFrom(from, answer.Moves) {
		return Answer{Result: Unknown}
	}
	if answer.Result == Unsolvable && from.Level().Mode == levels.Arcade && !livesCannotHelp(b, from) {
		return Answer{Result: Unknown}
	}
	return answer
}

// question is what the searches for one answer share.
type question struct {
	budget *budget
	from   *game.State
	root   *position
	judge  *judge
	effort int // States to spend on a shorter solution.
}

func (q *question) withoutGhosts() Answer {
	acts, result := solveBoxes(q.budget, q.judge, q.root)
	if result != Solved {
		return Answer{Result: result}
	}
	performer := newPerformer(q.root)
	if q.effort == 0 {
		performer.perform(acts)
		return Answer{Result: Solved, Moves: slices.Clone(performer.moves)}
	}
	moves := performer.shorten(q.budget, acts, q.effort)
	return q.improve(q.fewestSearch(), moves, q.effort)
}

func (q *question) fewestSearch() *fewestSearch {
	return newFewestSearch(newGraph(q.budget, q.from, q.root, q.judge))
}

// improve looks for a solution shorter than moves, or for the proof that there is none.
func (q *question) improve(search *fewestSearch, moves game.Moves, states int) Answer {
	if search.improves(len(moves)) {
		search.best = moves
	}
	fewest := false
	// A long walk on a large board is often proved by following it once.
	q.budget.within(max(q.root.scaled(states), min(2*len(moves), states/8)), func() { fewest = search.run() })
	return Answer{Result: Solved, Moves: search.best, Fewest: fewest}
}

// withGhosts lets the search for the fewest moves and the escort take turns.
func (q *question) withGhosts() Answer {
	var acts plan
	var result Result
	q.budget.within(min(q.budget.left()/2, ghostFreeStates), func() { acts, result = solveBoxes(q.budget, q.judge, q.root) })
	if result == Unsolvable {
		return Answer{Result: Unsolvable}
	}
	search := q.fewestSearch()
	var guided *escort
	if result == Solved {
		guided = newEscort(newGraph(q.budget, q.from, q.root, q.judge), acts)
	}
	for spent := -1; spent < q.budget.spent; {
		spent = q.budget.spent
		var moves game.Moves
		if guided != nil {
			q.budget.within(sliceStates, func() { moves = guided.run() })
		}
		if moves != nil {
			return q.improve(search, moves, ghostEffort*q.effort)
		}
		ended := false
		q.budget.within(sliceStates, func() { ended = search.run() })
		if search.best != nil {
			return q.improve(search, search.best, ghostEffort*q.effort)
		} else if ended {
			return Answer{Result: Unsolvable}
		}
	}
	return Answer{Result: Unknown}
}
