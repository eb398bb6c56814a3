package autopilot

import (
	"slices"

	"pacmaze/levels"
)

const (
	never = 1 << 20
	// riskyDetour is the cost, in steps, of a goal that a ghost could reach first.
	riskyDetour = 25
	// savePower keeps a power pellet for when no ghost is frightened.
	savePower = 8
	// ghostAppeal is how many steps further than a pellet an edible ghost may be.
	ghostAppeal = 4
)

// plan is what starting in some direction has to offer.
type plan struct {
	first  levels.Dir
	safety int32 // Safe steps, up to the horizon.
	cost   int32 // Steps to the best goal.
}

func (p plan) beats(other plan) bool {
	return other.first == levels.None || p.safety > other.safety || p.safety == other.safety && p.cost < other.cost
}

// plan looks along the ways that begin with d. One with as many safe steps as the horizon is an escape.
func (p *Pilot) plan(who mover, d levels.Dir, horizon int32) plan {
	best, from := plan{cost: never}, p.state.Player
	p.spread(who, from, only(d), func(v visit) bool {
		if slices.Contains(p.statues, v.to) {
			return false
		}
		best.first = d
		if v.steps >= p.arrival[v.to] {
			return false
		}
		best.safety = max(best.safety, min(v.steps, horizon))
		// A dead end will do, if there is time to come back out of it.
		if v.tile == levels.PowerPellet || p.arrival[v.to] > horizon+3*v.steps {
			best.safety = horizon
		}
		best.cost = min(best.cost, v.steps+p.price(who, v))
		return v.steps < max(horizon, best.cost+ghostAppeal)
	})
	p.spread(who, from, only(d), func(v visit) bool {
		if slices.Contains(p.statues, v.to) {
			return false
		}
		best.cost = min(best.cost, v.steps+p.price(who, v)+riskyDetour)
		return v.steps+riskyDetour < best.cost
	})
	return best
}

// price adds to the steps to a cell, to rank it among the goals.
func (p *Pilot) price(who mover, v visit) int32 {
	switch {
	case slices.Contains(p.prey, v.to):
		return -ghostAppeal
	case v.tile == levels.PowerPellet && p.state.Power > 0:
		return savePower
	case isGoal(v.tile) || v.tile == levels.Fruit:
		return 0
	case v.pushes && (who == walker || isGoal(p.state.Beneath(p.nodes[v.to].cell))):
		return 0 // A hole is filled for what may lie behind it.
	}
	return never
}

func isGoal(tile levels.Tile) bool { return tile.IsGoal() || tile == levels.OpenExit }
