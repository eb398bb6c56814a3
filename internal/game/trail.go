package game

import (
	"iter"
	"math/rand/v2"
	"slices"

	"pacmaze/levels"
)

// A side is a half of the maze. The middle column is in neither, and holds no trail.
type side int

const (
	leftHalf side = iota
	rightHalf
	middle
)

func (b *board) sideOf(c levels.Cell) side {
	switch mirrored := b.size.Width - 1 - c.X; {
	case c.X < mirrored:
		return leftHalf
	case c.X > mirrored:
		return rightHalf
	}
	return middle
}

func (h side) other() side { return rightHalf - h }

// A trail is one line of pellets in BLITZ. Its first cell, the head, has no pellet: the fruit that clearing the
// other half earns appears there.
type trail struct {
	line   []levels.Cell // The head, and then the pellets.
	powers int           // How many of them are power pellets.
}

// tile returns the trail's i-th pellet. The power pellets are evenly spaced among them.
func (t trail) tile(i int) levels.Tile {
	for power := range t.powers {
		if i == len(t.line)*(2*power+1)/(2*t.powers) {
			return levels.PowerPellet
		}
	}
	return levels.Pellet
}

// sideProgress is how far one half of the maze has got through its trails.
type sideProgress struct {
	laid    int           // How many trails so far.
	line    []levels.Cell // The cells of the latest trail.
	since   int           // The tick at which it was laid.
	pellets int           // Its pellets that are not eaten yet.
}

func (s *State) layTrail(in side) {
	trails, h := s.board.trails[in], &s.Blitz.halves[in]
	if len(trails) == 0 {
		return
	}
	t := trails[h.laid%len(trails)]
	h.laid++
	h.line = t.line
	h.since = s.Ticks
	for i, cell := range t.line[1:] {
		if s.Tile(cell) == levels.Floor { // A fruit may still be waiting there.
			s.setTile(cell, t.tile(i))
			h.pellets++
			s.Pellets++
		}
	}
	s.report(Event{Kind: TrailLaid, At: t.line[0]})
}

// updateTrails makes the player cross the maze again and again: clearing one half puts a fruit in the other, and
// eating that fruit lays a new trail in the cleared half.
func (s *State) updateTrails(eaten levels.Tile) {
	in := s.board.sideOf(s.Player)
	if in == middle {
		return
	}
	here, there := &s.Blitz.halves[in], &s.Blitz.halves[in.other()]
	if eaten == levels.Fruit {
		s.layTrail(in.other())
		return
	}
	here.pellets--
	if here.pellets == 0 && there.laid > 0 {
		s.setTile(there.line[0], levels.Fruit)
		s.report(Event{Kind: FruitAppeared, At: there.line[0], Tile: levels.Fruit})
	}
}

// Trails yields the latest trail of each half as it was laid, head first, and its age in steps.
func (s *State) Trails() iter.Seq2[[]levels.Cell, int] {
	return func(yield func([]levels.Cell, int) bool) {
		for _, h := range s.Blitz.halves {
			if !yield(h.line, s.Ticks-h.since) {
				return
			}
		}
	}
}

// TrailsLaid returns how many trails have been laid in both halves together.
func (b *Blitz) TrailsLaid() int { return b.halves[leftHalf].laid + b.halves[rightHalf].laid }

const (
	// Lengths in pellets. The shortest is 21 so that 20 remain if a fruit is waiting on one of its cells.
	shortestTrail, longestTrail = 21, 35
	// deepestHead is the most steps that a trail may begin from the other half.
	deepestHead = 6
	// trailTries is how many random walks are tried for each trail.
	trailTries = 24
)

// powerPelletsByTrail is how many power pellets each successive trail of a half has; then the list repeats. Trails
// with power pellets follow one another, so that a chain of ghosts can be kept up through them.
var powerPelletsByTrail = [...]int{0, 1, 0, 1, 2, 0, 0, 1, 2, 1, 0, 0, 2, 2, 1, 0}

// planTrails draws all of a half's trails before the game, so that they don't depend on how it is played. A maze
// with no room for a trail gets none.
func (b *board) planTrails(in side) (trails []trail) {
	p := trailPlanner{b, in, rand.New(rand.NewPCG(b.seed, uint64(in))), b.depths(in)}
	var heads []levels.Cell
	for _, cell := range b.level.Find(levels.Pellet) {
		if p.canHoldTrail(cell) && p.depthOf(cell) <= deepestHead {
			heads = append(heads, cell)
		}
	}
	for round := 0; round < len(powerPelletsByTrail) && len(heads) > 0; round++ {
		var best []levels.Cell
		length := shortestTrail + p.random.IntN(longestTrail-shortestTrail+1)
		for range trailTries {
			line := p.walk(heads[p.random.IntN(len(heads))], length)
			if line != nil && (best == nil || p.stepsToCross(line) < p.stepsToCross(best)) {
				best = line
			}
		}
		if best != nil {
			trails = append(trails, trail{best, powerPelletsByTrail[round]})
		}
	}
	return trails
}

type trailPlanner struct {
	*board
	side   side
	random *rand.Rand
	depth  []int // By cell: the steps to the other half, or 0 if there is no way.
}

func (p trailPlanner) depthOf(c levels.Cell) int { return p.depth[p.size.Index(c)] }

func (p trailPlanner) canHoldTrail(c levels.Cell) bool {
	return p.level.Tile(c) == levels.Pellet && p.sideOf(c) == p.side && p.depthOf(c) > 0
}

// stepsToCross returns the steps from a line's end to the other half. They have nothing to eat, so fewer is better.
func (p trailPlanner) stepsToCross(line []levels.Cell) int { return p.depthOf(line[len(line)-1]) }

// walk returns a random line of pellet cells that starts at head, or nil if it gets stuck. The line never touches
// itself, so a player can always see which way it goes on.
func (p trailPlanner) walk(head levels.Cell, length int) []levels.Cell {
	line := append(make([]levels.Cell, 0, length+1), head)
	for len(line) <= length {
		last, ways := len(line)-1, make([]levels.Cell, 0, 4)
		for _, d := range levels.Dirs() {
			to := line[last].Add(d)
			if p.canHoldTrail(to) && !slices.ContainsFunc(line[:last], func(c levels.Cell) bool { return c.Distance(to) <= 1 }) {
				ways = append(ways, to)
			}
		}
		if len(ways) == 0 {
			return nil
		}
		line = append(line, ways[p.random.IntN(len(ways))])
	}
	return line
}

// depths returns, for each cell, the steps to the nearest cell of the other half, also through tunnels.
func (b *board) depths(in side) []int {
	depth, unseen := make([]int, b.size.Area()), b.level.Reachable(b.start)
	var queue []levels.Cell
	for cell := range b.level.Cells() {
		if i := b.size.Index(cell); unseen[i] && b.sideOf(cell) == in.other() {
			unseen[i] = false
			queue = append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			if to, ok := b.level.Next(queue[0], d); ok && unseen[b.size.Index(to)] {
				unseen[b.size.Index(to)] = false
				queue = append(queue, to)
				depth[b.size.Index(to)] = depth[b.size.Index(queue[0])] + 1
			}
		}
	}
	return depth
}
