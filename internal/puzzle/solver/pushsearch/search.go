// Package pushsearch solves a board without ghosts. Its moves are pushes, and walking is
// free. It tries every single push in the end, so running out of them is a proof.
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

// Solve lets the tactics take turns.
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

// searcher is the search of one tactic.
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
	// A node from which a needed hole was filled is seldom worth more, and waits among the passed.
	waiting, deferred                  classes
	turn                               int
	edgeCount                          int
	leastLeft                          int // Holes and goals, in any node so far.
	key                                []byte
	pushes                             []pushing.Action
	order                              []int64
	edgeBuffer, plainEdges, macroEdges []edge
}

type node struct {
	parent    int32 // -1 for the root.
	from      edge
	player    pushing.Cell
	weight    int32        // The cost of the edges that led here.
	cluster   pushing.Cell // The middle of the cluster being worked on.
	abandoned int16        // How many clusters were left unfinished.
	lost      bool
	edges     []edge // Those not yet tried; nil before its first turn.
}

// turnsPerDeferred is how many turns there are to each one for the passed nodes.
const turnsPerDeferred = 16

func newSearcher(b *search.Budget, d *deadlock.Detector, root *pushing.Board, t strategy) *searcher {
	return &searcher{
		budget: b, strategy: t, deadlocks: d, account: b.Account(), macros: &macros{tried: pushing.NewSet(4 * root.Len())},
		corrals: deadlock.NewCorrals(d), rooms: root.AllWalls(),
		root: root, board: root.Clone(), seen: search.NewTable(), leastLeft: pushing.Far,
	}
}

func (s *searcher) full() bool {
	const perNode, perEdge, perCell = 80, 16, 70
	return !s.account.Report(s.seen.Memory() + perNode*cap(s.nodes) + perEdge*s.edgeCount + perCell*s.root.Len())
}

// takeTurn runs the search for as long as it gets nearer to a win.
func (s *searcher) takeTurn() (plan pushing.Plan, result search.Solvability) {
	for {
		before := s.leastLeft
		s.budget.Within(search.StatesPerTurn, func() { plan, result = s.run() })
		if result != search.Unknown || s.leastLeft == before {
			return plan, result
		}
	}
}

// run can be called again after Unknown, to go on.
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

func (s *searcher) tryNextEdge(from *classes, c class, id int32) (e edge, wins bool) {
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
	n := node{parent: id, from: e, weight: parent.weight + int32(e.cost%abandonCost), cluster: parent.cluster, abandoned: parent.abandoned}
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

// follow plays an edge, and returns what it did: nil if the box can't be sunk.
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

// visit files the position being worked on, unless it wins.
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
		n.player, n.lost = board.Player, c.spare < 0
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
	c := class{holes: relaxed.Holes, goals: board.GoalsLeft.Total(), spare: min(spare, relaxed.Usable(board.Boxes)-relaxed.Holes-lost), corrals: shut}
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

// planTo plays again the edges that led to a node, and then the last one.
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

// class sums up a position. No one measure of progress can be trusted, since the
// quickest way to fill a hole often ruins the rest, so classes take turns.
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

// classes holds nodes that wait to be expanded.
type classes struct {
	all          []*classQueue // The most promising first.
	turn, cursor int
	popped       int // Where in all the latest node came from. It usually goes back there.
}

type classQueue struct {
	class
	waiting search.Queue
	turns   int
}

func (cs *classes) push(c class, priority int, id int32) {
	i, found := cs.popped, true
	if i >= len(cs.all) || cs.all[i].class != c {
		i, found = slices.BinarySearchFunc(cs.all, c, func(q *classQueue, c class) int { return q.compare(c) })
	}
	if !found {
		cs.all = slices.Insert(cs.all, i, &classQueue{class: c})
	}
	cs.all[i].waiting.Push(priority, id)
}

// headStart is how many turns in a row a class gets when it is the most promising.
// That is all that an easy map needs.
const headStart = 24

// pop returns a node of the class whose turn it is. Every other turn goes round them
// all. Of the rest, each class gets twice as many as the next most promising.
func (cs *classes) pop() (c class, id int32, ok bool) {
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
			cs.popped = i
			q.turns++
			_, id = q.waiting.Pop()
			return q.class, id, true
		}
		cs.all = slices.Delete(cs.all, i, i+1)
	}
	return c, 0, false
}
