package solver

import (
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// mostStops bounds the table of tours, which doubles with each stop.
const mostStops = 10

// tour is a lower bound for the moves left: the shortest walk to some of the
// goals and on to an exit, as if there were no boxes, holes or ghosts.
type tour struct {
	stops   []cell
	stepsTo [][]int32 // By stop and cell.
	toExit  []int32   // By cell; nil with no exit.

	pellets  stopSet
	skipped  int     // How many crystals among the stops may be left.
	fromStop []int32 // The rest of the tour, by the stops left and the stop reached.
}

// stopSet has a bit for each stop.
type stopSet uint16

func newTour(p *position) *tour {
	tiles, t := slices.Clone(p.ground), &tour{skipped: -p.wants.crystals}
	var goals []cell
	for _, item := range p.items {
		switch p.ground[item.at] {
		case levels.Hole:
			tiles[item.at] = levels.Floor
		case levels.Crystal:
			t.skipped++
			goals = append(goals, item.at)
		case levels.Pellet:
			goals = append(goals, item.at)
		}
	}
	for _, exit := range p.exits {
		tiles[exit] = levels.OpenExit
	}
	if len(p.exits) > 0 {
		t.toExit = p.stepsTo(tiles, p.exits...)
	}
	t.chooseStops(p, tiles, goals)
	t.fromStop = make([]int32, len(t.stops)<<len(t.stops))
	for left := range stopSet(1) << len(t.stops) {
		for i, stop := range t.stops {
			if left>>i&1 == 0 {
				t.fromStop[int(left)*len(t.stops)+i] = t.length(stop, left)
			}
		}
	}
	return t
}

// chooseStops takes goals that lie far apart, since those make the tour long.
func (t *tour) chooseStops(p *position, tiles []levels.Tile, goals []cell) {
	gaps := p.stepsTo(tiles, p.player)
	for len(goals) > 0 && len(t.stops) < mostStops {
		stop := slices.MaxFunc(goals, func(a, b cell) int { return int(gaps[a] - gaps[b]) })
		if tiles[stop] == levels.Pellet {
			t.pellets |= 1 << len(t.stops)
		}
		steps := p.stepsTo(tiles, stop)
		t.stops, t.stepsTo = append(t.stops, stop), append(t.stepsTo, steps)
		goals = slices.DeleteFunc(goals, func(c cell) bool { return c == stop })
		for _, goal := range goals {
			gaps[goal] = min(gaps[goal], steps[goal])
		}
	}
}

func (t *tour) stopsLeft(p *position) stopSet {
	var left stopSet
	for i, stop := range t.stops {
		if isGoal(p.ground[stop]) {
			left |= 1 << i
		}
	}
	return left
}

func (t *tour) length(from cell, left stopSet) int32 {
	if left&t.pellets == 0 && bits.OnesCount16(uint16(left)) <= t.skipped {
		if t.toExit == nil {
			return 0
		}
		return t.toExit[from]
	}
	shortest := int32(far)
	for rest := left; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(uint16(rest))
		shortest = min(shortest, t.stepsTo[i][from]+t.fromStop[int(left&^(1<<i))*len(t.stops)+i])
	}
	return shortest
}
