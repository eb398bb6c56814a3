package layout

import (
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Store is the room that a depot stands in. In its own coordinates its floor
// starts at 1,1 and its mouth is in the top wall.
type Store struct {
	canvas.Frame
	floor levels.Size
	Mouth levels.Cell
	Door  levels.Cell // A one-way door for the player alone, if HasDoor.

	HasDoor  bool
	capacity int          // The boxes that it was built for.
	Feeds    []*site.Lane // One entry for each of its boxes.
}

// storeFloors lists, by the number of boxes, the floors that are tight but can be cleared.
var storeFloors = [...][]levels.Size{
	2: {{Width: 3, Height: 3}, {Width: 4, Height: 3}, {Width: 3, Height: 4}},
	3: {{Width: 4, Height: 3}, {Width: 4, Height: 4}, {Width: 5, Height: 3}},
	4: {{Width: 4, Height: 4}, {Width: 5, Height: 4}, {Width: 4, Height: 5}},
	5: {{Width: 5, Height: 4}, {Width: 4, Height: 5}, {Width: 6, Height: 4}, {Width: 5, Height: 5}},
	6: {{Width: 5, Height: 5}, {Width: 6, Height: 4}, {Width: 6, Height: 5}},
}

// FewestDepotBoxes is the least that make a cluster.
const FewestDepotBoxes = 3

// StoreOrder asks for some stores, with boxes for some holes between them.
type StoreOrder struct {
	Stores, Holes int
	MostBoxes     int  // In one store.
	Anywhere      bool // The board is too small to be choosy.
}

// BuildStores builds those that fit.
func (l *Layout) BuildStores(d *site.Draft, order StoreOrder) {
	const tries = 10
	var built []levels.Cell
	for i := range order.Stores {
		capacity := min(share(order.Holes, order.Stores, i), d.Between(order.MostBoxes-1, order.MostBoxes))
		for try := range tries {
			s := planStore(d, capacity, l.Doors.allowed() && try < tries-2 && !d.OneIn(4))
			accept := func(f canvas.Frame) bool { return order.Anywhere || s.opensOut(d, f) }
			var placed bool
			if s.Frame, placed = d.Place(d.Dice, s.shape(), d.Site.Screenful(d.AwayFrom(built)), accept); placed {
				l.Stores, built = append(l.Stores, s), append(built, s.Origin)
				if s.HasDoor {
					l.Doors.Placed++
				}
				break
			}
			if try%2 == 1 {
				capacity = max(capacity-1, min(capacity, FewestDepotBoxes))
			}
		}
	}
}

// opensOut reports whether there is floor enough before a store's mouth for vaults
// that its boxes can get to. Boxes stick to walls, so only wide floor counts.
func (s *Store) opensOut(d *site.Draft, f canvas.Frame) bool {
	const nearby, wideEnough = 60, 8
	wide := 0
	for _, at := range d.Nearest(pushing.Walk, nearby, d.CellIn(f, s.apron())) {
		if d.Roomy(d.XY(at), 1) {
			wide++
		}
	}
	return wide >= wideEnough
}

func planStore(d *site.Draft, capacity int, hasDoor bool) *Store {
	floor := dice.Pick(d.Dice, storeFloors[capacity])
	s := &Store{floor: floor, capacity: capacity, HasDoor: hasDoor, Mouth: levels.Cell{X: d.Between(2, floor.Width-1)}}
	s.Door = levels.Cell{Y: d.Between(2, floor.Height)}
	if d.OneIn(3) {
		s.Door = levels.Cell{X: d.Between(1, floor.Width), Y: floor.Height + 1}
	}
	return s
}

func (s *Store) arrow() levels.Dir {
	if s.Door.X == 0 {
		return levels.Right
	}
	return levels.Up
}

// apron returns the cell outside the mouth.
func (s *Store) apron() levels.Cell { return s.Mouth.Add(levels.Up) }

// surroundings returns where the store's vaults may lie. Close ones spare the player a long haul.
func (s *Store) surroundings(in *site.Site, closeBy bool) plane.Area {
	const shortHaul = 7
	apron := s.Cell(s.apron())
	if closeBy {
		return plane.Span(apron, apron).Grown(shortHaul).Within(in.Bounds)
	}
	return in.Screenful(apron)
}

// Cells lists its floor.
func (s *Store) Cells() []levels.Cell {
	return canvas.Block(levels.Cell{X: 1, Y: 1}, s.floor.Width, s.floor.Height)
}

func (s *Store) shape() canvas.Shape {
	apron := s.apron()
	beyond := apron.Add(levels.Up)
	room := canvas.Shape{
		Gates: []canvas.Part{{At: s.Mouth, Tile: levels.Floor}},
		// A box that has come out needs room around it to be turned.
		Clear: []levels.Cell{apron, apron.Add(levels.Left), apron.Add(levels.Right), beyond, beyond.Add(levels.Left), beyond.Add(levels.Right)},
	}
	for _, at := range s.Cells() {
		room.Inside = append(room.Inside, canvas.Part{At: at, Tile: levels.Floor})
	}
	if s.HasDoor {
		room.Gates = append(room.Gates, canvas.Part{At: s.Door, Tile: levels.Door(s.arrow())})
		room.Clear = append(room.Clear, s.Door.Add(s.arrow().Reverse()))
	}
	return room.WalledIn()
}

// link reports whether a box from the store can be sunk in a hole, and if so keeps its way free.
func (s *Store) link(d *site.Draft, hole pushing.Cell) bool {
	mouth, apron := d.CellIn(s.Frame, s.Mouth), d.CellIn(s.Frame, s.apron())
	haul := d.PlanHaul(mouth, apron, hole)
	if haul != nil {
		d.KeepHaulPassable(mouth, haul)
	}
	return haul != nil
}
