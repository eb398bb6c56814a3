package maze

import (
	"math/bits"
	"slices"

	"pacmaze/levels"
)

// mapCorridors records in which directions each corridor cell has a neighbour. Tiles that are added later, such as
// doors and boxes, don't change that record.
func (m *Maze) mapCorridors() {
	m.exits = make([]levels.DirSet, m.Size().Area())
	for c, tile := range m.Cells() {
		if tile == levels.Wall {
			continue
		}
		for _, d := range levels.Dirs() {
			if to, _ := m.Next(c, d); m.Tile(to) != levels.Wall {
				m.exits[m.Size().Index(c)] = m.exits[m.Size().Index(c)].With(d)
			}
		}
	}
}

// ways returns the steps from a cell that lead along a corridor, whatever lies in it.
func (m *Maze) ways(from levels.Cell) levels.DirSet {
	return m.exits[m.Size().Index(from)]
}

func count(dirs levels.DirSet) int { return bits.OnesCount8(uint8(dirs)) }

func (m *Maze) isJunction(c levels.Cell) bool { return count(m.ways(c)) > 2 }

// meanRunInBounds reports whether the mean length of a run is within its bounds. It counts each step and each run
// twice, once from either end, which cancels out.
func (m *Maze) meanRunInBounds(fullSize bool) bool {
	steps, runs := 0, 0
	for _, ways := range m.exits {
		steps += count(ways)
		if count(ways) > 2 {
			runs += count(ways)
		}
	}
	return leastMeanRun*runs <= 10*steps && (10*steps <= mostMeanRun*runs || !fullSize)
}

// A run is the corridor from one junction to the next.
type run struct {
	from, to    levels.Cell
	cells       []levels.Cell // Between the two.
	first, last levels.Dir    // The steps onto the first of those cells, and onto the last.
}

// follow returns the run that leaves a junction along d.
func (m *Maze) follow(junction levels.Cell, d levels.Dir) run {
	r := run{from: junction, first: d, cells: make([]levels.Cell, 0, longestRun/2)}
	for r.to, _ = m.Next(junction, d); !m.isJunction(r.to); r.to, _ = m.Next(r.to, d) {
		r.cells = append(r.cells, r.to)
		r.last = d
		d = m.ways(r.to).Without(d.Reverse()).First()
	}
	return r
}

// runs returns every run, from each of its ends.
func (m *Maze) runs() []run {
	runs := make([]run, 0, m.Size().Area()/6)
	for c, tile := range m.Cells() {
		if tile != levels.Pellet || !m.isJunction(c) {
			continue
		}
		for _, d := range levels.Dirs() {
			if m.ways(c).Has(d) {
				runs = append(runs, m.follow(c, d))
			}
		}
	}
	return runs
}

// hasOnlyPellets reports whether all the cells hold a plain pellet. That rules out the tunnels, the corridor round
// the pen, and cells that already have a special tile.
func (m *Maze) hasOnlyPellets(cells ...levels.Cell) bool {
	return !slices.ContainsFunc(cells, func(c levels.Cell) bool { return m.Tile(c) != levels.Pellet })
}

// reserve sets some runs aside for puzzle tiles, and reports whether it could. It can if the maze without them, and
// without the runs reserved earlier, is still connected and has no bridge. Then every place keeps two ways out,
// whatever blocks those runs.
func (m *Maze) reserve(runs ...run) bool {
	const closed = -1
	size := m.Size()
	order, reserved := make([]int, size.Area()), slices.Concat(m.reserved, runs)
	for _, r := range reserved {
		for _, c := range r.cells {
			order[size.Index(c)] = closed
		}
	}
	// This is Tarjan's search for bridges. visit returns the lowest visiting number that can be reached from c's
	// subtree.
	visited, bridges := 0, 0
	var visit func(c levels.Cell, back levels.Dir) int
	visit = func(c levels.Cell, back levels.Dir) int {
		visited++
		own, earliest := visited, visited
		order[size.Index(c)] = own
		for _, d := range levels.Dirs() {
			to, _ := m.Next(c, d)
			switch seen := order[size.Index(to)]; {
			case !m.ways(c).Has(d) || d == back || seen == closed:
			case seen > 0:
				earliest = min(earliest, seen)
			default:
				beyond := visit(to, d.Reverse())
				earliest = min(earliest, beyond)
				if beyond > own {
					bridges++
				}
			}
		}
		return earliest
	}
	visit(m.Gate(), levels.None)
	cutOff := func(r run) bool { return order[size.Index(r.from)] == 0 || order[size.Index(r.to)] == 0 }
	if bridges > 0 || slices.ContainsFunc(reserved, cutOff) {
		return false
	}
	m.reserved = reserved
	return true
}
