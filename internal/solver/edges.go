package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// edge is a way on from a position: a push, a walk to a goal, or a push and all
// those that take the same box on into a hole.
type edge struct {
	at   cell
	dir  levels.Dir
	sink aim
	cost uint16
}

func (e edge) first() act { return act{e.at, e.dir} }

// leaves returns where a single push leaves its box, and for other edges no cell of the board.
func (e edge) leaves(g *grid) cell {
	if e.dir == levels.None || e.sink != noHole {
		return g.outside
	}
	return g.ahead(e.at, e.dir)
}

// aim says into which holes an edge takes its box.
type aim uint8

const (
	noHole aim = iota
	neededHole
	otherHole
)

func (a aim) pushes(o *outlook) []int32 {
	if a == neededHole {
		return o.pushes
	}
	return o.others
}

// tactic is an order in which to try things. Each is quick on maps where the others are lost.
type tactic struct {
	sameBox, opening int // What it costs to push the last box again, and one that shuts a room.
	perRank          int // Added for each box that is nearer to a hole.
	byHiddenSides    bool
	byClusters       bool
}

var tactics = []tactic{
	// Finish with one cluster of boxes before the next, so that the work on many adds up and doesn't multiply.
	{sameBox: 2, opening: 3, byClusters: true},
	// Make as much of the board walkable as can be.
	{sameBox: 1, opening: 2, byHiddenSides: true},
	// Start with the boxes nearest the holes, which are in the way of all the others.
	{sameBox: 4, opening: 4, perRank: 2},
}

const (
	otherBoxCost  = 4
	mostRanks     = 32
	clusterRadius = 7
	// strayCost marks the edges that leave a cluster unfinished, and puts them last.
	strayCost = 1000
)

// edges lists the ways on from a node that is loaded, cheapest first.
func (s *boxSearch) edges(node *boxNode) []edge {
	p, r := s.work, s.region
	r.find(p.tiles, p.player, nil)
	o := s.judge.outlook(p)
	edges := s.pushEdges(node.from, o)
	if s.tactic.byClusters && slices.ContainsFunc(p.boxes, func(box cell) bool { return o.pushes[box] < far && s.inCluster(node, box) }) {
		for i, e := range edges {
			if !s.inCluster(node, e.at) {
				edges[i].cost += strayCost
			}
		}
	}
	for _, goal := range r.goalsBeyondDoors(p) {
		edges = append(edges, edge{at: goal, cost: 1})
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.cost, b.cost) })
	return edges
}

func (s *boxSearch) inCluster(node *boxNode, box cell) bool {
	size := s.root.size
	return node.focus != s.root.outside && size.Cell(int(node.focus)).Distance(size.Cell(int(box))) <= clusterRadius
}

func (s *boxSearch) pushEdges(last edge, o *outlook) []edge {
	p, r := s.work, s.region
	ranking := make([]int32, len(p.boxes))
	for i, box := range p.boxes {
		ranking[i] = o.steps[box]
	}
	slices.Sort(ranking)
	var edges, sinks []edge
	for _, box := range p.boxes {
		for d := levels.Up; d <= levels.Right; d++ {
			stand, to := p.behind(box, d), p.ahead(box, d)
			if !r.reached.has(stand) || !p.canPush(box, d) {
				continue
			}
			walk := bits.Len32(uint32(r.steps[stand] / 8))
			if last.leaves(p.grid) == box { // The edges of the node before have tried to sink it.
				edges = append(edges, edge{box, d, noHole, uint16(s.tactic.sameBox + walk)})
				continue
			}
			rank, _ := slices.BinarySearch(ranking, o.steps[box])
			edges = append(edges, edge{box, d, noHole, uint16(s.changeCost(box, rank) + walk)})
			if o.pushes[to] < far {
				sinks = append(sinks, edge{box, d, neededHole, 0})
			}
			if o.others != nil && o.others[to] < far {
				edges = append(edges, edge{box, d, otherHole, otherBoxCost})
			}
		}
	}
	length := func(e edge) int32 { return r.steps[p.behind(e.at, e.dir)] + 2*o.pushes[p.ahead(e.at, e.dir)] }
	slices.SortStableFunc(sinks, func(a, b edge) int { return cmp.Compare(length(a), length(b)) })
	for i := range sinks {
		sinks[i].cost = uint16(bits.Len(uint(i / 2)))
	}
	return slices.Concat(sinks, edges)
}

// changeCost is what it costs to turn to another box.
func (s *boxSearch) changeCost(box cell, rank int) int {
	cost := otherBoxCost
	if s.region.bordersShutRoom(s.work, box) {
		cost = s.tactic.opening
	}
	return cost + s.tactic.perRank*min(rank, mostRanks)
}
