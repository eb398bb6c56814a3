package ghosts

import (
	"math"
	"slices"

	"pacmaze/levels"
)

const (
	// A distance field pays on a board above crowdedBoard cells, once a target has had searchesFirst searches.
	crowdedBoard  = 1024
	searchesFirst = 2
)

// Shared returns the maze for use by many ghosts in one step, during which its
// tiles must not change. Those with the same target then share one search.
func (m Maze) Shared() Maze {
	if m.size.Area() > crowdedBoard && len(m.taken) == 0 {
		m.atlas = &atlas{map[levels.Cell]int{}, map[levels.Cell]distanceField{}}
	}
	return m
}

// atlas holds a distance field for each target that many ghosts make for.
type atlas struct {
	searches map[levels.Cell]int
	fields   map[levels.Cell]distanceField
}

// A distance orders cells by how near the target a ghost can get from them, in
// columns plus rows, and then by the steps that it takes.
type distance int32

const (
	perGap     distance = 1 << 20
	noDistance distance = math.MaxInt32
)

func (d distance) gap() int { return int(d / perGap) }

type distanceField []distance

func (a *atlas) drawn(target levels.Cell) distanceField {
	if a == nil {
		return nil
	}
	return a.fields[target]
}

// consult answers for Toward, unless the best way lies behind a ghost that may not turn back.
func (a *atlas) consult(v View, target levels.Cell) (first levels.Dir, known bool) {
	if a == nil {
		return levels.None, false
	}
	a.searches[target]++
	if a.searches[target] <= searchesFirst {
		return levels.None, false
	}
	if a.fields[target] == nil {
		a.fields[target] = v.distancesTo(target)
	}
	field := a.fields[target]
	own := field[v.size.Index(v.At)]
	for _, d := range levels.Dirs() {
		if to, _ := v.Step(v.At, d); v.Options.Has(d) && field[v.size.Index(to)] == own-1 {
			return d, true
		}
	}
	return levels.None, own%perGap == 0 // It is as near as it can get.
}

// distancesTo searches backwards from the cells around the target, ring by ring.
func (m Maze) distancesTo(target levels.Cell) distanceField {
	field := distanceField(slices.Repeat([]distance{noDistance}, m.size.Area()))
	queue := make([]levels.Cell, 0, m.size.Area())
	for gap := 0; len(queue) < m.size.Area(); gap++ {
		next := len(queue)
		for cell := range ringAround(target, gap) {
			if m.size.Contains(cell) && field[m.size.Index(cell)] == noDistance {
				field[m.size.Index(cell)], queue = distance(gap)*perGap, append(queue, cell)
			}
		}
		for ; next < len(queue); next++ {
			to := m.size.Index(queue[next])
			for _, d := range levels.Dirs() {
				from, ok := m.size.Next(queue[next], d.Reverse(), m.tunnels)
				if ok && field[m.size.Index(from)] == noDistance && m.tiles[to].AdmitsGhost(d) {
					field[m.size.Index(from)], queue = field[to]+1, append(queue, from)
				}
			}
		}
	}
	return field
}
