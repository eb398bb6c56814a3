package generator

import (
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// store is the room that a depot stands in. In its own coordinates its floor
// starts at 1,1 and its mouth is in the top wall.
type store struct {
	frame
	floor levels.Size
	mouth levels.Cell
	door  levels.Cell // A one-way door for the player alone, if hasDoor.

	hasDoor  bool
	capacity int      // The boxes that it was built for.
	feeds    []*vault // One entry for each of its boxes.
	moves    []depotMove
}

// storeFloors lists, by the number of boxes, the floors that are tight but can be cleared.
var storeFloors = [...][]levels.Size{
	2: {{Width: 3, Height: 3}, {Width: 4, Height: 3}, {Width: 3, Height: 4}},
	3: {{Width: 4, Height: 3}, {Width: 4, Height: 4}, {Width: 5, Height: 3}},
	4: {{Width: 4, Height: 4}, {Width: 5, Height: 4}, {Width: 4, Height: 5}},
	5: {{Width: 5, Height: 4}, {Width: 4, Height: 5}, {Width: 6, Height: 4}, {Width: 5, Height: 5}},
	6: {{Width: 5, Height: 5}, {Width: 6, Height: 4}, {Width: 6, Height: 5}},
}

// share returns the i-th of n nearly equal parts of total.
func share(total, n, i int) int { return (total + n - 1 - i) / n }

func (d *draft) buildStores() {
	const tries = 10
	var built []levels.Cell
	for i := range d.aim.depots {
		capacity := min(share(d.aim.holes, d.aim.depots, i), d.between(d.recipe.depotBoxes-1, d.recipe.depotBoxes))
		for try := range tries {
			s := d.planStore(capacity, d.doors < d.mostDoors() && try < tries-2 && !d.oneIn(4))
			var placed bool
			if s.frame, placed = d.place(s.shape(), windowIn(d.site.bounds, d.awayFrom(built)), func(f frame) bool { return d.opensOut(s, f) }); placed {
				d.stores, built = append(d.stores, s), append(built, s.origin)
				if s.hasDoor {
					d.doors++
				}
				break
			}
			if try%2 == 1 {
				capacity = max(capacity-1, min(capacity, fewestDepotBoxes))
			}
		}
	}
}

// opensOut reports whether there is floor enough before a store's mouth for vaults
// that its boxes can get to. Boxes stick to walls, so only wide floor counts.
func (d *draft) opensOut(s *store, f frame) bool {
	const nearby, wideEnough = 60, 8
	if d.wanted.depots == 0 {
		return true // The board is too small to be choosy.
	}
	wide := 0
	for _, at := range d.around(d.spotIn(f, s.apron()), outward, nearby) {
		if d.roomy(d.cell(at), 1) {
			wide++
		}
	}
	return wide >= wideEnough
}

func (d *draft) planStore(capacity int, hasDoor bool) *store {
	floor := pick(d.dice, storeFloors[capacity])
	s := &store{floor: floor, capacity: capacity, hasDoor: hasDoor, mouth: levels.Cell{X: d.between(2, floor.Width-1)}}
	s.door = levels.Cell{Y: d.between(2, floor.Height)}
	if d.oneIn(3) {
		s.door = levels.Cell{X: d.between(1, floor.Width), Y: floor.Height + 1}
	}
	return s
}

func (s *store) arrow() levels.Dir {
	if s.door.X == 0 {
		return levels.Right
	}
	return levels.Up
}

// apron returns the cell outside the mouth.
func (s *store) apron() levels.Cell { return s.mouth.Add(levels.Up) }

// surroundings returns where the store's vaults may lie. Close ones spare the player a long haul.
func (s *store) surroundings(bounds plane.Area, closeBy bool) plane.Area {
	const shortHaul = 7
	apron := s.cell(s.apron())
	if closeBy {
		return plane.Span(apron, apron).Grown(shortHaul).Within(bounds)
	}
	return windowIn(bounds, apron)
}

func (s *store) cells() []levels.Cell {
	return block(levels.Cell{X: 1, Y: 1}, s.floor.Width, s.floor.Height)
}

func (s *store) shape() shape {
	apron := s.apron()
	beyond := apron.Add(levels.Up)
	room := shape{
		gates: []part{{s.mouth, levels.Floor}},
		// A box that has come out needs room around it to be turned.
		clear: []levels.Cell{apron, apron.Add(levels.Left), apron.Add(levels.Right), beyond, beyond.Add(levels.Left), beyond.Add(levels.Right)},
	}
	for _, at := range s.cells() {
		room.inside = append(room.inside, part{at, levels.Floor})
	}
	if s.hasDoor {
		room.gates = append(room.gates, part{s.door, levels.Door(s.arrow())})
		room.clear = append(room.clear, s.door.Add(s.arrow().Reverse()))
	}
	return room.walledIn()
}
