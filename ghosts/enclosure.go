package ghosts

import (
	"iter"
	"slices"

	"pacmaze/levels"
)

const (
	// largeBoard is the area above which searching all of it costs more than looking for an enclosure.
	largeBoard = 256
	// largestEnclosure is in cells.
	largestEnclosure = 24
)

// leastGap returns a bound on how near the ghost can get to a target, in columns
// plus rows. It is above 0 if the target is shut into a small space, as a player
// behind a box is, and then spares a search of the whole board.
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
	for gap := 1; ; gap++ { // It ends at the ghost's own cell, if not before.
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
