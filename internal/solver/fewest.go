package solver

import "pacmaze/internal/game"

// fewestSearch is A* over single moves, ghosts and all. It can be run in slices.
type fewestSearch struct {
	*graph
	tour  *tour
	stops map[int32]stopSet // Left, by layout.
	open  queue
	// best is the shortest solution known, from here or elsewhere, or nil.
	best game.Moves
}

func newFewestSearch(g *graph) *fewestSearch {
	s := &fewestSearch{graph: g, tour: newTour(g.position), stops: map[int32]stopSet{}}
	s.enqueue(0)
	return s
}

// tieBits of a priority favour, among equal estimates, the node that has come furthest.
const (
	tieBits = 8
	tieMask = 1<<tieBits - 1
)

// enqueue takes the node of g.child.
func (s *fewestSearch) enqueue(id int32) {
	n := s.nodes[id]
	stops, known := s.stops[n.layout]
	if !known {
		stops = s.tour.stopsLeft(s.position)
		s.stops[n.layout] = stops
	}
	goals := wants{s.child.Pellets, s.child.Quota() - s.child.Crystals}.left()
	left := max(int(s.tour.length(s.position.cell(s.child.Player), stops)), goals, 1)
	if total := int(n.moves) + left; left < far && s.improves(total) {
		s.open.push(total<<tieBits|min(left, tieMask), id)
	}
}

func (s *fewestSearch) improves(moves int) bool { return s.best == nil || moves < len(s.best) }

func (s *fewestSearch) full() bool { return s.memory() > searchMemory }

// run reports whether the search has ended. Then no solution is shorter than
// s.best, and if that is nil there is none.
func (s *fewestSearch) run() bool {
	for len(s.open) > 0 {
		if s.full() || !s.budget.spend() {
			return false
		}
		priority, id := s.open.pop()
		if !s.improves(priority >> tieBits) {
			s.open = nil
			break
		}
		for next := range s.successors(id) {
			if !next.wins {
				s.enqueue(next.id)
			} else if s.improves(int(s.nodes[id].moves) + 1) {
				s.best = s.movesTo(id, next.move)
			}
		}
	}
	return true
}
