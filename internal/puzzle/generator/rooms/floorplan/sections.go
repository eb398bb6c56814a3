package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Section is a part of the route that no box can enter or leave. So it can be
// tuned and proved alone, and the set-asides that the stages need add up.
type Section struct {
	Cells   []pushing.Cell // With the seals of its ways out.
	Entry   *Barrier       // Nil for the first.
	WaysOut []*Barrier     // Out of it.
	Last    bool           // The game ends here.

	// HasDoorBack says that a door leads back into it from further on, so an open way out could lead round its boxes.
	HasDoorBack bool
	// BoxArea is where its boxes may start. It is empty if the stage is not meant for a puzzle.
	BoxArea []pushing.Cell
	// Annex is the doorway to a second room, into which a box is to be brought, or Outside.
	Annex pushing.Cell
}

// Sections chooses up to so many rooms for puzzles, seals those off, and returns the first stage.
func (p *Plan) Sections(puzzles int) *Section {
	p.chooseRooms(puzzles)
	var seals []*Barrier
	for _, r := range p.regions {
		if r.parent != nil && !r.isAnnex && (r.hasPuzzle || r.parent.hasPuzzle || r.parent.isAnnex) {
			if seal := p.barrierInto(r); seal != nil {
				seals = append(seals, seal)
			}
		}
	}
	inside := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return p.isBarrier[c] })
	stageOf := make([]*Section, p.Len())
	for _, cells := range p.components(inside) {
		stage := &Section{Cells: cells, Annex: p.Outside}
		for _, c := range cells {
			stageOf[c] = stage
			if r := p.regionOf[c]; r != nil && r.hasPuzzle && p.IsFree(c) {
				stage.BoxArea = append(stage.BoxArea, c)
			}
		}
	}
	for _, seal := range seals {
		from := stageOf[seal.Before]
		seal.Next, from.WaysOut, from.Cells = stageOf[seal.After], append(from.WaysOut, seal), append(from.Cells, seal.At)
		seal.Next.Entry = seal
	}
	for _, r := range p.route {
		if r.isAnnex {
			stageOf[r.entrance].Annex = r.entrance
		}
	}
	last := stageOf[p.Start]
	for way := last.wayToEnd(); way != nil; way = last.wayToEnd() {
		last = way.Next
	}
	last.Last = p.last != nil
	p.reopenDoorways(stageOf)
	return stageOf[p.Start]
}

func (s *Section) wayToEnd() *Barrier {
	if i := slices.IndexFunc(s.WaysOut, func(way *Barrier) bool { return way.TowardsEnd }); i >= 0 {
		return s.WaysOut[i]
	}
	return nil
}

// chooseRooms spreads the puzzles evenly along the route, up to its last room. A room with boxes for the
// author's holes is left to them if there is another, and one whose holes lack boxes gets some.
func (p *Plan) chooseRooms(puzzles int) {
	rooms := slices.DeleteFunc(slices.Clone(p.route), func(r *region) bool { return !r.fitsPuzzle })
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

// chooseAnnexes lets up to so many puzzles reach into the next room, where that has none of its own.
func (p *Plan) chooseAnnexes(rooms []*region, most int) {
	const mostFloor = 120
	for _, r := range dice.Shuffled(p.Dice, rooms) {
		host := r.parent
		if most > 0 && !r.hasPuzzle && host != nil && host.hasPuzzle && len(r.cells)+len(host.cells) <= mostFloor && p.IsFree(r.entrance) &&
			!slices.ContainsFunc(host.children, func(other *region) bool { return other.isAnnex }) {
			r.isAnnex, most = true, most-1
		}
	}
}

// reopenDoorways gives the author's doorways back that the route passes over: as they
// were where no puzzle is skipped by it, and else with a one-way door that leads back.
func (p *Plan) reopenDoorways(stageOf []*Section) {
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
		from, to := stageOf[near[0]], stageOf[near[1]]
		if from == to {
			to.Cells = append(to.Cells, c)
		}
		to.HasDoorBack = to.HasDoorBack || from != to
		if p.keepClear(near...); p.free[c] {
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
	TowardsEnd        bool // Or else he must come back this way.
	Next              *Section
	// HoleCells are the cells where a hole would bar the way through it.
	HoleCells []pushing.Cell
}

// barrierInto finds or builds a seal at a region's entrance. With nil, the region is one stage with its parent.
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
	seal := p.bend(before, doorway, false)
	if pushing.OneWay(p.Tiles[doorway]) {
		seal = &Barrier{Before: before, At: doorway, After: after}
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
	if seal == nil && p.Tiles[doorway] != levels.Hole {
		seal = p.bend(after, doorway, false).reversed()
	}
	builders := [][]func() *Barrier{{ahead, behind, door}, {ahead, door, behind}, {door, ahead, behind}, {behind, ahead, door}}[p.IntN(4)]
	if min(len(r.cells), len(r.parent.cells)) < smallRoom && r.fitsPuzzle && r.parent.fitsPuzzle {
		builders = []func() *Barrier{door, ahead, behind} // A bend would take a good part of it.
	}
	for i := 0; seal == nil && i < len(builders); i++ {
		seal = builders[i]()
	}
	if seal == nil || !p.fitsBarrier(seal.Before, seal.At, seal.After) {
		return nil
	}
	p.keepClear(seal.Before, seal.At, seal.After)
	p.isBarrier[seal.At], seal.TowardsEnd, seal.HoleCells = true, r.towardsEnd, p.holeCells(seal)
	return seal
}

func (s *Barrier) reversed() *Barrier {
	if s != nil {
		s.Before, s.After = s.After, s.Before
	}
	return s
}

// fitsBarrier reports whether a seal would lie clear of the others, and of the author's pieces.
func (p *Plan) fitsBarrier(before, at, after pushing.Cell) bool {
	return !p.isBarrier[before] && !p.isBarrier[at] && !p.isBarrier[after] && !p.boxTrack[at] &&
		p.Tiles[at] != levels.Box && p.Tiles[after] != levels.Box
}

// bend follows a passage straight on to where it turns. Where it opens into a room
// first, it may build a turn there.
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

// buildBend walls a cell in ahead and on one side.
func (p *Plan) buildBend(from, at pushing.Cell, d levels.Dir) *Barrier {
	side := turnedLeft(d)
	if p.OneIn(2) {
		side = side.Reverse()
	}
	for _, side := range []levels.Dir{side, side.Reverse()} {
		after, ahead, beside := p.Next(at, side), p.Next(at, d), p.Behind(at, side)
		walls := slices.DeleteFunc([]pushing.Cell{ahead, beside, p.Behind(ahead, side)}, func(c pushing.Cell) bool { return !p.isOpen(c) })
		if !p.isOpen(after) || !p.fitsBarrier(from, at, after) || p.count(walls, p.spare) < len(walls) {
			continue
		}
		if p.buildWalls(walls, at, after) {
			return &Barrier{Before: from, At: at, After: after}
		}
	}
	return nil
}

// buildWalls builds them if all the floor beside them is still near the far side of a seal.
func (p *Plan) buildWalls(walls []pushing.Cell, at, after pushing.Cell) bool {
	const nearby = 80
	set := func(tile levels.Tile) {
		for _, c := range walls {
			p.Tiles[c] = tile
		}
	}
	set(levels.Wall)
	p.Tiles[at] = levels.Wall
	p.Nearest(pushing.ToWalls, nearby, after)
	whole := !slices.ContainsFunc(walls, func(c pushing.Cell) bool {
		return slices.ContainsFunc(p.openNeighbours(c), func(near pushing.Cell) bool { return !p.Reached.Has(near) })
	})
	if p.Tiles[at] = levels.Floor; !whole {
		set(levels.Floor)
	}
	return whole
}

// holeCells goes back from a seal, as far as there is only one way.
func (p *Plan) holeCells(seal *Barrier) []pushing.Cell {
	gates := []pushing.Cell{seal.At}
	for last, at := seal.At, seal.Before; !p.isBarrier[at] && at != p.Start; {
		gates = append(gates, at)
		ways := slices.DeleteFunc(p.openNeighbours(at), func(c pushing.Cell) bool { return c == last })
		if len(ways) != 1 {
			break
		}
		last, at = at, ways[0]
	}
	return gates
}
