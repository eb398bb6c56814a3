package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// boxSearch solves a position without ghosts. Its moves are pushes, and walking is
// free. It tries every single push in the end, so running out of them is a proof.
type boxSearch struct {
	budget *budget
	judge  *judge
	region *region
	sinker *sinker

	root, work *position
	seen       *table
	nodes      []boxNode // By their number in seen.
	classes    classes
	edgeMemory int
	key        []byte
}

type boxNode struct {
	parent int32 // -1 for the root.
	from   edge
	player cell
	weight int32
	edges  []edge // Those not yet tried, cheapest first; nil before its first turn.
}

// edge is a way on from a node: a push, a walk to a goal, or a push and all
// those that take the same box on into a hole.
type edge struct {
	act
	sink bool
	cost int16
}

func newBoxSearch(b *budget, j *judge, root *position) *boxSearch {
	return &boxSearch{budget: b, judge: j, region: newRegion(root.grid), sinker: newSinker(root.grid), root: root, work: root.clone(), seen: newTable()}
}

func (s *boxSearch) memory() int { return s.seen.memory() + 64*len(s.nodes) + s.edgeMemory }

func (s *boxSearch) run() (plan, Result) {
	if s.visit(boxNode{parent: -1}) {
		return s.planTo(-1, edge{}), Solved
	}
	for {
		waiting := s.classes.next()
		if waiting == nil {
			return nil, Unsolvable
		}
		if s.memory() > searchMemory || !s.budget.spend() {
			return nil, Unknown
		}
		_, id := waiting.pop()
		s.load(id)
		node := &s.nodes[id]
		if node.edges == nil {
			node.edges = s.edges(node)
			s.edgeMemory += 12 * len(node.edges)
		}
		if len(node.edges) == 0 {
			continue
		}
		e := node.edges[0]
		if node.edges = node.edges[1:]; len(node.edges) > 0 {
			waiting.push(int(node.weight)+int(node.edges[0].cost), id)
		}
		if s.follow(e) != nil && s.visit(boxNode{parent: id, from: e, weight: node.weight + int32(e.cost)}) {
			return s.planTo(id, e), Solved
		}
	}
}

func (s *boxSearch) load(id int32) {
	s.work.restore(s.root, s.seen.key(id))
	s.work.player = s.nodes[id].player
}

// follow plays an edge, and returns what it did: nil if the box can't be sunk.
func (s *boxSearch) follow(e edge) []act {
	p, acts := s.work, []act{e.act}
	if e.dir == levels.None {
		p.player = e.at
		return acts
	}
	if e.sink {
		acts = s.sinker.sink(p, e.act, s.judge.outlook(p))
	}
	for _, a := range acts {
		p.push(a.at, a.dir)
	}
	return acts
}

// visit files the position being worked on, unless it wins.
func (s *boxSearch) visit(node boxNode) (wins bool) {
	p := s.work
	if s.region.sweep(p) {
		return true
	}
	s.key = p.appendKey(s.key[:0], slices.Min(s.region.home))
	id, fresh := s.seen.add(s.key)
	if !fresh {
		return false
	}
	node.player = p.player
	s.nodes = append(s.nodes, node)
	if o := s.judge.outlook(p); !o.hopeless(p) {
		c := class{holes: o.holes, goals: p.wants.left(), spare: o.usable(p) - o.holes, shut: s.region.shutRooms(p)}
		s.classes.queueOf(c).push(int(node.weight), id)
	}
	return false
}

// What edges cost. Staying with one box or near it, and opening a room, come first.
const (
	sameBoxCost  = 1
	openingCost  = 2
	otherBoxCost = 4
)

func (s *boxSearch) edges(node *boxNode) []edge {
	p, r := s.work, s.region
	r.find(p.tiles, p.player, nil)
	o := s.judge.outlook(p)
	var edges, sinks []edge
	for _, box := range p.boxes {
		same := node.from.dir != levels.None && !node.from.sink && box == p.ahead(node.from.at, node.from.dir)
		for d := levels.Up; d <= levels.Right; d++ {
			stand := p.behind(box, d)
			if !r.reached.has(stand) || !p.canPush(box, d) {
				continue
			}
			cost := otherBoxCost
			if same {
				cost = sameBoxCost
			} else if r.bordersShutRoom(p, box) {
				cost = openingCost
			}
			edges = append(edges, edge{act{box, d}, false, int16(cost + bits.Len32(uint32(r.steps[stand]/8)))})
			if !same && o.pushes[p.ahead(box, d)] < far {
				sinks = append(sinks, edge{act: act{box, d}, sink: true})
			}
		}
	}
	length := func(e edge) int32 { return r.steps[p.behind(e.at, e.dir)] + 2*o.pushes[p.ahead(e.at, e.dir)] }
	slices.SortStableFunc(sinks, func(a, b edge) int { return cmp.Compare(length(a), length(b)) })
	for i := range sinks {
		sinks[i].cost = int16(bits.Len(uint(i / 2)))
	}
	for _, goal := range r.goalsBeyondDoors(p) {
		sinks = append(sinks, edge{act: act{at: goal}, cost: openingCost})
	}
	edges = append(sinks, edges...)
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.cost, b.cost) })
	return slices.Clone(edges)
}

// planTo plays again the edges that led to a node, and then the last one.
func (s *boxSearch) planTo(id int32, last edge) plan {
	var stretches []plan
	for ; id >= 0; id, last = s.nodes[id].parent, s.nodes[id].from {
		s.load(id)
		acts := s.follow(last)
		stretches = append(stretches, append(acts, s.sweepingOrder()...))
	}
	s.work.copyFrom(s.root)
	stretches = append(stretches, s.sweepingOrder())
	slices.Reverse(stretches)
	return slices.Concat(stretches...)
}

// sweepingOrder spells a sweep out, always going on to the nearest goal.
func (s *boxSearch) sweepingOrder() plan {
	p, r := s.work, s.region
	r.survey(p)
	r.marked.empty()
	left := 0
	for _, c := range r.home {
		if isGoal(p.tiles[c]) {
			r.marked.add(c)
			left++
		}
	}
	acts := make(plan, left)
	for i := range acts {
		p.player, _ = r.find(p.tiles, p.player, r.marked.has)
		r.marked.remove(p.player)
		acts[i].at = p.player
	}
	return acts
}
