// Package solver wins levels, or proves that they can't be won, and gives hints.
//
// Solve first has package pushsearch solve the level as if it had no ghosts, dropping the positions that package
// deadlock proves lost. Ghosts only hinder, so a proof that there is no solution holds with them too. Package
// movesearch then searches single moves, played by game.State.Step, to get past the ghosts and to look for the fewest
// moves. All of them draw on one search.Budget of states and memory.
package solver

import (
	"cmp"
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/puzzle/solver/pushsearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Solvability says what is known of a level.
type Solvability = search.Solvability

// The results.
const (
	Solved     = search.Solved
	Unsolvable = search.Unsolvable // Proved.
	Unknown    = search.Unknown    // Time, states or memory ran out.
)

// Answer is what the solver found.
type Answer struct {
	Result Solvability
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
	// AnySolution asks for the first solution that the search finds, however long. The
	// level's stored solution is then ignored, so the generator's boards don't depend on it.
	AnySolution bool
	// AmpleMemory lets the search use about five times the memory that keeps the program under 128 MB.
	AmpleMemory bool
}

// ForGenerator returns the options with which the generator asks. Seeds' boards depend on the answers.
func ForGenerator() Options { return Options{MaxStates: 200_000, AnySolution: true, AmpleMemory: true} }

// Solve plays on from any state of a puzzle, or from Start. It doesn't change the state.
//
// If the level's stored solution wins from that state, the answer is Solved and no longer
// than it, and only a short search is made for a better one.
func Solve(ctx context.Context, from *game.State, o Options) Answer {
	effort, memory := 0, search.BackgroundMemory
	var stored game.Moves
	if !o.AnySolution {
		effort = fullEffort
		stored = StoredSolution(ctx, from)
	}
	if o.AmpleMemory {
		memory = search.AmpleMemory
	}
	b := search.NewBudget(ctx, o.MaxStates, memory)
	defer b.Close()
	return solve(b, from, effort, stored)
}

// StoredSolution returns the WinningMoves of the solution that a state's level carries.
func StoredSolution(ctx context.Context, from *game.State) game.Moves {
	inputs, err := game.ParseMoves(from.Level().Solution, from.Level().Mode)
	if err != nil {
		return nil
	}
	return WinningMoves(ctx, from, inputs)
}

// WinningMoves replays some inputs, and returns nil unless they win. It leaves out blocked moves and any after the
// win, and spells each step as its direction. Among ghosts in real time, where waiting matters, it keeps the inputs.
//
// A long replay among many ghosts can take seconds, and returns nil if ctx ends. One without ghosts always finishes.
func WinningMoves(ctx context.Context, from *game.State, inputs game.Moves) game.Moves {
	const movesPerCheck = 256
	var moves game.Moves
	s := from.Clone()
	for i, input := range inputs {
		if s.Status != game.Playing || len(s.Ghosts) > 0 && (i+1)%movesPerCheck == 0 && ctx.Err() != nil {
			break
		}
		before := s.Moves
		scene := cmp.Or(s.Step(input).Death, s) // A lost life resets the way that the player faces.
		if IgnoresGhosts(s.Level()) {
			moves = append(moves, input)
		} else if s.Moves > before {
			moves = append(moves, game.Move(scene.Facing))
		}
	}
	// If inputs were left out or respelled, what is returned must be replayed too.
	if s.Status != game.Won || !slices.Equal(moves, inputs) && !movesearch.Wins(from, moves) {
		return nil
	}
	return moves
}

// SolveLevel solves a level that has passed its checks, from Start.
//
// A solution of an arcade level loses no life. But a lost life puts the boxes back
// and keeps what was collected, so such a level is Unsolvable only if no number of
// lives would do. One that can be won only by losing some is Unknown.
func SolveLevel(ctx context.Context, level *levels.Level, o Options) Answer {
	answer := Solve(ctx, Start(level), o)
	answer.WithoutGhosts = IgnoresGhosts(level)
	return answer
}

// Start returns the state from which SolveLevel's moves are played: the level with
// seed 0 and, in arcade mode, no ghosts.
func Start(level *levels.Level) *game.State {
	if IgnoresGhosts(level) {
		level = WithoutGhosts(level)
	}
	return game.New(level, game.Setup{})
}

// IgnoresGhosts reports whether a level has ghosts that it is solved without.
func IgnoresGhosts(level *levels.Level) bool {
	return level.Mode == levels.Arcade && len(level.Ghosts) > 0
}

// WithoutGhosts returns a copy of a level that has none.
func WithoutGhosts(level *levels.Level) *levels.Level {
	level = level.Clone()
	level.Ghosts = nil
	return level
}

// AfterWithoutGhosts returns the state that some moves lead to in a level without its ghosts. Ghosts change no tile,
// so moves that were made among them leave the same tiles.
func AfterWithoutGhosts(level *levels.Level, moves game.Moves) *game.State {
	return movesearch.After(Start(WithoutGhosts(level)), moves)
}

// Wins reports whether the moves win the level from Start.
func Wins(level *levels.Level, moves game.Moves) bool { return movesearch.Wins(Start(level), moves) }

// Budgets, in states.
const (
	// fullEffort is what may be spent on finding a shorter solution once there is one. With ghosts it is multiplied by
	// ghostEffort, because pushsearch.Shorten is of no use there.
	fullEffort  = 120_000
	hintEffort  = fullEffort / 8
	ghostEffort = 4

	ghostFreeStates = 300_000 // For the first plan, which ignores the ghosts, on a map that has some.
	// statesBesideKnown is what the search for a first solution may spend when the stored one is known to win.
	statesBesideKnown = 40_000
)

// solve answers for one state. Effort is the states to spend on shortening a solution.
// Known is a solution that has been replayed to a win from that state, or nil.
func solve(b *search.Budget, from *game.State, effort int, known game.Moves) Answer {
	switch {
	case from.Status == game.Won:
		return Answer{Result: Solved, Fewest: true}
	case from.Status != game.Playing:
		return Answer{Result: Unsolvable}
	}
	answer := Answer{Result: Unknown}
	if !b.Exhausted() {
		p := &problem{budget: b, from: from, root: pushing.FromState(from), effort: effort, known: known}
		answer = p.answer()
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
func (p *problem) answer() Answer {
	p.deadlocks = deadlock.NewDetector(p.budget, p.root)
	defer p.deadlocks.Close()
	var answer Answer
	if len(p.from.Ghosts) == 0 {
		answer = p.withoutGhosts()
	} else {
		answer = p.withGhosts()
	}
	level := p.from.Level()
	if answer.Result == Solved && !movesearch.Wins(p.from, answer.Moves) ||
		answer.Result == Unsolvable && level.Mode == levels.Arcade && !pushsearch.UnwinnableWithAnyLives(p.budget, level) {
		return Answer{Result: Unknown}
	}
	return answer
}

func (p *problem) graph() *movesearch.Graph {
	return movesearch.NewGraph(p.budget, p.from, p.root, p.deadlocks)
}

// findFirst runs a search for a first solution. If one is known already, the search gets few states.
func (p *problem) findFirst(run func()) {
	states := p.budget.Left()
	if p.known != nil {
		states = search.ScaleToSize(statesBesideKnown, p.root.Size)
	}
	p.budget.Within(states, run)
}

func (p *problem) withoutGhosts() Answer {
	var plan pushing.Plan
	var result Solvability
	p.findFirst(func() { plan, result = pushsearch.Solve(p.budget, p.deadlocks, p.root) })
	if result == Unsolvable || result == Unknown && p.known == nil {
		return Answer{Result: result}
	}
	moves := p.known
	if result == Solved {
		moves = pushsearch.Shorten(p.budget, p.root, plan, p.effort)
	}
	if p.effort == 0 {
		return Answer{Result: Solved, Moves: moves}
	}
	fewest := movesearch.NewFewest(p.graph())
	defer fewest.Close()
	return p.improve(fewest, moves, p.effort)
}

// improve looks for a solution shorter than moves and the known one, or for the proof that there is none.
func (p *problem) improve(fewest *movesearch.Fewest, moves game.Moves, states int) Answer {
	fewest.Offer(moves)
	fewest.Offer(p.known)
	proved := false
	// A large board gets fewer states, but two for each move of the solution, often enough to
	// prove a plain walk shortest.
	states = max(search.ScaleToSize(states, p.root.Size), min(2*len(moves), states/8))
	p.budget.Within(states, func() { proved = fewest.Run() })
	return Answer{Result: Solved, Moves: fewest.Best, Fewest: proved}
}

func (p *problem) withGhosts() Answer {
	var plan pushing.Plan
	var result Solvability
	p.findFirst(func() {
		states := min(p.budget.Left()/2, ghostFreeStates)
		p.budget.Within(states, func() { plan, result = pushsearch.Solve(p.budget, p.deadlocks, p.root) })
	})
	if result == Unsolvable {
		return Answer{Result: Unsolvable}
	}
	fewest := movesearch.NewFewest(p.graph())
	defer fewest.Close()
	var guided *movesearch.Guided
	if result == Solved {
		guided = movesearch.NewGuided(p.graph(), plan)
	}
	var moves game.Moves
	p.findFirst(func() { moves, result = p.takeTurns(fewest, guided) })
	if result == Unsolvable || result == Unknown && p.known == nil {
		return Answer{Result: result}
	}
	return p.improve(fewest, moves, ghostEffort*p.effort)
}

// takeTurns runs the two searches in turn, until one has a solution or neither can go on. Guided may be nil.
func (p *problem) takeTurns(fewest *movesearch.Fewest, guided *movesearch.Guided) (moves game.Moves, result Solvability) {
	if guided != nil {
		defer guided.Close()
	}
	for spent := -1; spent < p.budget.Spent(); {
		spent = p.budget.Spent()
		if guided != nil {
			p.budget.Within(search.StatesPerTurn, func() { moves = guided.Run() })
		}
		if moves != nil {
			return moves, Solved
		}
		ended := false
		p.budget.Within(search.StatesPerTurn, func() { ended = fewest.Run() })
		if fewest.Best != nil {
			return fewest.Best, Solved
		} else if ended {
			return nil, Unsolvable
		}
	}
	return nil, Unknown
}
