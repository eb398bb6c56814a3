package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// findOuter settles where a selection is walled off from the rest of the map.
func (s *Site) findOuter(level *levels.Level) {
	const mostRounds, leastFloor = 4, 10
	tunnels := pushing.NewGrid(level)
	var outer []pushing.Cell
	for _, c := range s.Floor {
		wraps := func(near pushing.Cell) bool { return s.Open[near] && !slices.Contains(s.Neighbours[c][:], near) }
		if s.tunnel[c] = s.free[c] && slices.ContainsFunc(tunnels.Neighbours[c][:], wraps); !s.area.Contains(s.XY(c)) {
			outer = append(outer, c)
		}
	}
	if len(outer) == 0 {
		return
	}
	s.spreadOuter(outer)
	inside := slices.DeleteFunc(slices.Clone(s.Floor), func(c pushing.Cell) bool { return s.outer[c] || s.onBorder(c) })
	for _, scrap := range s.components(inside) {
		if len(scrap) < leastFloor {
			outer = append(outer, scrap...)
		}
	}
	outer = s.spreadOuter(outer)
	for range mostRounds {
		// Where the wall would shut a part out for good, such as the ghosts' pen, it gives way.
		for _, part := range s.components(outer) {
			if border := s.borderOf(part); !slices.ContainsFunc(border, s.couldBeDoorway) {
				outer = append(outer, border...)
			}
		}
		outer = s.spreadOuter(outer)
	}
}

// spreadOuter marks some cells as outer, and with them all that adjoins and can't be built on, and
// the corridors as far as the door of a room. It returns them all.
func (s *Site) spreadOuter(from []pushing.Cell) []pushing.Cell {
	t := s.Terrain
	t.Open = s.newFlags()
	for _, c := range s.Floor {
		t.Open[c] = !s.free[c] || !s.nearRoom(c)
	}
	outer := slices.Clone(t.Fill(pushing.ToWalls, slices.Compact(slices.Sorted(slices.Values(from)))...))
	for _, c := range outer {
		s.outer[c], s.free[c] = true, false
	}
	return outer
}

// onBorder reports whether a cell belongs to the wall round the selection.
func (s *Site) onBorder(c pushing.Cell) bool {
	return !s.outer[c] && (s.tunnel[c] || slices.ContainsFunc(s.Neighbours[c][:], func(near pushing.Cell) bool { return s.outer[near] }))
}

func (s *Site) borderOf(outer []pushing.Cell) (border []pushing.Cell) {
	for _, c := range outer {
		border = append(border, slices.DeleteFunc(s.openNeighbours(c), func(near pushing.Cell) bool { return s.outer[near] })...)
	}
	return border
}

func (s *Site) couldBeDoorway(border pushing.Cell) bool {
	near := slices.DeleteFunc(s.openNeighbours(border), s.onBorder)
	return len(near) == 2 && s.outer[near[0]] != s.outer[near[1]]
}
