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
		return only // In a corridor, a search could only tell it to wait.
	}
	if first, known := v.atlas.consult(v, target); known {
		return first
	}
	s, _ := searches.Get().(*search)
	defer searches.Put(s)
	s.begin(v, target)
	s.explore(v.Options)
	// A ghost that may not turn back runs on even if the only way lies behind it.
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

// searches spares each step the allocation of an array as large as the board.
var searches = sync.Pool{New: func() any { return new(search) }}

// A cost orders ways by their length and then by their first step, so that the
// search itself breaks ties.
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

// ring is how far ahead of the lowest priority a node can be queued: a step
// raises length plus estimate by two at most.
const ring = 16

type search struct {
	maze   Maze
	from   levels.Cell
	target levels.Cell
	costs  []cost       // The cheapest way found to each cell.
	queue  [ring][]node // By priority, modulo ring.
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
	s.maze, s.from, s.target = v.Maze, v.At, target
	area := v.size.Area()
	if cap(s.costs) < area {
		s.costs = make([]cost, area)
	}
	s.costs = s.costs[:area]
	s.costs[0] = noCost
	for filled := 1; filled < area; filled *= 2 {
		copy(s.costs[filled:], s.costs[:filled])
	}
	s.costs[v.size.Index(v.At)] = 0
	for _, cell := range v.taken {
		s.costs[v.size.Index(cell)] = 0
	}
	s.leastGap = 0
	if field := v.atlas.drawn(target); field != nil {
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
		bucket := &s.queue[uint(priority)%ring]
		if len(*bucket) == 0 {
			priority++
			continue
		}
		// Last in, first out: among equals, the way that has come furthest.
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
		s.expand(cell, n.cost+costPerStep)
	}
}

// settled reports whether nothing at this priority or above can beat the best cell so far.
func (s *search) settled(priority cost) bool {
	return s.best.gap == s.leastGap && priority >= s.best.cost+cost(s.leastGap)*costPerStep
}

// expand is the hot loop. Most neighbours have been reached already, which the
// index alone can tell wherever there is no edge to think of.
func (s *search) expand(cell levels.Cell, total cost) {
	size := s.maze.size
	i := size.Index(cell)
	if cell.Y == 0 || total < s.costs[i-size.Width] {
		s.step(cell, levels.Up, total)
	}
	if cell.X == 0 || total < s.costs[i-1] {
		s.step(cell, levels.Left, total)
	}
	if cell.Y == size.Height-1 || total < s.costs[i+size.Width] {
		s.step(cell, levels.Down, total)
	}
	if cell.X == size.Width-1 || total < s.costs[i+1] {
		s.step(cell, levels.Right, total)
	}
}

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
	bucket := &s.queue[uint(total+s.estimate(to))%ring]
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
