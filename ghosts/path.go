package ghosts

import (
	"math"
	"sync"

	"pacmaze/levels"
)

// Toward returns the first step of a shortest way to target, found with A*.
// Among equally short ways it follows the tie order. With no way, it heads for
// the reachable cell nearest the target, and returns None once it is there.
func (v View) Toward(target levels.Cell) levels.Dir {
	if v.At == target {
		return levels.None
	}
	if only := v.Options.First(); v.Options.Without(only) == 0 && v.canGetNearer(target) {
		return only // There is one option, and a search would not choose to wait.
	}
	if first, known := v.fields.firstStep(v, target); known {
		return first
	}
	s, _ := searches.Get().(*search)
	defer searches.Put(s)
	s.begin(v, target)
	s.explore(v.Options)
	// If the target can be approached only by turning back, which the ghost may not do, it keeps moving forwards.
	onward := s.best
	if behind := v.Exits(v.At) &^ v.Options; onward.gap > s.leastGap && behind != 0 {
		s.explore(behind)
		if s.best.gap < onward.gap {
			return v.Options.First()
		}
	}
	return onward.first
}

func (v View) canGetNearer(target levels.Cell) bool {
	for _, d := range levels.Dirs() {
		if to, open := v.Step(v.At, d); open && to.Distance(target) < v.At.Distance(target) {
			return true
		}
	}
	return false
}

// searches reuses memory, or every step would allocate an array as large as the board.
var searches = sync.Pool{New: func() any { return new(search) }}

// A cost packs a path's length and its first direction. Equally long paths then sort in the tie order of their first
// steps.
type cost int32

const (
	costPerStep cost = 4
	noCost      cost = math.MaxInt32
)

func (c cost) first() levels.Dir { return levels.Dir(c%costPerStep) + levels.Up }

type node struct {
	x, y int16
	cost cost
}

// queueBuckets is the size of the circular priority queue. It is enough because one step raises length plus estimate
// by two steps at most.
const queueBuckets = 16

type search struct {
	maze   Maze
	from   levels.Cell
	target levels.Cell
	costs  []cost               // The cheapest way found to each cell.
	queue  [queueBuckets][]node // By priority, modulo queueBuckets.
	queued int
	// leastGap is how near the target the ghost can get at best.
	leastGap int
	best     struct {
		gap   int // Columns plus rows to the target.
		cost  cost
		first levels.Dir
	}
}

func (s *search) begin(v View, target levels.Cell) {
	s.maze = v.Maze
	s.from, s.target = v.At, target
	area := v.size.Area()
	if cap(s.costs) < area {
		s.costs = make([]cost, area)
	}
	s.costs = s.costs[:area]
	s.costs[0] = noCost
	for filled := 1; filled < area; filled *= 2 { // Copying is faster than setting each cell.
		copy(s.costs[filled:], s.costs[:filled])
	}
	s.costs[v.size.Index(v.At)] = 0
	for _, cell := range v.taken {
		s.costs[v.size.Index(cell)] = 0
	}
	s.leastGap = 0
	if field := v.fields.existing(target); field != nil {
		s.leastGap = field[v.size.Index(v.At)].gap()
	} else if area > largeBoard {
		s.leastGap = v.leastGap(target)
	}
	s.best.gap, s.best.cost, s.best.first = v.At.Distance(target), 0, levels.None
}

// explore follows the ways that start with one of the given steps, until it
// can get no nearer to the target.
func (s *search) explore(firstSteps levels.DirSet) {
	for i := range s.queue {
		s.queue[i] = s.queue[i][:0]
	}
	s.queued = 0
	for _, d := range levels.Dirs() {
		if firstSteps.Has(d) {
			s.step(s.from, d, costPerStep+cost(d-levels.Up))
		}
	}
	for priority := s.estimate(s.from); s.queued > 0 && !s.settled(priority); {
		bucket := &s.queue[uint(priority)%queueBuckets]
		if len(*bucket) == 0 {
			priority++
			continue
		}
		// Taking the newest node prefers, at one priority, the path that has come furthest.
		n := (*bucket)[len(*bucket)-1]
		*bucket = (*bucket)[:len(*bucket)-1]
		s.queued--
		cell := levels.Cell{X: int(n.x), Y: int(n.y)}
		if n.cost > s.costs[s.maze.size.Index(cell)] {
			continue
		}
		if gap := cell.Distance(s.target); gap < s.best.gap || gap == s.best.gap && n.cost < s.best.cost {
			s.best.gap, s.best.cost, s.best.first = gap, n.cost, n.cost.first()
		}
		for _, d := range levels.Dirs() {
			s.step(cell, d, n.cost+costPerStep)
		}
	}
}

// settled reports whether the search can stop: no queued path of this priority or more can beat the best so far.
func (s *search) settled(priority cost) bool {
	return s.best.gap == s.leastGap && priority >= s.best.cost+cost(s.leastGap)*costPerStep
}

// step queues the cell that a step leads to, unless it is shut or a cheaper way to it is known.
func (s *search) step(from levels.Cell, d levels.Dir, total cost) {
	to := from.Add(d)
	if !s.maze.size.Contains(to) {
		var open bool
		if to, open = s.maze.size.Next(from, d, s.maze.tunnels); !open {
			return
		}
	}
	i := s.maze.size.Index(to)
	if total >= s.costs[i] || !s.maze.tiles[i].AdmitsGhost(d) {
		return
	}
	s.costs[i] = total
	bucket := &s.queue[uint(total+s.estimate(to))%queueBuckets]
	*bucket = append(*bucket, node{int16(to.X), int16(to.Y), total})
	s.queued++
}

// estimate never exceeds the real cost, even where a tunnel is the short way.
func (s *search) estimate(from levels.Cell) cost {
	dx, dy := max(from.X-s.target.X, s.target.X-from.X), max(from.Y-s.target.Y, s.target.Y-from.Y)
	if s.maze.tunnels {
		dx, dy = min(dx, s.maze.size.Width-dx), min(dy, s.maze.size.Height-dy)
	}
	return cost(dx+dy) * costPerStep
}
