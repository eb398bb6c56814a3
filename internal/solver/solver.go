// Package solver wins levels, or proves that they can't be won.
//
// A search over pushes solves the level as if it had no ghosts. Since ghosts only
// hinder, its proof that there is no solution holds with them too. A search over
// single moves, played by game.Step, then deals with ghosts and the fewest moves.
package solver

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Result says what is known of a level.
type Result string

// The results.
const (
	Solved     Result = "solved"
	Unsolvable Result = "unsolvable" // Proved.
	Unknown    Result = "unknown"    // Time, states or memory ran out.
)

// Answer is what the solver found.
type Answer struct {
	Result Result
	// Moves holds only the four directions, and has been replayed to a win.
	Moves game.Moves
	// Fewest is set if no solution is shorter.
	Fewest bool
	// WithoutGhosts is set if the answer is for an arcade level less its ghosts.
	WithoutGhosts bool
}

// Options limits a search.
type Options struct {
	// MaxStates is the most states to look at. With 0, only the context and memory
	// set a limit. Without a deadline the answer is the same on every machine.
	MaxStates int
	// AnySolution asks for the first solution, however long.
	AnySolution bool
}

// Solve plays on from any state of a puzzle, or from Start. It doesn't change the state.
func Solve(ctx context.Context, from *game.State, o Options) Answer {
	effort := fullEffort
	if o.AnySolution {
		effort = 0
	}
	return solve(newBudget(ctx, o.MaxStates), from, effort)
}

// SolveLevel solves a level that has passed its checks, from Start.
//
// A solution of an arcade level loses no life. But a lost life puts the boxes back
// and keeps what was collected, so such a level is Unsolvable only if no number of
// lives would do. One that can be won only by losing some is Unknown.
func SolveLevel(ctx context.Context, level *levels.Level, o Options) Answer {
	answer := Solve(ctx, Start(level), o)
	answer.WithoutGhosts = level.Mode == levels.Arcade && len(level.Ghosts) > 0
	return answer
}

// Start returns the state from which SolveLevel's moves are played: the level with
// seed 0 and, in arcade mode, no ghosts.
func Start(level *levels.Level) *game.State {
	if level.Mode == levels.Arcade && len(level.Ghosts) > 0 {
		level = level.Clone()
		level.Ghosts = nil
	}
	return game.New(level, game.Setup{})
}

// Wins reports whether the moves win the level from Start.
func Wins(level *levels.Level, moves game.Moves) bool { return winsFrom(Start(level), moves) }

func winsFrom(from *game.State, moves game.Moves) bool { return after(from, moves).Result == game.Won }

func after(from *game.State, moves game.Moves) *game.State {
	s := from.Clone()
	for _, move := range moves {
		s.Step(move)
	}
	return s
}

// fullEffort is how many states a proof of the fewest moves may take once there is a
// solution. Ghosts multiply the states, and their maps are the ones that need a par.
const (
	fullEffort = 60_000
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
	acts, result := newBoxSearch(q.budget, q.judge, q.root).run()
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
	return newFewestSearch(q.budget, newGraph(q.from, q.root, q.judge))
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

func (q *question) withGhosts() Answer {
	var result Result
	q.budget.within(q.root.scaled(20000), func() { _, result = newBoxSearch(q.budget, q.judge, q.root).run() })
	if result == Unsolvable {
		return Answer{Result: result}
	}
	search := q.fewestSearch()
	ended := search.run()
	switch {
	case search.best != nil:
		return Answer{Result: Solved, Moves: search.best, Fewest: ended}
	case ended:
		return Answer{Result: Unsolvable}
	}
	return Answer{Result: Unknown}
}
