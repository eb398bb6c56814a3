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

// Finish adds the exit, the player, and some loose crystals and bonuses. It reports false if the exit or the player
// finds no place.
func (l *Layout) Finish(d *site.Draft, crystals, bonuses int) bool {
	if !l.placeExit(d) || !placePlayer(d) {
		return false
	}
	for range crystals {
		if s, found := secludedCell(d); found {
			d.Put(s, levels.Crystal)
			d.Crystals = append(d.Crystals, s)
		}
	}
	for range bonuses {
		if s, found := secludedCell(d); found {
			d.Put(s, levels.Bonus)
		}
	}
	return true
}

// secludedCell returns a vacant cell that has many walls beside it, and lies far from the crystals placed so far.
func secludedCell(d *site.Draft) (pushing.Cell, bool) {
	const farEnough, pointsPerWall = 8, 3
	crystals := lists.Map(d.Crystals, d.XY)
	best, bestRating := d.Outside, -1
	for cell := range d.Site.Screenful(d.AwayFrom(crystals)).All() {
		s := d.Cell(cell)
		if !d.Vacant(s) || d.WallsAround(s)*pointsPerWall+farEnough+pointsPerWall <= bestRating {
			continue
		}
		gap := farEnough
		for _, crystal := range crystals {
			gap = min(gap, cell.Distance(crystal))
		}
		if rating := d.WallsAround(s)*pointsPerWall + gap + d.IntN(pointsPerWall+1); rating > bestRating {
			best, bestRating = s, rating
		}
	}
	return best, bestRating >= 0
}

// placeExit reports false if an exit is needed and finds no place.
func (l *Layout) placeExit(d *site.Draft) bool {
	const tries = 10
	if l.ExitRoom != nil {
		l.ExitRoom.placeExit(d)
	}
	if l.ExitRoom != nil || !d.Site.NeedsExit {
		return true
	}
	for range tries {
		s, found := secludedCell(d)
		if !found {
			continue
		}
		if _, built := d.Build(canvas.Piece{At: s, Tile: levels.Exit}); built {
			d.KeepPassable(d.OpenNeighbour(s))
			return true
		}
		d.KeepPassable(s)
	}
	return !d.Site.Blank // An author's map may stay without an exit.
}

// placePlayer picks a start if the map has none. Its first tries accept only a cell with no wall near it.
func placePlayer(d *site.Draft) bool {
	const tries = 200
	for try := 0; d.Start == d.Outside && try < tries; try++ {
		cell := d.RandomCell()
		if s := d.Cell(cell); d.Open[s] && d.Claims[s] != canvas.Taken && (try > tries/4 || d.OpenAround(cell, 1)) {
			d.Start = s
			d.Put(s, levels.Floor)
		}
	}
	return d.Start != d.Outside
}

// ExitRoom holds the exit behind a one-way door, so a player who enters before the work outside is done has lost. In
// its own coordinates the door is in the top wall.
//
// It may hold a chaser, which can't get out, but follows the player along the wall and meets him at the door. He must
// first lure it behind the inner wall, from where its way to the door is longer than his.
//
//	##v####
//	#* #  #
//	#o #  #
//	#    g#
//	#######
type ExitRoom struct {
	canvas.Placement
	floor     levels.Size
	door      levels.Cell
	HasChaser bool
}

// BuildExitRoom may build an exit room, if the draft needs an exit. Ghosts is how many will be added later: with any,
// the room may be built for a chaser.
func (l *Layout) BuildExitRoom(d *site.Draft, ghosts int) {
	const tries = 3
	hasChaser := d.Site.Level.Mode == levels.Puzzle && (ghosts > 1 || ghosts == 1 && d.OneIn(2))
	if !d.Site.NeedsExit || !hasChaser && (!l.Doors.allowed() || l.Doors.Placed >= l.Doors.Wanted && d.OneIn(2)) {
		return
	}
	for range tries {
		room := &ExitRoom{floor: levels.Size{Width: d.Between(2, 4), Height: d.Between(1, 2)}}
		room.door.X = d.Between(1, room.floor.Width-1)
		if hasChaser {
			room = &ExitRoom{floor: levels.Size{Width: d.Between(4, 5), Height: 3}, door: levels.Cell{X: 2}, HasChaser: true}
		}
		var placed bool
		if room.Placement, placed = d.Place(d.Dice, room.shape(), d.Site.Screenful(d.RandomCell()), nil); placed {
			l.ExitRoom = room
			l.Doors.Placed++
			return
		}
	}
}

func (r *ExitRoom) shape() canvas.Shape {
	room := canvas.Shape{Openings: []canvas.Part{{At: r.door, Tile: levels.DoorDown}}, Access: []levels.Cell{r.door.Add(levels.Up)}}
	if r.HasChaser {
		room.Access = canvas.Rectangle(r.door.Add(levels.Up), 4, 1)
	}
	for _, at := range canvas.Rectangle(levels.Cell{X: 1, Y: 1}, r.floor.Width, r.floor.Height) {
		if innerWall := r.HasChaser && at.X == r.door.X+1 && at.Y < r.floor.Height; !innerWall {
			room.Inside = append(room.Inside, canvas.Part{At: at, Tile: levels.Floor})
		}
	}
	return room.WalledIn()
}

// FarCorner returns the corner in which the room's chaser starts.
func (r *ExitRoom) FarCorner() levels.Cell {
	return r.Cell(levels.Cell{X: r.floor.Width, Y: r.floor.Height})
}

// Contains reports whether a cell lies in the room. A nil room contains none.
func (r *ExitRoom) Contains(cell levels.Cell) bool {
	return r != nil && plane.Span(r.Origin, r.FarCorner()).Contains(cell)
}

// placeExit puts the exit in a corner, and a crystal or a bonus that tempts the player to come in early.
func (r *ExitRoom) placeExit(d *site.Draft) {
	exit, bait := levels.Cell{X: r.floor.Width, Y: r.floor.Height}, levels.Cell{X: 1, Y: r.floor.Height}
	if r.HasChaser {
		exit, bait = levels.Cell{X: 1, Y: 2}, dice.Pick(d.Dice, []levels.Cell{{X: 1, Y: 1}, {X: 2, Y: 2}})
	}
	d.Tiles[d.CellIn(r.Placement, exit)] = levels.Exit
	if r.floor.Area() > 2 {
		d.Tiles[d.CellIn(r.Placement, bait)] = dice.Pick(d.Dice, []levels.Tile{levels.Crystal, levels.Bonus})
	}
}
