package chase

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// searcher finds the fewest moves by breadth-first search in the game itself. The solver is
// cleverer, but may be retuned, and a seed's board must never depend on that. One searcher
// serves many small boards, and keeps its memory between them.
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
	crystals int        // The most collected.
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
			if child.state.Step(child.move); child.state.Result == game.Won {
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
