package layout

import (
	"context"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Divide splits whatever wide floor is left into rooms, and gives them doors and pillars.
func (l *Layout) Divide(ctx context.Context, d *site.Draft) {
	area := d.Site.Bounds.Size().Area()
	// Rooms grow with the board, or a large one would be a maze of cupboards.
	depth := 3 + min(area/2500, 5)
	for i := 0; i < area/8 && ctx.Err() == nil; i++ {
		l.divide(d, d.Cell(d.RandomCell()), dice.Pick(d.Dice, []levels.Dir{levels.Down, levels.Right}), depth)
	}
	l.Doors.hang(d)
	raisePillars(d, depth)
}

// divide runs a wall with gaps through a cell, from wall to wall, if that leaves
// rooms of some depth on both sides.
func (l *Layout) divide(d *site.Draft, through pushing.Cell, along levels.Dir, depth int) {
	const shortest = 5
	if !d.Roomy(d.XY(through), depth-1) {
		return
	}
	for d.Open[through] {
		through = d.Ahead(through, along.Reverse())
	}
	var line []pushing.Cell
	cramped := 0
	end := d.Ahead(through, along)
	for ; d.Open[end]; end = d.Ahead(end, along) {
		room := min(d.Clearance(end, canvas.Turned(along), depth+1), d.Clearance(end, canvas.Turned(along).Reverse(), depth+1))
		if room < depth-1 {
			return
		}
		if room <= depth {
			cramped++
		}
		line = append(line, end)
	}
	if len(line) < shortest || 2*cramped > len(line) || !d.IsWall(through) || !d.IsWall(end) {
		return
	}
	var walls, gaps []pushing.Cell
	for stretch := range slices.Chunk(line, len(line)/max(len(line)/(3*depth+2), 1)+1) {
		stretchGaps := gapsIn(d, l.Doors.allowed(), stretch)
		for _, s := range stretch {
			if d.Vacant(s) && !slices.Contains(stretchGaps, s) {
				walls = append(walls, s)
			}
		}
		gaps = append(gaps, stretchGaps...)
	}
	if !slices.ContainsFunc(walls, func(wall pushing.Cell) bool { return l.facesStore(d.XY(wall)) }) && d.BuildWalls(walls...) {
		for _, gap := range gaps {
			d.KeepPassable(gap)
		}
	}
}

// facesStore reports whether a wall would hem in the boxes that come out of a store.
func (l *Layout) facesStore(wall levels.Cell) bool {
	const forecourt = 3
	return slices.ContainsFunc(l.Stores, func(s *Store) bool { return s.Cell(s.apron()).Distance(wall) <= forecourt })
}

// gapsIn picks an opening for boxes in a stretch of wall and, while doors are
// wanted, a narrow one well away from it.
func gapsIn(d *site.Draft, forDoor bool, stretch []pushing.Cell) []pushing.Cell {
	const roomForBoth = 7
	if d.OneIn(2) {
		stretch = slices.Clone(stretch)
		slices.Reverse(stretch)
	}
	width := min(d.Between(1, 3), len(stretch))
	if len(stretch) >= roomForBoth && forDoor {
		return append(slices.Clone(stretch[1:1+width]), stretch[len(stretch)-2])
	}
	margin := min(1, len(stretch)-width)
	from := d.Between(margin, len(stretch)-width-margin)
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
func raisePillars(d *site.Draft, roomDepth int) {
	pillar, margin := dice.Pick(d.Dice, pillars), max(roomDepth/2, 2)
	for _, s := range d.Site.Plots {
		origin := canvas.Frame{Origin: d.XY(s), Right: levels.Right, Down: levels.Down}
		var walls []pushing.Cell
		for _, at := range pillar {
			if wall := d.CellIn(origin, at); d.Vacant(wall) && d.Roomy(origin.Cell(at), margin) {
				walls = append(walls, wall)
			}
		}
		if len(walls) == len(pillar) && d.Roomy(origin.Origin, margin+1) {
			d.BuildWalls(walls...)
		}
	}
}
