package movesearch

import (
	"math/bits"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// mostStops bounds the table of tours, which doubles with each stop.
const mostStops = 10

// tour is a lower bound for the moves left: the shortest walk to some of the
// goals and on to an exit, as if there were no boxes, holes or ghosts.
type tour struct {
	stops   []pushing.Cell
	stepsTo [][]int32 // By stop and cell.
	toExit  []int32   // By cell; nil with no exit.

	pellets  stopSet
	skipped  int     // How many crystals among the stops may be left.
	fromStop []int32 // The rest of the tour, by the stops left and the stop reached.
}

// stopSet has a bit for each stop.
type stopSet uint16

func newTour(board *pushing.Board) *tour {
	t, bare := &tour{skipped: -board.GoalsLeft.Crystals}, board.Terrain
	bare.Tiles = slices.Clone(board.Ground)
	var goals []pushing.Cell
	for _, item := range board.Items {
		switch board.Ground[item.At] {
		case levels.Hole:
			bare.Tiles[item.At] = levels.Floor
		case levels.Crystal:
			t.skipped++
			goals = append(goals, item.At)
		case levels.Pellet:
			goals = append(goals, item.At)
		}
	}
	for _, exit := range board.Exits {
		bare.Tiles[exit] = levels.OpenExit
	}
	if len(board.Exits) > 0 {
		t.toExit = bare.StepsTo(board.Exits...)
	}
	t.chooseStops(&bare, board.Player, goals)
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
func (t *tour) chooseStops(bare *pushing.Terrain, player pushing.Cell, goals []pushing.Cell) {
	gaps := bare.StepsTo(player)
	for len(goals) > 0 && len(t.stops) < mostStops {
		stop := slices.MaxFunc(goals, func(a, b pushing.Cell) int { return int(gaps[a] - gaps[b]) })
		if bare.Tiles[stop] == levels.Pellet {
			t.pellets |= 1 << len(t.stops)
		}
		steps := bare.StepsTo(stop)
		t.stops, t.stepsTo = append(t.stops, stop), append(t.stepsTo, steps)
		goals = slices.DeleteFunc(goals, func(c pushing.Cell) bool { return c == stop })
		for _, goal := range goals {
			gaps[goal] = min(gaps[goal], steps[goal])
		}
	}
}

func (t *tour) stopsLeft(board *pushing.Board) stopSet {
	var left stopSet
	for i, stop := range t.stops {
		if board.Ground[stop].IsGoal() {
			left |= 1 << i
		}
	}
	return left
}

func (t *tour) length(from pushing.Cell, left stopSet) int32 {
	if left&t.pellets == 0 && bits.OnesCount16(uint16(left)) <= t.skipped {
		if t.toExit == nil {
			return 0
		}
		return t.toExit[from]
	}
	shortest := int32(pushing.Far)
	for rest := left; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(uint16(rest))
		shortest = min(shortest, t.stepsTo[i][from]+t.fromStop[int(left&^(1<<i))*len(t.stops)+i])
	}
	return shortest
}
