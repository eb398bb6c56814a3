// Package layout builds all of a board of the style halls but its boxes and ghosts.
//
// Its functions change a site.Draft, and are called in this order: Outline shapes a blank map. BuildDepotRooms and
// BuildExitRoom place walled rooms, and Divide splits the floor that is left. BuildVaults places the crystals behind
// holes, where boxes from the depot rooms can reach them. Finish adds the exit, the player and loose crystals. A
// Layout records what later passes need to know.
package layout

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Layout is the rooms and vaults of one draft.
type Layout struct {
	DepotRooms []*DepotRoom
	ExitRoom   *ExitRoom // Nil if there is none.
	Vaults     []*site.HoleLine
	Doors      Doors
}

// Doors counts one-way doors. Every kind of room can have one.
type Doors struct {
	Placed int
	Wanted int
	Most   int // The limit, which may be one more than is wanted.
}

func (doors *Doors) allowed() bool { return doors.Placed < doors.Most }

// share returns the i-th of n nearly equal parts of total.
func share(total, n, i int) int { return (total + n - 1 - i) / n }

// Divide splits whatever wide floor is left into rooms, and gives them doors and pillars.
func (l *Layout) Divide(ctx context.Context, d *site.Draft) {
	area := d.Site.Bounds.Size().Area()
	// Rooms are deeper on a large board, which would otherwise be a maze of tiny ones.
	depth := 3 + min(area/2500, 5)
	for i := 0; i < area/8 && ctx.Err() == nil; i++ {
		l.divide(d, d.Cell(d.RandomCell()), dice.Pick(d.Dice, []levels.Dir{levels.Down, levels.Right}), depth)
	}
	l.Doors.addToPassages(d)
	addPillars(d, depth)
}

// divide runs a wall with gaps through a cell, from wall to wall, if that leaves
// rooms of some depth on both sides.
func (l *Layout) divide(d *site.Draft, through pushing.Cell, along levels.Dir, depth int) {
	const shortest = 5
	if !d.OpenAround(d.XY(through), depth-1) {
		return
	}
	for d.Open[through] {
		through = d.Ahead(through, along.Reverse())
	}
	var line []pushing.Cell
	cramped := 0
	end := d.Ahead(through, along)
	for ; d.Open[end]; end = d.Ahead(end, along) {
		room := min(d.OpenAhead(end, canvas.TurnedLeft(along), depth+1), d.OpenAhead(end, canvas.TurnedLeft(along).Reverse(), depth+1))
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
	var gaps []pushing.Cell
	for stretch := range slices.Chunk(line, len(line)/max(len(line)/(3*depth+2), 1)+1) {
		gaps = append(gaps, gapsIn(d, l.Doors.allowed(), stretch)...)
	}
	walls := lists.Filter(line, func(s pushing.Cell) bool { return d.Vacant(s) && !slices.Contains(gaps, s) })
	if slices.ContainsFunc(lists.Map(walls, d.XY), l.nearDepotOpening) {
		return
	}
	if _, built := d.BuildWalls(walls...); built {
		d.KeepPassable(gaps...)
	}
}

// nearDepotOpening reports whether a wall would be in the way of the boxes that come out of a depot room.
func (l *Layout) nearDepotOpening(wall levels.Cell) bool {
	const freeSpace = 3
	return slices.ContainsFunc(l.DepotRooms, func(s *DepotRoom) bool { return s.Cell(s.outsideOpening()).Distance(wall) <= freeSpace })
}

// gapsIn picks the cells to leave open in a stretch of wall: an opening for boxes and, if forDoor is set and the
// stretch is long, a gap of one cell at its other end, which may get a one-way door.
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

// pillars lists the shapes of free-standing wall. One board uses only one of them.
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

// addPillars puts rows of pillars on wide floor. Boxes must be steered round them, and a player who is chased can run
// round them.
func addPillars(d *site.Draft, roomDepth int) {
	pillar, margin := dice.Pick(d.Dice, pillars), max(roomDepth/2, 2)
	for _, s := range d.Site.VacantCells {
		origin := canvas.Placement{Origin: d.XY(s), Right: levels.Right, Down: levels.Down}
		var walls []pushing.Cell
		for _, at := range pillar {
			if wall := d.CellIn(origin, at); d.Vacant(wall) && d.OpenAround(origin.Cell(at), margin) {
				walls = append(walls, wall)
			}
		}
		if len(walls) == len(pillar) && d.OpenAround(origin.Origin, margin+1) {
			d.BuildWalls(walls...)
		}
	}
}

// addToPassages puts one-way doors in narrow passages until as many are placed as are wanted.
func (doors *Doors) addToPassages(d *site.Draft) {
	for _, s := range dice.Shuffled(d.Dice, d.Site.VacantCells) {
		if doors.Placed >= doors.Wanted {
			return
		}
		if arrow := levels.Dirs()[d.IntN(4)]; addDoor(d, s, arrow) || addDoor(d, s, canvas.TurnedLeft(arrow)) {
			doors.Placed++
		}
	}
}

// addDoor puts a door on a cell between two walls, if the way back round it is a real detour.
func addDoor(d *site.Draft, s pushing.Cell, arrow levels.Dir) bool {
	const leastDetour, farthestLook = 10, 1200
	from, to := d.Ahead(s, arrow.Reverse()), d.Ahead(s, arrow)
	plain := func(s pushing.Cell) bool { return d.Open[s] && d.Tiles[s].TakesBox() }
	if !plain(s) || d.Claims[s] == canvas.Taken || !plain(from) || !plain(to) || d.WallsAround(s) != 2 {
		return false
	}
	beneath := d.Tiles[s]
	d.Tiles[s] = levels.Door(arrow)
	// The way back must pass no other door, since a box may have to take it, and no box passes a door.
	_, found := d.Find(pushing.Walk, to, farthestLook, func(at pushing.Cell) bool { return at == from })
	if !found || d.Steps[from] < leastDetour || crossesDoor(d, to, d.AppendPath(nil, from)) || !d.KeepsRoutes(s) {
		d.Tiles[s] = beneath
		return false
	}
	d.Put(s, levels.Door(arrow))
	d.KeepPassable(from, to)
	return true
}

func crossesDoor(d *site.Draft, from pushing.Cell, way game.Moves) bool {
	return slices.ContainsFunc(way, func(move game.Input) bool {
		from = d.Next(from, move.Dir())
		return pushing.OneWay(d.Tiles[from])
	})
}
