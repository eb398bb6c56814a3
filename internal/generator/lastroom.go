package generator

import "pacmaze/levels"

// lastRoom holds the exit behind a one-way door: whoever goes in before the
// work outside is done has lost. In its own coordinates the door is in the top wall.
type lastRoom struct {
	frame
	floor levels.Size
	door  levels.Cell
}

func (d *draft) buildLastRoom() {
	if !d.site.needsExit || d.doors >= d.mostDoors() || d.doors >= d.aim.doors && d.oneIn(2) {
		return
	}
	room := &lastRoom{floor: levels.Size{Width: d.between(2, 4), Height: d.between(1, 2)}}
	room.door.X = d.between(1, room.floor.Width-1)
	var placed bool
	if room.frame, placed = d.place(room.shape(), d.site.bounds.window(d.randomCell()), anywhere); placed {
		d.lastRoom = room
		d.doors++
	}
}

func (r *lastRoom) cells() []levels.Cell {
	return block(levels.Cell{X: 1, Y: 1}, r.floor.Width, r.floor.Height)
}

func (r *lastRoom) shape() shape {
	room := shape{gates: []part{{r.door, levels.DoorDown}}, clear: []levels.Cell{r.door.Add(levels.Up)}}
	for _, at := range r.cells() {
		room.inside = append(room.inside, part{at, levels.Floor})
	}
	return room.walledIn()
}

// furnishLastRoom puts the exit in the far corner, and a crystal in the way as bait.
func (d *draft) furnishLastRoom() {
	room := d.lastRoom
	d.tiles[d.spotIn(room.frame, levels.Cell{X: room.floor.Width, Y: room.floor.Height})] = levels.Exit
	if room.floor.Area() > 2 {
		d.tiles[d.spotIn(room.frame, levels.Cell{X: 1, Y: room.floor.Height})] = pick(d.dice, []levels.Tile{levels.Crystal, levels.Bonus})
	}
}
