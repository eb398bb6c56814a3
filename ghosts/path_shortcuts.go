package ghosts

import (
	"iter"
	"math"
	"slices"

	"pacmaze/levels"
)

const (
	// A distance field is worth building on a board of over fieldMinArea cells, for a target that has been searched
	// for more than searchesBeforeField times in one step.
	fieldMinArea        = 1024
	searchesBeforeField = 2
)

// Shared returns the maze for use by many ghosts in one step, during which its
// tiles must not change. Those with the same target then share one search.
func (m Maze) Shared() Maze {
	if m.size.Area() > fieldMinArea && len(m.taken) == 0 {
		m.fields = &fieldCache{map[levels.Cell]int{}, map[levels.Cell]distanceField{}}
	}
	return m
}

// fieldCache holds a distance field for each target that many ghosts head for.
type fieldCache struct {
	searches map[levels.Cell]int
	fields   map[levels.Cell]distanceField
}

// A distance packs two numbers for a cell: the gap, which is how near to the target a ghost can get from there, in
// columns plus rows; and the steps to get that near. A smaller gap always sorts first.
type distance int32

const (
	perGap     distance = 1 << 20
	noDistance distance = math.MaxInt32
)

func (d distance) gap() int { return int(d / perGap) }

type distanceField []distance

func (a *fieldCache) existing(target levels.Cell) distanceField {
	if a == nil {
		return nil
	}
	return a.fields[target]
}

// firstStep answers for Toward from the target's distance field. It reports false if there is no field yet, or if
// the best step is one that the ghost may not take.
func (a *fieldCache) firstStep(v View, target levels.Cell) (first levels.Dir, known bool) {
	if a == nil {
		return levels.None, false
	}
	a.searches[target]++
	if a.searches[target] <= searchesBeforeField {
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
	return levels.None, own%perGap == 0 // With no steps left, it is as near as it can get.
}

// distancesTo searches backwards from the cells around the target, ring by ring.
func (m Maze) distancesTo(target levels.Cell) distanceField {
	field := distanceField(slices.Repeat([]distance{noDistance}, m.size.Area()))
	queue := make([]levels.Cell, 0, m.size.Area())
	for gap := 0; len(queue) < m.size.Area(); gap++ {
		next := len(queue)
		for cell := range ringAround(target, gap) {
			if m.size.Contains(cell) && field[m.size.Index(cell)] == noDistance {
				field[m.size.Index(cell)] = distance(gap) * perGap
				queue = append(queue, cell)
			}
		}
		for ; next < len(queue); next++ {
			to := m.size.Index(queue[next])
			for _, d := range levels.Dirs() {
				from, ok := m.size.Next(queue[next], d.Reverse(), m.tunnels)
				if ok && field[m.size.Index(from)] == noDistance && m.tiles[to].AdmitsGhost(d) {
					field[m.size.Index(from)] = field[to] + 1
					queue = append(queue, from)
				}
			}
		}
	}
	return field
}

const (
	// largeBoard is the area above which searching all of it costs more than looking for an enclosure.
	largeBoard = 256
	// largestEnclosure is the most cells that leastGap looks through.
	largestEnclosure = 24
)

// leastGap returns a lower bound on how near the ghost can get to a target, in columns plus rows. The bound is above
// 0 if the target is shut into a small space, as a player behind a box is. The search can then stop at that gap,
// without covering the whole board.
func (v View) leastGap(target levels.Cell) int {
	inside := append(make([]levels.Cell, 0, largestEnclosure+4), target)
	for i := 0; i < len(inside); i++ {
		for _, d := range levels.Dirs() {
			from, ok := v.size.Next(inside[i], d.Reverse(), v.tunnels)
			if _, leadsIn := v.Step(from, d); ok && leadsIn && v.canHold(from) && !slices.Contains(inside, from) {
				inside = append(inside, from)
			}
		}
		if len(inside) > largestEnclosure || inside[i] == v.At {
			return 0
		}
	}
	for gap := 1; ; gap++ { // The loop ends at the ghost's own cell, if not before.
		for cell := range ringAround(target, gap) {
			if v.size.Contains(cell) && v.canHold(cell) && !slices.Contains(inside, cell) {
				return gap
			}
		}
	}
}

// ringAround yields the cells at a gap from a centre, on the board or off it, and some twice.
func ringAround(center levels.Cell, gap int) iter.Seq[levels.Cell] {
	return func(yield func(levels.Cell) bool) {
		for dx := -gap; dx <= gap; dx++ {
			dy := gap - max(dx, -dx)
			if !yield(levels.Cell{X: center.X + dx, Y: center.Y - dy}) || !yield(levels.Cell{X: center.X + dx, Y: center.Y + dy}) {
				return
			}
		}
	}
}

// canHold reports whether the ghost is on a cell, or could enter it from some side.
func (v View) canHold(c levels.Cell) bool {
	return c == v.At || v.tiles[v.size.Index(c)].HoldsGhost()
}
