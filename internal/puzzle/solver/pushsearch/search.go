// Package pushsearch solves a board without ghosts. Its moves are pushes, and walking is
// free. It tries every single push in the end, so running out of them is a proof.
package pushsearch

import (
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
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
