// Package pushsearch solves a board without ghosts. Its moves are pushes; walking is free, and every goal that the
// player can come back from is collected at once.
//
// Solve runs one best-first search for each of three strategies, in turns. A search keeps its nodes in classes, which
// also take turns, and tries one edge of a node at a time. Some edges are macro moves, which take a box all the way
// into a hole. Every single push is tried in the end, so running out of them proves that there is no solution.
package pushsearch

import (
	"cmp"
	"math/bits"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Solve returns a plan that wins from root. It lets the strategies take turns until one has an answer or none can go
// on.
func Solve(b *search.Budget, d *deadlock.Detector, root *pushing.Board) (plan pushing.Plan, result search.Solvability) {
	var searches []*searcher
	defer func() {
		for _, s := range searches {
			s.account.Close()
		}
	}()
	for spent := -1; spent < b.Spent(); {
		spent = b.Spent()
		for i, t := range strategies {
			if i == len(searches) {
				searches = append(searches, newSearcher(b, d, root, t))
			}
			if plan, result = searches[i].takeTurn(); result != search.Unknown || b.Exhausted() {
				return plan, result
			}
		}
	}
	return nil, search.Unknown
}

// searcher is the search of one strategy.
type searcher struct {
	budget    *search.Budget
	strategy  strategy
	deadlocks *deadlock.Detector
	account   *search.Account
	macros    *macros
	corrals   *deadlock.Corrals
	rooms     pushing.Terrain

	root, board *pushing.Board
	seen        *search.Table
	nodes       []node // By their number in seen.
	// The nodes to expand. A node moves to deferred, which gets few turns, once one of its edges has filled a hole that
	// a win needs, because its other edges then seldom matter.
	waiting, deferred classQueues
	turn              int
	edgeCount         int // In all nodes, to estimate the memory.
	leastLeft         int // The fewest holes and goals left in any node so far.

	// Scratch memory.
	key                    []byte
	pushes                 []pushing.Action
	plainEdges, macroEdges []edge
}

type node struct {
	parent    int32 // -1 for the root.
	from      edge
	player    pushing.Cell
	weight    int32        // The cost of the edges that led here.
	cluster   pushing.Cell // The middle of the cluster of boxes being worked on.
	abandoned int16        // How many clusters were left unfinished.
	lost      bool
	edges     []edge // Those not yet tried; nil before its first turn.
}

// One turn in turnsPerDeferred goes to a deferred node.
const turnsPerDeferred = 16

func newSearcher(b *search.Budget, d *deadlock.Detector, root *pushing.Board, t strategy) *searcher {
	return &searcher{
		budget: b, strategy: t, deadlocks: d, account: b.Account(),
		macros: &macros{tried: pushing.NewSet(4 * root.Len())}, corrals: deadlock.NewCorrals(d), rooms: root.AllWalls(),
		root: root, board: root.Clone(), seen: search.NewTable(), leastLeft: pushing.Far,
	}
}

func (s *searcher) full() bool {
	const perNode, perEdge, perCell = 80, 16, 70
	return !s.account.Report(s.seen.Memory() + perNode*cap(s.nodes) + perEdge*s.edgeCount + perCell*s.root.Len())
}

// takeTurn runs the search for one turn, and for more as long as each leaves fewer holes and goals than any before.
func (s *searcher) takeTurn() (plan pushing.Plan, result search.Solvability) {
	for {
		before := s.leastLeft
		s.budget.Within(search.StatesPerTurn, func() { plan, result = s.run() })
		if result != search.Unknown || s.leastLeft == before {
			return plan, result
		}
	}
}

// run searches until it has an answer or the budget is exhausted. After Unknown it can be called again, and goes on.
func (s *searcher) run() (pushing.Plan, search.Solvability) {
	if len(s.nodes) == 0 {
		if _, wins := s.visit(node{parent: -1, cluster: s.root.Outside}); wins {
			return s.planTo(-1, edge{})
		}
	}
	for len(s.waiting.all)+len(s.deferred.all) > 0 {
		if s.full() || !s.budget.Spend() {
			return nil, search.Unknown
		}
		from := &s.waiting
		s.turn++
		if len(from.all) == 0 || s.turn%turnsPerDeferred == 0 {
			from = &s.deferred
		}
		if c, id, ok := from.pop(); ok {
			if last, wins := s.tryNextEdge(from, c, id); wins {
				return s.planTo(id, last)
			}
		}
	}
	return nil, search.Unsolvable
}

// tryNextEdge follows the cheapest untried edge of a node, and queues the node again if it has more.
func (s *searcher) tryNextEdge(from *classQueues, c class, id int32) (e edge, wins bool) {
	s.load(id)
	n := s.nodes[id]
	if n.edges == nil {
		n.edges = s.edges(&n)
		s.edgeCount += len(n.edges)
	}
	if len(n.edges) == 0 {
		return e, false
	}
	e, rest := n.edges[0], n.edges[1:]
	if s.follow(e) != nil {
		child, wins := s.visit(s.child(id, e))
		if wins {
			return e, true
		}
		if e.hole == neededHole && !s.nodes[child].lost {
			from = &s.deferred
		}
	}
	s.nodes[id].edges = rest
	if len(rest) > 0 {
		if e.cost < abandonCost && rest[0].cost >= abandonCost {
			c.abandoned++
		}
		from.push(c, int(n.weight)+int(rest[0].cost%abandonCost), id)
	}
	return e, false
}

func (s *searcher) child(id int32, e edge) node {
	parent := &s.nodes[id]
	n := node{parent: id, from: e, cluster: parent.cluster, abandoned: parent.abandoned}
	n.weight = parent.weight + int32(e.cost%abandonCost)
	if e.cost >= abandonCost {
		n.abandoned++
	}
	if e.Dir != levels.None && !s.inCluster(parent, e.At) {
		n.cluster = e.At
	}
	return n
}

func (s *searcher) load(id int32) {
	s.board.Restore(s.root, s.seen.Key(id))
	s.board.Player = s.nodes[id].player
}

// follow plays an edge on the board, and returns its actions. It returns nil if a macro move finds no way into a hole.
func (s *searcher) follow(e edge) pushing.Plan {
	board, plan := s.board, pushing.Plan{e.Action}
	if e.Dir == levels.None {
		board.Player = e.At
		return plan
	}
	if e.hole != noHole {
		plan = s.macros.intoHole(board, e.Action, e.hole.distances(s.deadlocks.Relax(board)))
	}
	for _, a := range plan {
		board.Push(a.At, a.Dir)
	}
	return plan
}

// visit collects the safe goals on the board and, unless that wins, returns the number of the position. If the
// position is new, n becomes its node.
func (s *searcher) visit(n node) (id int32, wins bool) {
	board := s.board
	if board.CollectSafeGoals() {
		return 0, true
	}
	s.key = board.AppendKey(s.key[:0], board.Returnable.First())
	id, fresh := s.seen.Add(s.key)
	if fresh {
		c := s.classify()
		c.abandoned = int(n.abandoned)
		n.player = board.Player
		n.lost = c.spare < 0
		s.nodes = append(s.nodes, n)
		if !n.lost {
			s.leastLeft = min(s.leastLeft, c.holes+c.goals)
			s.waiting.push(c, int(n.weight), id)
		}
	}
	return id, false
}

func (s *searcher) classify() class {
	board := s.board
	spare, relaxed := s.deadlocks.SpareBoxes(board)
	if spare < 0 {
		return class{spare: spare}
	}
	shut, lost := s.corrals.Count(board, relaxed)
	spare = min(spare, relaxed.Usable(board.Boxes)-relaxed.Holes-lost)
	c := class{holes: relaxed.Holes, goals: board.GoalsLeft.Total(), spare: spare, corrals: shut}
	if s.strategy.byHiddenSides {
		c.hidden = hiddenSides(board, relaxed)
	}
	return c
}

// hiddenSides counts the sides of usable boxes that the player can't get at.
func hiddenSides(board *pushing.Board, relaxed *deadlock.Relaxation) int {
	count := 0
	for _, box := range board.Boxes {
		for _, c := range &board.Neighbours[box] {
			if relaxed.Pushes[box] < pushing.Far && !board.Reached.Has(c) && pushing.EverStandsOn(board.Ground[c]) {
				count++
			}
		}
	}
	return count
}

// planTo returns the plan that leads to a node and on along one last edge. Nodes don't keep their actions, so it plays
// each edge again.
func (s *searcher) planTo(id int32, last edge) (pushing.Plan, search.Solvability) {
	var stretches []pushing.Plan
	for ; id >= 0; id, last = s.nodes[id].parent, s.nodes[id].from {
		if s.budget.Cancelled() {
			return nil, search.Unknown
		}
		s.load(id)
		pushes := s.follow(last)
		stretches = append(stretches, append(pushes, s.board.OrderSafeGoals()...))
	}
	s.board.CopyFrom(s.root)
	stretches = append(stretches, s.board.OrderSafeGoals())
	slices.Reverse(stretches)
	return slices.Concat(stretches...), search.Solved
}

// class is the features of a position by which nodes are grouped. No one measure of progress can be trusted, since the
// quickest way to fill a hole often ruins the rest, so the classes take turns.
type class struct {
	abandoned    int // Clusters of boxes left unfinished on the way.
	holes, goals int // Still to fill and to collect.
	spare        int // Usable boxes beyond those that the holes need.
	corrals      int // Rooms that boxes shut the player out of.
	hidden       int // Sides of boxes that he can't get at.
}

func (c class) compare(other class) int {
	return cmp.Or(c.abandoned-other.abandoned, c.holes-other.holes, c.goals-other.goals,
		other.spare-c.spare, c.corrals-other.corrals, c.hidden-other.hidden)
}

// classQueues holds the nodes that wait to be expanded, in one priority queue for each class.
type classQueues struct {
	all          []*classQueue // The most promising first.
	turn, cursor int
}

type classQueue struct {
	class
	waiting search.Queue
	turns   int
}

func (cs *classQueues) push(c class, priority int, id int32) {
	i, found := slices.BinarySearchFunc(cs.all, c, func(q *classQueue, c class) int { return q.compare(c) })
	if !found {
		cs.all = slices.Insert(cs.all, i, &classQueue{class: c})
	}
	cs.all[i].waiting.Push(priority, id)
}

// headStart is how many turns in a row a new class gets if it is the most promising. An easy map needs no others.
const headStart = 24

// pop returns a node of the class whose turn it is. Odd turns go to all classes in rotation. Of the even turns, the
// most promising class gets half, the next a quarter, and so on.
func (cs *classQueues) pop() (c class, id int32, ok bool) {
	for len(cs.all) > 0 {
		i := 0
		switch {
		case cs.all[0].turns < headStart:
		case cs.turn%2 == 0:
			i = bits.TrailingZeros(uint(cs.turn/2)) % len(cs.all)
		default:
			cs.cursor = (cs.cursor + 1) % len(cs.all)
			i = cs.cursor
		}
		if q := cs.all[i]; len(q.waiting) > 0 {
			cs.turn++
			q.turns++
			_, id = q.waiting.Pop()
			return q.class, id, true
		}
		cs.all = slices.Delete(cs.all, i, i+1)
	}
	return c, 0, false
}
