package layout

import (
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// DepotRoom is the room that package depot puts a cluster of boxes in. In its own coordinates its floor starts at
// 1,1, and its one opening for boxes is in the top wall.
type DepotRoom struct {
	canvas.Placement
	floor   levels.Size
	Opening levels.Cell
	Door    levels.Cell // A one-way door for the player alone, if HasDoor.

	HasDoor  bool
	capacity int              // The boxes that it was built for.
	Targets  []*site.HoleLine // For each of its boxes, the holes that it is meant for.
}

// depotRoomSizes lists, by the number of boxes, the floors that are crowded but can still be cleared.
var depotRoomSizes = [...][]levels.Size{
	2: {{Width: 3, Height: 3}, {Width: 4, Height: 3}, {Width: 3, Height: 4}},
	3: {{Width: 4, Height: 3}, {Width: 4, Height: 4}, {Width: 5, Height: 3}},
	4: {{Width: 4, Height: 4}, {Width: 5, Height: 4}, {Width: 4, Height: 5}},
	5: {{Width: 5, Height: 4}, {Width: 4, Height: 5}, {Width: 6, Height: 4}, {Width: 5, Height: 5}},
	6: {{Width: 5, Height: 5}, {Width: 6, Height: 4}, {Width: 6, Height: 5}},
}

// FewestDepotBoxes is the fewest boxes that count as a depot.
const FewestDepotBoxes = 3

// DepotRoomRequest asks for some depot rooms, which between them hold the boxes for some holes.
type DepotRoomRequest struct {
	Rooms, Holes int
	MostBoxes    int  // In one room.
	Anywhere     bool // The board is small, so a room need not face wide floor.
}

// BuildDepotRooms builds the rooms that fit. After every two failures it tries a room for one box fewer.
func (l *Layout) BuildDepotRooms(d *site.Draft, request DepotRoomRequest) {
	const tries = 10
	var built []levels.Cell
	for i := range request.Rooms {
		capacity := min(share(request.Holes, request.Rooms, i), d.Between(request.MostBoxes-1, request.MostBoxes))
		for try := range tries {
			s := randomDepotRoom(d, capacity, l.Doors.allowed() && try < tries-2 && !d.OneIn(4))
			accept := func(f canvas.Placement) bool { return request.Anywhere || s.facesWideFloor(d, f) }
			var placed bool
			if s.Placement, placed = d.Place(d.Dice, s.shape(), d.Site.Screenful(d.AwayFrom(built)), accept); placed {
				l.DepotRooms = append(l.DepotRooms, s)
				built = append(built, s.Origin)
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

// facesWideFloor reports whether there is enough floor outside the room's opening for vaults that its boxes can
// reach. Only cells away from walls count, since a box that touches a wall can't be pushed off it.
func (s *DepotRoom) facesWideFloor(d *site.Draft, f canvas.Placement) bool {
	const nearby, wideEnough = 60, 8
	near := d.Nearest(pushing.Walk, nearby, d.CellIn(f, s.outsideOpening()))
	return lists.Count(near, func(at pushing.Cell) bool { return d.OpenAround(d.XY(at), 1) }) >= wideEnough
}

func randomDepotRoom(d *site.Draft, capacity int, hasDoor bool) *DepotRoom {
	floor := dice.Pick(d.Dice, depotRoomSizes[capacity])
	s := &DepotRoom{floor: floor, capacity: capacity, HasDoor: hasDoor, Opening: levels.Cell{X: d.Between(2, floor.Width-1)}}
	s.Door = levels.Cell{Y: d.Between(2, floor.Height)}
	if d.OneIn(3) {
		s.Door = levels.Cell{X: d.Between(1, floor.Width), Y: floor.Height + 1}
	}
	return s
}

func (s *DepotRoom) arrow() levels.Dir {
	if s.Door.X == 0 {
		return levels.Right
	}
	return levels.Up
}

func (s *DepotRoom) outsideOpening() levels.Cell { return s.Opening.Add(levels.Up) }

// vaultArea returns where the vaults for the room's boxes may lie: within a short haul if closeBy is set, or else
// within a screenful.
func (s *DepotRoom) vaultArea(in *site.Site, closeBy bool) plane.Area {
	const shortHaul = 7
	outside := s.Cell(s.outsideOpening())
	if closeBy {
		return plane.Span(outside, outside).Grown(shortHaul).Within(in.Bounds)
	}
	return in.Screenful(outside)
}

// Cells lists its floor.
func (s *DepotRoom) Cells() []levels.Cell {
	return canvas.Rectangle(levels.Cell{X: 1, Y: 1}, s.floor.Width, s.floor.Height)
}

func (s *DepotRoom) shape() canvas.Shape {
	outside := s.outsideOpening()
	beyond := outside.Add(levels.Up)
	room := canvas.Shape{
		Openings: []canvas.Part{{At: s.Opening, Tile: levels.Floor}},
		// A box that has come out needs room around it to be turned.
		Access: []levels.Cell{
			outside, outside.Add(levels.Left), outside.Add(levels.Right),
			beyond, beyond.Add(levels.Left), beyond.Add(levels.Right),
		},
	}
	for _, at := range s.Cells() {
		room.Inside = append(room.Inside, canvas.Part{At: at, Tile: levels.Floor})
	}
	if s.HasDoor {
		room.Openings = append(room.Openings, canvas.Part{At: s.Door, Tile: levels.Door(s.arrow())})
		room.Access = append(room.Access, s.Door.Add(s.arrow().Reverse()))
	}
	return room.WalledIn()
}

// reserveHaul reports whether a box from the room can be pushed into a hole, and if so keeps later walls off its way.
func (s *DepotRoom) reserveHaul(d *site.Draft, hole pushing.Cell) bool {
	opening, outside := d.CellIn(s.Placement, s.Opening), d.CellIn(s.Placement, s.outsideOpening())
	haul := d.PlanHaul(opening, outside, hole)
	if haul != nil {
		d.KeepHaulPassable(opening, haul)
	}
	return haul != nil
}
