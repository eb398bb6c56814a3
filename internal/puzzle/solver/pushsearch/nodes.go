package pushsearch

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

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
