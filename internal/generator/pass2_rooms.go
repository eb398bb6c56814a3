package generator

import (
	"context"
	"slices"

	"pacmaze/levels"
)

// buildRooms puts up the rooms that have a purpose, and then divides and furnishes
// whatever wide floor is left.
func (d *draft) buildRooms(ctx context.Context) bool {
	d.buildStores()
	d.buildLastRoom()
	area := d.site.bounds.Size().Area()
	// Rooms grow with the board, or a large one would be a maze of cupboards.
	depth := 3 + min(area/2500, 5)
	for i := 0; i < area/8 && ctx.Err() == nil; i++ {
		d.divide(d.spot(d.randomCell()), pick(d.dice, []levels.Dir{levels.Down, levels.Right}), depth)
	}
	d.hangDoors()
	d.raisePillars(depth)
	d.got.depots = len(d.stores)
	return true
}

// divide runs a wall with gaps through a spot, from wall to wall, if that leaves
// rooms of some depth on both sides.
func (d *draft) divide(through spot, along levels.Dir, depth int) {
	const shortest = 5
	if !d.roomy(d.cell(through), depth-1) {
		return
	}
	for d.open[through] {
		through = d.beside(through, along.Reverse())
	}
	var line []spot
	cramped := 0
	end := d.beside(through, along)
	for ; d.open[end]; end = d.beside(end, along) {
		room := min(d.clearance(end, turned(along), depth+1), d.clearance(end, turned(along).Reverse(), depth+1))
		if room < depth-1 {
			return
		}
		if room <= depth {
			cramped++
		}
		line = append(line, end)
	}
	if len(line) < shortest || 2*cramped > len(line) || !d.isWall(through) || !d.isWall(end) {
		return
	}
	var walls, gaps []spot
	for stretch := range slices.Chunk(line, len(line)/max(len(line)/(3*depth+2), 1)+1) {
		stretchGaps := d.gapsIn(stretch)
		for _, s := range stretch {
			if d.vacant(s) && !slices.Contains(stretchGaps, s) {
				walls = append(walls, s)
			}
		}
		gaps = append(gaps, stretchGaps...)
	}
	if !slices.ContainsFunc(walls, d.facesStore) && d.buildWalls(walls...) {
		for _, gap := range gaps {
			d.keepPassable(gap)
		}
	}
}

// facesStore reports whether a wall would hem in the boxes that come out of a store.
func (d *draft) facesStore(wall spot) bool {
	const forecourt = 3
	return slices.ContainsFunc(d.stores, func(s *store) bool { return s.cell(s.apron()).Distance(d.cell(wall)) <= forecourt })
}

// gapsIn picks an opening for boxes in a stretch of wall and, while doors are
// wanted, a narrow one well away from it.
func (d *draft) gapsIn(stretch []spot) []spot {
	const roomForBoth = 7
	if d.oneIn(2) {
		stretch = slices.Clone(stretch)
		slices.Reverse(stretch)
	}
	width := min(d.between(1, 3), len(stretch))
	if len(stretch) >= roomForBoth && d.doors < d.mostDoors() {
		return append(slices.Clone(stretch[1:1+width]), stretch[len(stretch)-2])
	}
	margin := min(1, len(stretch)-width)
	from := d.between(margin, len(stretch)-width-margin)
	return stretch[from : from+width]
}

// pillars lists the kinds of free-standing wall. A board keeps to one.
var pillars = [][]levels.Cell{
	{{}},
	{{}, {X: 1}},
	{{}, {Y: 1}},
	{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	{{}, {X: 2}},
	{{}, {Y: 2}},
	{{X: -1}, {}, {X: 1}},
	{{}, {X: 1}, {Y: 1}},
}

// raisePillars breaks up wide floor, in rows. Boxes must be steered round them,
// and they give a hunted player something to circle.
func (d *draft) raisePillars(roomDepth int) {
	pillar, margin := pick(d.dice, pillars), max(roomDepth/2, 2)
	for _, s := range d.site.plots {
		origin := frame{d.cell(s), levels.Right, levels.Down}
		var walls []spot
		for _, at := range pillar {
			if wall := d.spotIn(origin, at); d.vacant(wall) && d.roomy(origin.cell(at), margin) {
				walls = append(walls, wall)
			}
		}
		if len(walls) == len(pillar) && d.roomy(origin.origin, margin+1) {
			d.buildWalls(walls...)
		}
	}
}
