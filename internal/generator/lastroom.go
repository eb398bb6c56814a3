package generator

import (
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// lastRoom holds the exit behind a one-way door: whoever goes in before the work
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
type lastRoom struct {
	frame
	floor levels.Size
	door  levels.Cell
	lair  bool
}

func (d *draft) buildLastRoom() {
	const tries = 3
	lair := d.site.level.Mode == levels.Puzzle && (d.aim.ghosts > 1 || d.aim.ghosts == 1 && d.oneIn(2))
	if !d.site.needsExit || !lair && (d.doors >= d.mostDoors() || d.doors >= d.aim.doors && d.oneIn(2)) {
		return
	}
	for range tries {
		room := &lastRoom{floor: levels.Size{Width: d.between(2, 4), Height: d.between(1, 2)}}
		room.door.X = d.between(1, room.floor.Width-1)
		if lair {
			room = &lastRoom{floor: levels.Size{Width: d.between(4, 5), Height: 3}, door: levels.Cell{X: 2}, lair: true}
		}
		var placed bool
		if room.frame, placed = d.place(room.shape(), windowIn(d.site.bounds, d.randomCell()), anywhere); placed {
			d.lastRoom = room
			d.doors++
			return
		}
	}
}

func (r *lastRoom) shape() shape {
	room := shape{gates: []part{{r.door, levels.DoorDown}}, clear: []levels.Cell{r.door.Add(levels.Up)}}
	if r.lair {
		room.clear = block(r.door.Add(levels.Up), 4, 1)
	}
	for _, at := range block(levels.Cell{X: 1, Y: 1}, r.floor.Width, r.floor.Height) {
		if screen := r.lair && at.X == r.door.X+1 && at.Y < r.floor.Height; !screen {
			room.inside = append(room.inside, part{at, levels.Floor})
		}
	}
	return room.walledIn()
}

func (r *lastRoom) farCorner() levels.Cell {
	return r.cell(levels.Cell{X: r.floor.Width, Y: r.floor.Height})
}

func (r *lastRoom) contains(cell levels.Cell) bool {
	return r != nil && plane.Span(r.origin, r.farCorner()).Contains(cell)
}

// furnishLastRoom puts the exit in a corner, and a bait beside it.
func (d *draft) furnishLastRoom() {
	room := d.lastRoom
	exit, bait := levels.Cell{X: room.floor.Width, Y: room.floor.Height}, levels.Cell{X: 1, Y: room.floor.Height}
	if room.lair {
		exit, bait = levels.Cell{X: 1, Y: 2}, pick(d.dice, []levels.Cell{{X: 1, Y: 1}, {X: 2, Y: 2}})
	}
	d.tiles[d.spotIn(room.frame, exit)] = levels.Exit
	if room.floor.Area() > 2 {
		d.tiles[d.spotIn(room.frame, bait)] = pick(d.dice, []levels.Tile{levels.Crystal, levels.Bonus})
	}
}
