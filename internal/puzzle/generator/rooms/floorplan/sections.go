package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Section is a part of the route that no box can enter or leave. So it can be tuned and proved alone, and the
// set-asides that the sections need add up.
type Section struct {
	Cells   []pushing.Cell // With the barriers of its ways out.
	Entry   *Barrier       // Nil for the first.
	WaysOut []*Barrier
	Last    bool // The game ends here.

	// HasDoorBack says that a one-way door leads back into it from a later section. An open way out could then be used
	// to walk round its boxes.
	HasDoorBack bool
	// BoxArea is where its boxes may start. It is empty if the section is not meant for a puzzle.
	BoxArea []pushing.Cell
	// Annex is the doorway to a second room, into which a box is to be brought, or Outside.
	Annex pushing.Cell
}

// Sections chooses rooms for up to the given number of puzzles, puts barriers round them, and
// returns the first section.
func (p *Plan) Sections(puzzles int) *Section {
	p.chooseRooms(puzzles)
	var barriers []*Barrier
	for _, r := range p.regions {
		if r.parent != nil && !r.isAnnex && (r.hasPuzzle || r.parent.hasPuzzle || r.parent.isAnnex) {
			if barrier := p.barrierInto(r); barrier != nil {
				barriers = append(barriers, barrier)
			}
		}
	}
	inside := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return p.isBarrier[c] })
	sectionOf := make([]*Section, p.Len())
	for _, cells := range p.components(inside) {
		section := &Section{Cells: cells, Annex: p.Outside}
		for _, c := range cells {
			sectionOf[c] = section
			if r := p.regionOf[c]; r != nil && r.hasPuzzle && p.IsFree(c) {
				section.BoxArea = append(section.BoxArea, c)
			}
		}
	}
	for _, barrier := range barriers {
		from := sectionOf[barrier.Before]
		barrier.Next = sectionOf[barrier.After]
		from.WaysOut = append(from.WaysOut, barrier)
		from.Cells = append(from.Cells, barrier.At)
		barrier.Next.Entry = barrier
	}
	for _, r := range p.route {
		if r.isAnnex {
			sectionOf[r.entrance].Annex = r.entrance
		}
	}
	last := sectionOf[p.Start]
	for way := last.wayToEnd(); way != nil; way = last.wayToEnd() {
		last = way.Next
	}
	last.Last = p.last != nil
	p.reopenDoorways(sectionOf)
	return sectionOf[p.Start]
}

func (s *Section) wayToEnd() *Barrier {
	if i := slices.IndexFunc(s.WaysOut, func(way *Barrier) bool { return way.TowardsEnd }); i >= 0 {
		return s.WaysOut[i]
	}
	return nil
}

// chooseRooms spreads the puzzles evenly along the route, and always gives one to the last room. If the author has
// placed holes, rooms with his boxes get no puzzle while there are others. A room whose holes lack boxes always gets
// one.
func (p *Plan) chooseRooms(puzzles int) {
	rooms := lists.Filter(p.route, func(r *region) bool { return r.fitsPuzzle })
	for _, r := range rooms {
		r.hasPuzzle = p.lacksBoxes && p.adjoins(r, levels.Hole)
	}
	bare := slices.DeleteFunc(slices.Clone(rooms), func(r *region) bool { return p.holds(r, levels.Box) })
	if len(bare) > 0 && slices.Contains(p.author.Tiles, levels.Hole) {
		rooms = bare
	}
	if len(rooms) > 3 && p.OneIn(2) {
		puzzles = min(puzzles, len(rooms)-1) // That leaves one for an annex.
	}
	puzzles = min(puzzles, len(rooms))
	rooms[len(rooms)-1].hasPuzzle = true
	for i, shift := 0, p.IntN(len(rooms))/2; i < puzzles-1; i++ {
		rooms[(i*(len(rooms)-1)+shift)/(puzzles-1)].hasPuzzle = true
	}
	p.chooseAnnexes(rooms, (puzzles+2)/3)
}

func (p *Plan) holds(r *region, tile levels.Tile) bool {
	return slices.ContainsFunc(r.cells, func(c pushing.Cell) bool { return p.Tiles[c] == tile })
}

// adjoins reports whether a tile lies in a room, or in a doorway or a corridor that leads on from it.
func (p *Plan) adjoins(r *region, tile levels.Tile) bool {
	return p.holds(r, tile) || slices.ContainsFunc(r.children, func(child *region) bool {
		return p.Tiles[child.entrance] == tile || !child.fitsPuzzle && p.holds(child, tile)
	})
}

// chooseAnnexes extends some puzzles, no more than most, into the next room where that has no puzzle of its own.
func (p *Plan) chooseAnnexes(rooms []*region, most int) {
	const mostFloor = 120
	for _, r := range dice.Shuffled(p.Dice, rooms) {
		host := r.parent
		if most > 0 && !r.hasPuzzle && host != nil && host.hasPuzzle &&
			len(r.cells)+len(host.cells) <= mostFloor && p.IsFree(r.entrance) &&
			!slices.ContainsFunc(host.children, func(other *region) bool { return other.isAnnex }) {
			r.isAnnex = true
			most--
		}
	}
}

// reopenDoorways reopens the author's doorways that the route doesn't use. One that would lead into or round a puzzle
// gets a one-way door, which points back towards the start.
func (p *Plan) reopenDoorways(sectionOf []*Section) {
	for _, c := range p.dividers {
		if p.isOpen(c) {
			continue
		}
		near, sides := p.openNeighbours(c), p.sides(c)
		if !p.free[c] {
			p.Tiles[c] = p.author.Tiles[c]
		}
		if sides == nil || len(p.author.openNeighbours(c)) > 2 || p.isBarrier[near[0]] || p.isBarrier[near[1]] {
			continue
		}
		if sides[0].visitOrder < sides[1].visitOrder {
			slices.Reverse(near)
		}
		from, to := sectionOf[near[0]], sectionOf[near[1]]
		if from == to {
			to.Cells = append(to.Cells, c)
		}
		to.HasDoorBack = to.HasDoorBack || from != to
		p.keepClear(near...)
		if p.free[c] {
			p.Tiles[c] = levels.Floor
			if from != to || len(to.BoxArea) > 0 {
				p.Tiles[c] = levels.Door(p.XY(near[0]).Toward(p.XY(c)))
			}
		}
	}
}

// Barrier is a cell that the player can pass and no box can: a bend or a one-way door.
type Barrier struct {
	Before, At, After pushing.Cell
	TowardsEnd        bool // If not, the player must come back this way.
	Next              *Section
	// HoleCells are the cells on which a hole would bar the way through it, from the barrier back to the room.
	HoleCells []pushing.Cell
}

// barrierInto finds or builds a barrier at a region's entrance. If it returns nil, the region shares its parent's
// section.
func (p *Plan) barrierInto(r *region) *Barrier {
	const smallRoom = 24
	doorway, near := r.entrance, p.openNeighbours(r.entrance)
	if len(near) != 2 {
		return nil
	}
	if p.regionOf[near[0]] == r {
		slices.Reverse(near)
	}
	before, after := near[0], near[1]
	barrier := p.bend(before, doorway, false)
	if pushing.OneWay(p.Tiles[doorway]) {
		barrier = &Barrier{Before: before, At: doorway, After: after}
	}
	door := func() *Barrier {
		if !r.towardsEnd || !p.IsFree(doorway) || !p.fitsBarrier(before, doorway, after) {
			return nil
		}
		p.Tiles[doorway] = levels.Door(p.XY(before).Toward(p.XY(doorway)))
		return &Barrier{Before: before, At: doorway, After: after}
	}
	ahead := func() *Barrier { return p.bend(before, doorway, true) }
	behind := func() *Barrier {
		if p.Tiles[doorway] == levels.Hole { // Its box must come from this side.
			return nil
		}
		return p.bend(after, doorway, true).reversed()
	}
	if barrier == nil && p.Tiles[doorway] != levels.Hole {
		barrier = p.bend(after, doorway, false).reversed()
	}
	builders := [][]func() *Barrier{
		{ahead, behind, door}, {ahead, door, behind}, {door, ahead, behind}, {behind, ahead, door},
	}[p.IntN(4)]
	if min(len(r.cells), len(r.parent.cells)) < smallRoom && r.fitsPuzzle && r.parent.fitsPuzzle {
		builders = []func() *Barrier{door, ahead, behind} // A bend would take up much of a small room.
	}
	for i := 0; barrier == nil && i < len(builders); i++ {
		barrier = builders[i]()
	}
	if barrier == nil || !p.fitsBarrier(barrier.Before, barrier.At, barrier.After) {
		return nil
	}
	p.keepClear(barrier.Before, barrier.At, barrier.After)
	p.isBarrier[barrier.At] = true
	barrier.TowardsEnd = r.towardsEnd
	barrier.HoleCells = p.holeCells(barrier)
	return barrier
}

func (s *Barrier) reversed() *Barrier {
	if s != nil {
		s.Before, s.After = s.After, s.Before
	}
	return s
}

// fitsBarrier reports whether a barrier would lie clear of the others, and of the author's pieces.
func (p *Plan) fitsBarrier(before, at, after pushing.Cell) bool {
	return !p.isBarrier[before] && !p.isBarrier[at] && !p.isBarrier[after] && !p.boxTrack[at] &&
		p.Tiles[at] != levels.Box && p.Tiles[after] != levels.Box
}

// bend follows a passage straight on, and returns a barrier at the cell where it turns. If it opens into a room first,
// and build is set, it builds a bend there.
func (p *Plan) bend(from, at pushing.Cell, build bool) *Barrier {
	const farthest = 8
	d := p.XY(from).Toward(p.XY(at))
	for range farthest {
		ways := slices.DeleteFunc(p.openNeighbours(at), func(c pushing.Cell) bool { return c == from })
		switch {
		case at == p.Start || at == p.beforeExit:
			return nil
		case len(ways) == 1 && ways[0] == p.Next(at, d):
			from, at = at, ways[0]
		case len(ways) == 1 && p.fitsBarrier(from, at, ways[0]):
			return &Barrier{Before: from, At: at, After: ways[0]}
		case build && len(ways) > 1 && p.IsFree(at):
			return p.buildBend(from, at, d)
		default:
			return nil
		}
	}
	return nil
}

// buildBend makes a bend of a cell that is entered along d, with walls ahead of it and on one side.
func (p *Plan) buildBend(from, at pushing.Cell, d levels.Dir) *Barrier {
	side := canvas.TurnedLeft(d)
	if p.OneIn(2) {
		side = side.Reverse()
	}
	for _, side := range []levels.Dir{side, side.Reverse()} {
		after, ahead, beside := p.Next(at, side), p.Next(at, d), p.Behind(at, side)
		walls := lists.Filter([]pushing.Cell{ahead, beside, p.Behind(ahead, side)}, p.isOpen)
		if !p.isOpen(after) || !p.fitsBarrier(from, at, after) || p.count(walls, p.spare) < len(walls) {
			continue
		}
		if p.buildWalls(walls, at, after) {
			return &Barrier{Before: from, At: at, After: after}
		}
	}
	return nil
}

// buildWalls builds the walls of a bend, unless floor beside them would then be cut off from, or a long way round
// from, the cell after the bend. It reports whether it did.
func (p *Plan) buildWalls(walls []pushing.Cell, at, after pushing.Cell) bool {
	const nearby = 80
	p.SetTiles(levels.Wall, walls...)
	p.Tiles[at] = levels.Wall
	p.Nearest(pushing.ToWalls, nearby, after)
	whole := !slices.ContainsFunc(walls, func(c pushing.Cell) bool {
		return slices.ContainsFunc(p.openNeighbours(c), func(near pushing.Cell) bool { return !p.Reached.Has(near) })
	})
	p.Tiles[at] = levels.Floor
	if !whole {
		p.SetTiles(levels.Floor, walls...)
	}
	return whole
}

// holeCells returns a barrier's cell and those before it, back to where the passage forks or opens into a room.
func (p *Plan) holeCells(barrier *Barrier) []pushing.Cell {
	cells := []pushing.Cell{barrier.At}
	for last, at := barrier.At, barrier.Before; !p.isBarrier[at] && at != p.Start; {
		cells = append(cells, at)
		ways := slices.DeleteFunc(p.openNeighbours(at), func(c pushing.Cell) bool { return c == last })
		if len(ways) != 1 {
			break
		}
		last, at = at, ways[0]
	}
	return cells
}
