package pushsearch

import (
	"math/bits"
	"slices"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// edge is a way on from a position: a single push, a walk to a goal, or a macro move that begins with a push.
type edge struct {
	pushing.Action
	hole holeKind
	cost uint16
}

// boxAfter returns where a single push leaves its box. For other edges it returns Outside.
func (e edge) boxAfter(g *pushing.Grid) pushing.Cell {
	if e.Dir == levels.None || e.hole != noHole {
		return g.Outside
	}
	return g.Ahead(e.At, e.Dir)
}

// holeKind says into which holes a macro move takes its box.
type holeKind uint8

const (
	noHole holeKind = iota
	neededHole
	otherHole
)

func (a holeKind) distances(relaxed *deadlock.Relaxation) []int32 {
	if a == neededHole {
		return relaxed.Pushes
	}
	return relaxed.PushesToOthers
}

// strategy is an order in which to try edges and classes. Each is quick on some maps where the others are slow.
type strategy struct {
	sameBox, blockingBox int // The cost of pushing the same box again, and of pushing a box that shuts a room off.
	perRank              int // Added for each box that is nearer to a hole.
	byHiddenSides        bool
	byClusters           bool
}

var strategies = []strategy{
	// Finish with one cluster of boxes before the next, so that the work on many adds up and doesn't multiply.
	{sameBox: 2, blockingBox: 3, byClusters: true},
	// Make as much of the board walkable as can be.
	{sameBox: 1, blockingBox: 2, byHiddenSides: true},
	// Start with the boxes nearest the holes, which are in the way of all the others.
	{sameBox: 4, blockingBox: 4, perRank: 2},
}

const (
	otherBoxCost  = 4
	mostRanks     = 32
	clusterRadius = 7
	// abandonCost is added to the edges that leave a cluster unfinished. It puts them last, and marks them.
	abandonCost = 1000
)

// edges lists the edges of the node that is on the board, cheapest first.
func (s *searcher) edges(n *node) []edge {
	board := s.board
	board.Fill(pushing.Walk, board.Player)
	relaxed := s.deadlocks.Relax(board)
	edges := s.pushEdges(n.from, relaxed)
	unfinished := func(box pushing.Cell) bool { return relaxed.Pushes[box] < pushing.Far && s.inCluster(n, box) }
	if s.strategy.byClusters && slices.ContainsFunc(board.Boxes, unfinished) {
		for i, e := range edges {
			if !s.inCluster(n, e.At) {
				edges[i].cost += abandonCost
			}
		}
	}
	// Any goals still in reach lie beyond one-way doors. An edge to one in each room collects that room's others too.
	s.rooms.Tiles = board.Tiles
	clear(s.rooms.Reached)
	for _, c := range board.Order {
		if board.Tiles[c].IsGoal() && !s.rooms.Reached.Has(c) {
			s.rooms.Extend(pushing.InRoom, c)
			edges = append(edges, edge{Action: pushing.Action{At: c}, cost: 1})
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return int(a.cost) - int(b.cost) })
	return append([]edge{}, edges...) // Not nil even if empty: nil means that a node's edges are not listed yet.
}

func (s *searcher) inCluster(n *node, box pushing.Cell) bool {
	return n.cluster != s.root.Outside && s.root.XY(n.cluster).Distance(s.root.XY(box)) <= clusterRadius
}

// pushEdges lists the macro moves into needed holes, shortest first, and then the other pushes. last is the
// edge that led to the node.
func (s *searcher) pushEdges(last edge, relaxed *deadlock.Relaxation) []edge {
	board := s.board
	ranking := lists.Map(board.Boxes, func(box pushing.Cell) int32 { return relaxed.Steps[box] })
	slices.Sort(ranking)
	edges, macros := s.plainEdges[:0], s.macroEdges[:0]
	s.pushes = board.AppendPushes(s.pushes[:0])
	for _, push := range s.pushes {
		box, stand, to := push.At, board.Behind(push.At, push.Dir), board.Ahead(push.At, push.Dir)
		walk := bits.Len32(uint32(board.Steps[stand] / 8))
		if last.boxAfter(board.Grid) == box { // Its macro moves were listed at the parent node.
			edges = append(edges, edge{push, noHole, uint16(s.strategy.sameBox + walk)})
			continue
		}
		rank, _ := slices.BinarySearch(ranking, relaxed.Steps[box])
		edges = append(edges, edge{push, noHole, uint16(s.changeCost(box, rank) + walk)})
		if relaxed.Pushes[to] < pushing.Far {
			macros = append(macros, edge{push, neededHole, 0})
		}
		if relaxed.PushesToOthers != nil && relaxed.PushesToOthers[to] < pushing.Far {
			edges = append(edges, edge{push, otherHole, otherBoxCost})
		}
	}
	length := func(e edge) int32 {
		return board.Steps[board.Behind(e.At, e.Dir)] + 2*relaxed.Pushes[board.Ahead(e.At, e.Dir)]
	}
	slices.SortStableFunc(macros, func(a, b edge) int { return int(length(a) - length(b)) })
	for i := range macros {
		macros[i].cost = uint16(bits.Len(uint(i / 2)))
	}
	s.plainEdges, s.macroEdges = edges, append(macros, edges...)
	return s.macroEdges
}

// changeCost returns the cost of pushing a box other than the last. Rank counts the boxes that are nearer to a hole.
func (s *searcher) changeCost(box pushing.Cell, rank int) int {
	cost := otherBoxCost
	shut := func(c pushing.Cell) bool { return !s.board.Reached.Has(c) && pushing.StandsOn(s.board.Tiles[c]) }
	if slices.ContainsFunc(s.board.Neighbours[box][:], shut) {
		cost = s.strategy.blockingBox
	}
	return cost + s.strategy.perRank*min(rank, mostRanks)
}

// macros finds macro moves: ways to take one box into a hole without touching another.
// It is an A* search over the pushes of that box.
type macros struct {
	tried pushing.Set // Four bits for each cell: one for each push from it.
	steps []macroStep
	open  search.Queue

	obstacles, blocked pushing.Set // Without the box that is being moved, and with it.
}

// macroFills limits one search: its walks may together visit macroFills times the board's number of cells.
const macroFills = 40

type macroStep struct {
	pushing.Action
	previous int32 // -1 for the first.
	moves    int32 // So far, walks included.

	// Where the player can walk after this push. Area is 0 until that is needed.
	area     int32         // The number of cells.
	nextDirs levels.DirSet // The pushes that he can get behind the box for.
}

// intoHole returns pushes that begin with first and end in one of the holes that distances are measured
// to or, failing that, in a hole on the way there. No proof relies on it, so it gives up rather than take long.
func (m *macros) intoHole(board *pushing.Board, first pushing.Action, distances []int32) pushing.Plan {
	board.Tiles[first.At] = board.Ground[first.At]
	defer func() { board.Tiles[first.At] = levels.Box }()
	m.obstacles = append(m.obstacles[:0], board.Obstacles()...)
	if board.Ground[first.At] != levels.OpenExit {
		m.obstacles.Remove(first.At)
	}
	clear(m.tried)
	m.steps = append(m.steps[:0], macroStep{Action: first, previous: -1})
	m.open = m.open[:0]
	m.open.Push(0, 0)
	fallback := int32(-1)
	for limit := board.Visited + macroFills*board.Len(); len(m.open) > 0 && board.Visited < limit; {
		_, id := m.open.Pop()
		step := &m.steps[id]
		place := 4*step.At + pushing.Cell(step.Dir-1)
		if m.tried.Has(place) || !m.getBehind(board, step) {
			continue
		}
		m.tried.Add(place)
		switch to := board.Ahead(step.At, step.Dir); {
		case board.Tiles[to] != levels.Hole:
			m.queuePushes(board, id, to, distances)
		case distances[to] == 0:
			return m.planUpTo(id)
		case fallback < 0:
			fallback = id
		}
	}
	return m.planUpTo(fallback)
}

// getBehind walks the player round the box to make a step, and adds that walk to the step's moves.
func (m *macros) getBehind(board *pushing.Board, step *macroStep) bool {
	board.Visited++
	if step.previous < 0 || m.steps[step.previous].Dir == step.Dir {
		return true
	}
	last := &m.steps[step.previous]
	stand, beneath := board.Behind(step.At, step.Dir), board.Tiles[step.At]
	board.Tiles[step.At] = levels.Box
	defer func() { board.Tiles[step.At] = beneath }()
	// Most walks fail, after visiting all that they can. On a small board it pays to rule those out with a faster fill.
	const smallBoard = 2000
	if board.Len() <= smallBoard && board.Tiles[last.At] != levels.OpenExit {
		if last.area == 0 {
			m.fillAfter(board, last, step.At)
		}
		if !last.nextDirs.Has(step.Dir) {
			board.Visited += int(last.area)
			return false
		}
	}
	if !board.Reaches(last.At, stand) {
		return false
	}
	step.moves += board.Steps[stand]
	return true
}

// fillAfter sets the area and nextDirs of a step that has left the box on a cell.
func (m *macros) fillAfter(board *pushing.Board, step *macroStep, box pushing.Cell) {
	m.blocked = append(m.blocked[:0], m.obstacles...)
	m.blocked.Add(box)
	reached := board.Reached
	clear(reached)
	board.WalkLinks().Spread(reached, m.blocked, step.At)
	step.nextDirs = pushing.Reversed(reached.Among(&board.Neighbours[box]))
	step.area = int32(reached.Count())
	for _, exit := range board.Exits {
		if board.Tiles[exit] == levels.OpenExit && reached.Among(&board.Neighbours[exit]) != 0 {
			step.area++
		}
	}
}

// queuePushes queues the pushes that can follow a step, which has left the box on a cell.
func (m *macros) queuePushes(board *pushing.Board, previous int32, box pushing.Cell, distances []int32) {
	last := m.steps[previous]
	for d := levels.Up; d <= levels.Right; d++ {
		to := board.Ahead(box, d)
		if distances[to] == pushing.Far || !board.Tiles[to].TakesBox() || board.Tiles[to] == levels.OpenExit ||
			!pushing.StandsOn(board.Tiles[board.Behind(box, d)]) {
			continue
		}
		priority := last.moves + 2*distances[to]
		if d != last.Dir {
			priority += 2 // The shortest walk round a corner of the box.
		}
		m.open.Push(int(priority), int32(len(m.steps)))
		m.steps = append(m.steps, macroStep{Action: pushing.Action{At: box, Dir: d}, previous: previous, moves: last.moves + 1})
	}
}

func (m *macros) planUpTo(id int32) pushing.Plan {
	var plan pushing.Plan
	for ; id >= 0; id = m.steps[id].previous {
		plan = append(plan, m.steps[id].Action)
	}
	slices.Reverse(plan)
	return plan
}
