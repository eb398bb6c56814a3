package movesearch

import (
	"math/bits"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Fewest is an A* search for the fewest moves, ghosts and all. It can be run a few states at a time.
type Fewest struct {
	*Graph
	tour  *tour
	stops map[int32]stopSet // The tour's stops that are left, by layout.
	open  search.Queue
	// Best is the shortest solution known, from here or elsewhere, or nil.
	Best game.Moves

	// A* can't end before it has expanded every state whose estimate is below the length of the shortest
	// solution. leastMoves is a lower bound for that length, and unavoidable is one for the states that are
	// still to be expanded. Once they exceed the budget, going on would only waste time.
	leastMoves, unavoidable int
}

// NewFewest starts the search.
func NewFewest(g *Graph) *Fewest {
	s := &Fewest{Graph: g, tour: newTour(g.board), stops: map[int32]stopSet{}}
	if walkingIsReversible(g.current) {
		s.leastMoves = g.deadlocks.LeastPushes(g.board)
	}
	s.enqueue(0)
	return s
}

// walkingIsReversible reports whether, from a state on, every step onto floor can be taken back and changes nothing but
// the player's cell. Ghosts, a clock, bonuses, fruit and power pellets each rule that out.
func walkingIsReversible(s *game.State) bool {
	level := s.Level()
	extras := len(level.Find(levels.Bonus)) + len(level.Find(levels.Fruit)) + len(level.Find(levels.PowerPellet))
	return level.Mode == levels.Puzzle && len(s.Ghosts) == 0 && extras == 0 && s.Tile(s.Player) == levels.Floor
}

// The low tieBits of a priority favour, among equal estimates, the node that has come furthest.
const (
	tieBits = 8
	tieMask = 1<<tieBits - 1
)

// enqueue queues a node, whose state must be in s.child.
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
		if !known && total < s.leastMoves {
			s.countUnavoidable(total)
		}
	}
}

// countUnavoidable adds to s.unavoidable the states that A* must expand because they are a short walk from the position
// on s.board, whose estimate is given. Each step raises the estimate by at most two: one there and one back.
func (s *Fewest) countUnavoidable(estimate int) {
	s.unavoidable += lists.Count(s.board.Fill(pushing.OnFloor, s.board.Player), func(c pushing.Cell) bool {
		return estimate+2*int(s.board.Steps[c]) < s.leastMoves
	})
}

func (s *Fewest) improves(moves int) bool { return s.Best == nil || moves < len(s.Best) }

// Offer takes a solution that was found elsewhere, or nil, and keeps it if it is the shortest so far.
func (s *Fewest) Offer(moves game.Moves) {
	if moves != nil && s.improves(len(moves)) {
		s.Best = moves
	}
}

// Run searches until the budget is spent, or is sure to be, and reports whether the search has ended.
// If so, no solution is shorter than Best, and if Best is nil there is no solution.
func (s *Fewest) Run() bool {
	for len(s.open) > 0 {
		bytes := 8*cap(s.open) + 16*len(s.stops) + 4*mostStops*s.board.Len()
		if s.unavoidable > s.budget.Left() || !s.hasRoom(bytes) || !s.budget.Spend() {
			return false
		}
		s.unavoidable--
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

// mostStops limits the size of the table fromStop, which doubles with each stop.
const mostStops = 10

// tour gives A* its lower bound for the moves left: the shortest walk that visits a few of the goals, its stops, and
// then an exit, as if there were no boxes, holes or ghosts.
type tour struct {
	stops   []pushing.Cell
	stepsTo [][]int32 // By stop and cell.
	toExit  []int32   // By cell; nil with no exit.

	pellets  stopSet // The stops that are pellets, none of which may be skipped.
	skipped  int     // How many crystals among the stops may be left.
	fromStop []int32 // The rest of the tour, by the stops left and the stop reached.
}

// stopSet has a bit for each stop.
type stopSet uint16

func newTour(board *pushing.Board) *tour {
	t, bare := &tour{skipped: -board.GoalsLeft.Crystals}, board.Terrain
	bare.Tiles = slices.Clone(board.Ground)
	bare.SetTiles(levels.Floor, board.ItemsWith(levels.Hole, board.Ground)...)
	bare.SetTiles(levels.OpenExit, board.Exits...)
	t.skipped += len(board.ItemsWith(levels.Crystal, board.Ground))
	var goals []pushing.Cell
	for _, item := range board.Items {
		if board.Ground[item.At].IsGoal() {
			goals = append(goals, item.At)
		}
	}
	if len(board.Exits) > 0 {
		t.toExit = bare.StepsTo(board.Exits...)
	}
	t.chooseStops(&bare, board.Player, goals)
	t.fromStop = make([]int32, len(t.stops)<<len(t.stops))
	for left := range stopSet(1) << len(t.stops) {
		for i, stop := range t.stops {
			if left>>i&1 == 0 {
				t.fromStop[int(left)*len(t.stops)+i] = t.length(stop, left)
			}
		}
	}
	return t
}

// chooseStops takes goals that lie far apart, since those make the tour long.
func (t *tour) chooseStops(bare *pushing.Terrain, player pushing.Cell, goals []pushing.Cell) {
	gaps := bare.StepsTo(player)
	for len(goals) > 0 && len(t.stops) < mostStops {
		stop := slices.MaxFunc(goals, func(a, b pushing.Cell) int { return int(gaps[a] - gaps[b]) })
		if bare.Tiles[stop] == levels.Pellet {
			t.pellets |= 1 << len(t.stops)
		}
		steps := bare.StepsTo(stop)
		t.stops = append(t.stops, stop)
		t.stepsTo = append(t.stepsTo, steps)
		goals = slices.DeleteFunc(goals, func(c pushing.Cell) bool { return c == stop })
		for _, goal := range goals {
			gaps[goal] = min(gaps[goal], steps[goal])
		}
	}
}

func (t *tour) stopsLeft(board *pushing.Board) stopSet {
	var left stopSet
	for i, stop := range t.stops {
		if board.Ground[stop].IsGoal() {
			left |= 1 << i
		}
	}
	return left
}

// length returns the length of the shortest tour from a cell, with some stops left to visit.
func (t *tour) length(from pushing.Cell, left stopSet) int32 {
	if left&t.pellets == 0 && bits.OnesCount16(uint16(left)) <= t.skipped {
		if t.toExit == nil {
			return 0
		}
		return t.toExit[from]
	}
	shortest := int32(pushing.Far)
	for rest := left; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(uint16(rest))
		shortest = min(shortest, t.stepsTo[i][from]+t.fromStop[int(left&^(1<<i))*len(t.stops)+i])
	}
	return shortest
}
