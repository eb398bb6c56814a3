package layout

import (
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// LastRoom holds the exit behind a one-way door: whoever goes in before the work
// outside is done has lost. In its own coordinates the door is in the top wall.
//
// A lair is a last room for a chaser. The chaser can't get out, but it follows the
// player along the wall and meets him at the door. He must first lure it behind a
// screen, from where its way back is longer than his.
//
//	##v####
//	#* #  #
//	#o #  #
//	#    g#
//	#######
type LastRoom struct {
	canvas.Frame
	floor levels.Size
	door  levels.Cell
	Lair  bool
}

// BuildLastRoom may build one, if the draft needs an exit. It takes how many ghosts are to come.
func (l *Layout) BuildLastRoom(d *site.Draft, ghosts int) {
	const tries = 3
	lair := d.Site.Level.Mode == levels.Puzzle && (ghosts > 1 || ghosts == 1 && d.OneIn(2))
	if !d.Site.NeedsExit || !lair && (!l.Doors.allowed() || l.Doors.Placed >= l.Doors.Aim && d.OneIn(2)) {
		return
	}
	for range tries {
		room := &LastRoom{floor: levels.Size{Width: d.Between(2, 4), Height: d.Between(1, 2)}}
		room.door.X = d.Between(1, room.floor.Width-1)
		if lair {
			room = &LastRoom{floor: levels.Size{Width: d.Between(4, 5), Height: 3}, door: levels.Cell{X: 2}, Lair: true}
		}
		var placed bool
		if room.Frame, placed = d.Place(d.Dice, room.shape(), d.Site.Screenful(d.RandomCell()), nil); placed {
			l.LastRoom = room
			l.Doors.Placed++
			return
		}
	}
}

func (r *LastRoom) shape() canvas.Shape {
	room := canvas.Shape{Gates: []canvas.Part{{At: r.door, Tile: levels.DoorDown}}, Clear: []levels.Cell{r.door.Add(levels.Up)}}
	if r.Lair {
		room.Clear = canvas.Block(r.door.Add(levels.Up), 4, 1)
	}
	for _, at := range canvas.Block(levels.Cell{X: 1, Y: 1}, r.floor.Width, r.floor.Height) {
		if screen := r.Lair && at.X == r.door.X+1 && at.Y < r.floor.Height; !screen {
			room.Inside = append(room.Inside, canvas.Part{At: at, Tile: levels.Floor})
		}
	}
	return room.WalledIn()
}

// FarCorner returns where a chaser lurks.
func (r *LastRoom) FarCorner() levels.Cell {
	return r.Cell(levels.Cell{X: r.floor.Width, Y: r.floor.Height})
}

// Contains reports whether there is a last room, with the cell in it.
func (r *LastRoom) Contains(cell levels.Cell) bool {
	return r != nil && plane.Span(r.Origin, r.FarCorner()).Contains(cell)
}

// furnish puts the exit in a corner, and a bait beside it.
func (r *LastRoom) furnish(d *site.Draft) {
	exit, bait := levels.Cell{X: r.floor.Width, Y: r.floor.Height}, levels.Cell{X: 1, Y: r.floor.Height}
	if r.Lair {
		exit, bait = levels.Cell{X: 1, Y: 2}, dice.Pick(d.Dice, []levels.Cell{{X: 1, Y: 1}, {X: 2, Y: 2}})
	}
	d.Tiles[d.CellIn(r.Frame, exit)] = levels.Exit
	if r.floor.Area() > 2 {
		d.Tiles[d.CellIn(r.Frame, bait)] = dice.Pick(d.Dice, []levels.Tile{levels.Crystal, levels.Bonus})
	}
}
