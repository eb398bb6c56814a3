package solver

import (
	"slices"

	"pacmaze/levels"
)

// solveBoxes solves a position without ghosts, with the tactics taking turns.
func solveBoxes(b *budget, j *judge, root *position) (acts plan, result Result) {
	var searches []*boxSearch
	for spent := -1; spent < b.spent; {
		spent = b.spent
		for i, t := range tactics {
			if i == len(searches) {
				searches = append(searches, newBoxSearch(b, j, root, t))
			}
			if acts, result = searches[i].takeTurn(); result != Unknown || b.exhausted() {
				return acts, result
			}
		}
	}
	return nil, Unknown
}

// boxSearch is a search whose moves are pushes, and in which walking is free. It
// tries every single push in the end, so running out of them is a proof.
type boxSearch struct {
	budget  *budget
	tactic  tactic
	judge   *judge
	region  *region
	sinker  *sinker
	corrals *corrals

	root, work *position
	seen       *table
	nodes      []boxNode // By their number in seen.
	// A node from which a needed hole was filled is seldom worth more, and waits among the passed.
	waiting, passed classes
	turn            int
	edgeCount       int
	leastLeft       int // Holes and goals, in any node so far.
	key             []byte
}

type boxNode struct {
	parent int32 // -1 for the root.
	from   edge
	player cell
	weight int32 // The cost of the edges that led here.
	focus  cell  // The middle of the cluster being worked on.
	strays int16 // How many clusters were left unfinished.
	lost   bool
	edges  []edge // Those not yet tried; nil before its first turn.
}

// passedCut is how many turns there are to each one for the passed nodes.
const passedCut = 16

func newBoxSearch(b *budget, j *judge, root *position, t tactic) *boxSearch {
	return &boxSearch{
		budget: b, tactic: t, judge: j, region: newRegion(root.grid), sinker: newSinker(root.grid), corrals: newCorrals(j),
		root: root, work: root.clone(), seen: newTable(), leastLeft: far,
	}
}

func (s *boxSearch) full() bool {
	return s.seen.memory()+64*len(s.nodes)+8*s.edgeCount > 2*searchMemory/len(tactics)
}

// takeTurn runs the search for as long as it gets nearer to a win.
func (s *boxSearch) takeTurn() (acts plan, result Result) {
	for {
		before := s.leastLeft
		s.budget.within(sliceStates, func() { acts, result = s.run() })
		if result != Unknown || s.leastLeft == before {
			return acts, result
		}
	}
}

// run can be called again after Unknown, to go on.
func (s *boxSearch) run() (plan, Result) {
	if len(s.nodes) == 0 {
		if _, wins := s.visit(boxNode{parent: -1, focus: s.root.outside}); wins {
			return s.planTo(-1, edge{})
		}
	}
	for len(s.waiting.all)+len(s.passed.all) > 0 {
		if s.full() || !s.budget.spend() {
			return nil, Unknown
		}
		from := &s.waiting
		if s.turn++; len(from.all) == 0 || s.turn%passedCut == 0 {
			from = &s.passed
		}
		if c, id, ok := from.pop(); ok {
			if last, wins := s.tryNextEdge(from, c, id); wins {
				return s.planTo(id, last)
			}
		}
	}
	return nil, Unsolvable
}

func (s *boxSearch) tryNextEdge(from *classes, c class, id int32) (e edge, wins bool) {
	s.load(id)
	node := s.nodes[id]
	if node.edges == nil {
		node.edges = s.edges(&node)
		s.edgeCount += len(node.edges)
	}
	if len(node.edges) == 0 {
		return e, false
	}
	e, rest := node.edges[0], node.edges[1:]
	if s.follow(e) != nil {
		child, wins := s.visit(s.child(id, e))
		if wins {
			return e, true
		}
		if e.sink == neededHole && !s.nodes[child].lost {
			from = &s.passed
		}
	}
	if s.nodes[id].edges = rest; len(rest) > 0 {
		if e.cost < strayCost && rest[0].cost >= strayCost {
			c.strays++
		}
		from.push(c, int(node.weight)+int(rest[0].cost%strayCost), id)
	}
	return e, false
}

func (s *boxSearch) child(id int32, e edge) boxNode {
	parent := &s.nodes[id]
	node := boxNode{parent: id, from: e, weight: parent.weight + int32(e.cost%strayCost), focus: parent.focus, strays: parent.strays}
	if e.cost >= strayCost {
		node.strays++
	}
	if e.dir != levels.None && !s.inCluster(parent, e.at) {
		node.focus = e.at
	}
	return node
}

func (s *boxSearch) load(id int32) {
	s.work.restore(s.root, s.seen.key(id))
	s.work.player = s.nodes[id].player
}

// follow plays an edge, and returns what it did: nil if the box can't be sunk.
func (s *boxSearch) follow(e edge) []act {
	p, acts := s.work, []act{e.first()}
	if e.dir == levels.None {
		p.player = e.at
		return acts
	}
	if e.sink != noHole {
		acts = s.sinker.sink(p, e.first(), e.sink.pushes(s.judge.outlook(p)))
	}
	for _, a := range acts {
		p.push(a.at, a.dir)
	}
	return acts
}

// visit files the position being worked on, unless it wins.
func (s *boxSearch) visit(node boxNode) (id int32, wins bool) {
	p := s.work
	if s.region.sweep(p) {
		return 0, true
	}
	s.key = p.appendKey(s.key[:0], slices.Min(s.region.home))
	id, fresh := s.seen.add(s.key)
	if fresh {
		c := s.classify()
		c.strays = int(node.strays)
		node.player, node.lost = p.player, c.spare < 0
		if s.nodes = append(s.nodes, node); !node.lost {
			s.leastLeft = min(s.leastLeft, c.holes+c.goals)
			s.waiting.push(c, int(node.weight), id)
		}
	}
	return id, false
}

func (s *boxSearch) classify() class {
	p := s.work
	spare, o := s.judge.spare(p)
	if spare < 0 {
		return class{spare: spare}
	}
	shut, lost := s.corrals.count(p, s.region, o)
	c := class{holes: o.holes, goals: p.wants.left(), spare: min(spare, o.usable(p.boxes)-o.holes-lost), shut: shut}
	if s.tactic.byHiddenSides {
		c.hidden = s.region.hiddenSides(p, o)
	}
	return c
}
