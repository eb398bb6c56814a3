package autopilot

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	never = 1 << 20
	// A way is an escape if it has this many safe steps: the most for a pilot who
	// is getting on, and fewer for one who has been kept from the pellets.
	mostCaution, leastCaution = 12, 3
	ticksPerNerve             = 6
	// sightRange is how far a ghost's threat is followed.
	sightRange = 24
	// riskyDetour is the cost, in steps, of a goal that a ghost could reach first.
	riskyDetour = 25
	// savePower keeps a power pellet for when no ghost is frightened.
	savePower = 8
	// ghostAppeal is how many steps further than a pellet an edible ghost may be.
	ghostAppeal = 4
)

// sighting is the ghosts as they were some ticks ago.
type sighting struct {
	ghosts []game.Ghost
	age    int
}

// threats knows how soon a dangerous ghost could be on each cell.
type threats struct {
	state   *game.State
	arrival []int
	prey    []levels.Cell
	horizon int // The safe steps that make an escape.
}

func newThreats(s *game.State, seen sighting, idleTicks int) threats {
	size := s.Level().Size()
	t := threats{state: s, arrival: slices.Repeat([]int{never}, size.Area())}
	t.horizon = max(mostCaution-idleTicks/ticksPerNerve, leastCaution)
	for _, ghost := range seen.ghosts {
		harmlessFor := 0
		if ghost.Edible {
			harmlessFor = s.Power
			if s.Player.Distance(ghost.At) < s.Power/2 {
				t.prey = append(t.prey, ghost.At)
			}
		}
		reach := func(cell levels.Cell, steps int) bool {
			i := size.Index(cell)
			t.arrival[i] = min(t.arrival[i], max(steps-seen.age+harmlessFor/2, harmlessFor))
			return steps < sightRange
		}
		reach(ghost.At, 0)
		// A ghost seldom turns back, so the way behind it counts as a little further.
		back := levels.DirSet(0).With(ghost.Heading.Reverse())
		spread(s, ghost.At, ^back, reach)
		spread(s, ghost.At, back, func(cell levels.Cell, steps int) bool { return reach(cell, steps+2) })
	}
	return t
}

// plan is what starting in some direction has to offer.
type plan struct {
	safety int // Safe steps, up to the horizon.
	cost   int // Steps to the best goal.
}

func (p plan) beats(other plan) bool {
	return p.safety > other.safety || p.safety == other.safety && p.cost < other.cost
}

func (t threats) plan(d levels.Dir) plan {
	s, first := t.state, levels.DirSet(0).With(d)
	p := plan{cost: never}
	spread(s, s.Player, first, func(cell levels.Cell, steps int) bool {
		if steps >= t.arrival[s.Level().Size().Index(cell)] {
			return false
		}
		p.safety = max(p.safety, min(steps, t.horizon))
		if s.Tile(cell) == levels.PowerPellet {
			p.safety = t.horizon
		}
		p.cost = min(p.cost, steps+t.price(cell))
		return steps < max(t.horizon, p.cost+ghostAppeal)
	})
	spread(s, s.Player, first, func(cell levels.Cell, steps int) bool {
		p.cost = min(p.cost, steps+t.price(cell)+riskyDetour)
		return steps+riskyDetour < p.cost
	})
	return p
}

// price adds to the steps to a cell, to rank it among the goals.
func (t threats) price(cell levels.Cell) int {
	switch tile := t.state.Tile(cell); {
	case slices.Contains(t.prey, cell):
		return -ghostAppeal
	case tile == levels.PowerPellet && t.state.Power > 0:
		return savePower
	case isGoal(tile) || tile == levels.Fruit:
		return 0
	}
	return never
}

func isGoal(tile levels.Tile) bool {
	return tile == levels.Pellet || tile == levels.PowerPellet || tile == levels.Crystal || tile == levels.OpenExit
}

// spread visits the cells around one, nearest first, by ways that begin with one
// of the given steps and never come back. It goes on from a cell if visit says so.
func spread(s *game.State, from levels.Cell, firstSteps levels.DirSet, visit func(cell levels.Cell, steps int) bool) {
	level := s.Level()
	steps := make([]uint16, level.Size().Area())
	queue := append(make([]levels.Cell, 0, 256), from)
	for next := 0; next < len(queue); next++ {
		here := queue[next]
		for _, d := range levels.Dirs() {
			to, ok := level.Next(here, d)
			i := level.Size().Index(to)
			if !ok || to == from || steps[i] > 0 || !s.Tile(to).Admits(d) || here == from && !firstSteps.Has(d) {
				continue
			}
			steps[i] = steps[level.Size().Index(here)] + 1
			if visit(to, int(steps[i])) {
				queue = append(queue, to)
			}
		}
	}
}
