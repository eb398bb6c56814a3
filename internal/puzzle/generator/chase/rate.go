package chase

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

const (
	mostStates = 1500 // In one search. A sketch that takes more counts as unsolved.
	stateCost  = 3    // A state takes as long as so many of the budget's pushes.
	unsolved   = -100_000

	shortestRound = 6 // The fewest steps in a patrol's route.
	leastGap      = 3 // Between the player and a ghost at the start.
)

// rate returns Perfect if the sketch meets its recipe, and otherwise a negative number: the lower, the further it is
// off.
func (b *builder) rate() int {
	if !b.isWellFormed() {
		b.Charge(stateCost)
		return sketch.Invalid
	}
	level := b.Level()
	alone := b.search(level, nil)
	if alone.moves == nil {
		return 2*unsolved + alone.crystals
	}
	found := b.search(level, b.Ghosts)
	b.Solution = found.moves
	if found.moves == nil {
		return unsolved + 100*found.crystals + min(found.states, 50)
	}
	moves := len(found.moves)
	// Stepping to and fro is how one waits, which is no fun for long.
	misses := 2*max(b.detour-(moves-len(alone.moves)), 0) + max(b.leastMoves-moves, moves-b.mostMoves, 0) +
		2*max(waitingMoves(found.moves)-b.detour/4, 0)
	if b.trap != noTrap && !b.trapsChaser(level) {
		misses += 40
	}
	if misses > 0 {
		return -2 - misses
	}
	for i := range b.Ghosts {
		if without := b.search(level, slices.Delete(slices.Clone(b.Ghosts), i, i+1)); len(without.moves) == moves {
			return -1 // That ghost makes no difference.
		}
	}
	return sketch.Perfect
}

func (b *builder) search(level *levels.Level, ghosts []levels.Ghost) shortestWin {
	level = level.Clone()
	level.Ghosts = ghosts
	found := b.fewest(level, mostStates)
	b.Charge(found.states * stateCost)
	return found
}

// isWellFormed reports whether walls cut off no piece, and every ghost has a start and a route that will do.
func (b *builder) isWellFormed() bool {
	if !b.IsConnected() {
		return false
	}
	for i, ghost := range b.Ghosts {
		start, walk := b.Cell(ghost.Start), ghost.Walk()
		switch {
		case b.Tiles[start] != levels.Floor, !b.Reached.Has(start), ghost.Start.Distance(b.XY(b.Player())) < leastGap,
			ghost.AI == levels.Patrol && (len(walk) < shortestRound || !b.isClear(walk)),
			slices.ContainsFunc(b.Ghosts[:i], func(other levels.Ghost) bool {
				// Patrols that met head on would stand there for ever.
				return other.Start == ghost.Start || shared(walk, other.Walk()) > 1
			}):
			return false
		}
	}
	return true
}

// shared counts the cells that two walks have in common.
func shared(a, b []levels.Cell) (count int) {
	for i, c := range a {
		if slices.Index(a, c) == i && slices.Contains(b, c) {
			count++
		}
	}
	return count
}

// waitingMoves counts the moves that undo the one before, which itself undid one.
func waitingMoves(moves game.Moves) (count int) {
	for i := 2; i < len(moves); i++ {
		if moves[i] == moves[i-2] && moves[i].Dir() == moves[i-1].Dir().Reverse() {
			count++
		}
	}
	return count
}

// trapsChaser reports whether, for several moves of the solution, a chaser can't reach the player and has at most two
// thirds of the room that it once had.
func (b *builder) trapsChaser(level *levels.Level) bool {
	const goodWhile = 5
	state := game.New(level, game.Setup{})
	board := pushing.FromState(state)
	mostRoom, penned := make([]int, len(b.Ghosts)), make([]int, len(b.Ghosts))
	for _, move := range b.Solution {
		board.LoadState(state)
		for i, ghost := range state.Ghosts {
			room := len(board.Fill(pushing.GhostWalk, board.Cell(ghost.At)))
			mostRoom[i] = max(mostRoom[i], room)
			if 3*room <= 2*mostRoom[i] && !board.Reached.Has(board.Player) {
				penned[i]++
			}
		}
		state.Step(move)
	}
	return slices.Max(penned) >= goodWhile
}

// searcher finds the fewest moves by breadth-first search in the game itself. The solver is cleverer, but it may be
// retuned, and that must not change a seed's board. One searcher serves many small boards, and reuses its states.
type searcher struct {
	nodes   []node
	seen    *search.Table
	layouts *search.Table // Numbered, to keep the keys short.
	key     []byte
}

type node struct {
	state  *game.State
	layout int32
	from   int
	move   game.Input
}

// shortestWin is what a search found.
type shortestWin struct {
	moves    game.Moves // Nil if there is no solution, or none within the limit.
	crystals int        // The most collected in any state.
	states   int
}

func (s *searcher) fewest(level *levels.Level, limit int) shortestWin {
	s.seen, s.layouts = search.NewTable(), search.NewTable()
	s.slot(0).state.CopyFrom(game.New(level, game.Setup{}))
	s.nodes[0].layout = s.layoutOf(s.nodes[0].state)
	r := shortestWin{states: 1}
	for i := 0; i < r.states && r.states < limit; i++ {
		parent := s.nodes[i]
		r.crystals = max(r.crystals, parent.state.Crystals)
		for _, d := range levels.Dirs() {
			if try := parent.state.Try(d); try != game.Walk && try != game.Push {
				continue
			}
			child := s.slot(r.states)
			child.from, child.move, child.layout = i, game.Move(d), parent.layout
			child.state.CopyFrom(parent.state)
			child.state.Step(child.move)
			if child.state.Result == game.Won {
				r.moves = s.movesTo(r.states)
				return r
			}
			if child.state.Result == game.Playing && s.isNew(child, parent.state) {
				r.states++
			}
		}
	}
	return r
}

func (s *searcher) slot(i int) *node {
	if i == len(s.nodes) {
		s.nodes = append(s.nodes, node{state: new(game.State)})
	}
	return &s.nodes[i]
}

func (s *searcher) layoutOf(state *game.State) int32 {
	s.key = state.AppendLayout(s.key[:0])
	number, _ := s.layouts.Add(s.key)
	return number
}

func (s *searcher) isNew(child *node, parent *game.State) bool {
	if child.state.Pushes != parent.Pushes || child.state.Crystals != parent.Crystals {
		child.layout = s.layoutOf(child.state)
	}
	s.key = child.state.AppendActors(binary.AppendUvarint(s.key[:0], uint64(child.layout)))
	_, fresh := s.seen.Add(s.key)
	return fresh
}

func (s *searcher) movesTo(last int) game.Moves {
	var moves game.Moves
	for i := last; i > 0; i = s.nodes[i].from {
		moves = append(moves, s.nodes[i].move)
	}
	slices.Reverse(moves)
	return moves
}
