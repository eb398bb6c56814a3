package movesearch

import (
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
)

// Fewest is A* over single moves, ghosts and all. It can be run in slices.
type Fewest struct {
	*Graph
	tour  *tour
	stops map[int32]stopSet // Left, by layout.
	open  search.Queue
	// Best is the shortest solution known, from here or elsewhere, or nil.
	Best game.Moves
}

// NewFewest starts the search.
func NewFewest(g *Graph) *Fewest {
	s := &Fewest{Graph: g, tour: newTour(g.board), stops: map[int32]stopSet{}}
	s.enqueue(0)
	return s
}

// tieBits of a priority favour, among equal estimates, the node that has come furthest.
const (
	tieBits = 8
	tieMask = 1<<tieBits - 1
)

// enqueue takes the node of g.child.
func (s *Fewest) enqueue(id int32) {
	n := s.nodes[id]
	stops, known := s.stops[n.layout]
	if !known {
		stops = s.tour.stopsLeft(s.board)
		s.stops[n.layout] = stops
	}
	goals := pushing.GoalsLeftIn(s.child).Total()
	left := max(int(s.tour.length(s.board.Cell(s.child.Player), stops)), goals, 1)
	if total := int(n.moves) + left; left < pushing.Far && s.improves(total) {
		s.open.Push(total<<tieBits|min(left, tieMask), id)
	}
}

func (s *Fewest) improves(moves int) bool { return s.Best == nil || moves < len(s.Best) }

// Offer takes a solution that was found elsewhere, or nil, and keeps it if it is the shortest so far.
func (s *Fewest) Offer(moves game.Moves) {
	if moves != nil && s.improves(len(moves)) {
		s.Best = moves
	}
}

// Run reports whether the search has ended. Then no solution is shorter than
// Best, and if that is nil there is none.
func (s *Fewest) Run() bool {
	for len(s.open) > 0 {
		if !s.hasRoom(8*cap(s.open)+16*len(s.stops)+4*mostStops*s.board.Len()) || !s.budget.Spend() {
			return false
		}
		priority, id := s.open.Pop()
		if !s.improves(priority >> tieBits) {
			s.open = nil
			break
		}
		for next := range s.successors(id) {
			if !next.wins {
				s.enqueue(next.id)
			} else if s.improves(int(s.nodes[id].moves) + 1) {
				s.Best = s.movesTo(id, next.move)
			}
		}
	}
	return true
}
