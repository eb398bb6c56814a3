package draft

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/levels"
)

// maxCorners leaves room for the way back within the 1,024 corners that a level file may hold.
const maxCorners = 500

// Route is the corners of a patrol's route while it is being drawn, its start first. Each is in line with the next.
type Route []levels.Cell

// Last returns the corner that the route has reached.
func (r Route) Last() levels.Cell { return r[len(r)-1] }

// To returns the route continued to a cell by the shortest way, with a corner wherever that turns. The way avoids
// boxes, holes and exits, where the patrol would have to wait, unless it is one straight line or the only way.
func (r Route) To(level *levels.Level, to levels.Cell) (Route, error) {
	from := r.Last()
	if to == from {
		return r, nil
	}
	corners := shortestWay(level, from, to, isCrossable)
	if len(corners) > 1 {
		if free := shortestWay(level, from, to, levels.Tile.AdmitsGhost); free != nil {
			corners = free
		}
	}
	switch {
	case corners == nil:
		return r, errors.New("the patrol can't walk there: walls or one-way doors are in the way")
	case len(r)+len(corners) > maxCorners:
		return r, fmt.Errorf("a route can be drawn with %d corners at most", maxCorners)
	}
	return slices.Concat(r, corners), nil
}

// isCrossable reports whether a ghost could ever step onto a tile in a direction.
func isCrossable(tile levels.Tile, d levels.Dir) bool {
	return tile != levels.Wall && (tile.Arrow() == levels.None || tile.Arrow() == d)
}

// shortestWay returns the corners after from of a shortest way, or nil if there is none. It uses no tunnels,
// which a route can't describe. It goes straight on for as long as it can, and prefers to go sideways first.
func shortestWay(level *levels.Level, from, to levels.Cell, canEnter func(levels.Tile, levels.Dir) bool) Route {
	// Search backwards from the goal. For each cell that it reaches, distance holds the steps to the goal plus 1.
	size := level.Size()
	distance := make([]int32, size.Area())
	distance[size.Index(to)] = 1
	for queue := []levels.Cell{to}; distance[size.Index(from)] == 0; queue = queue[1:] {
		if len(queue) == 0 {
			return nil
		}
		for _, d := range levels.Dirs() {
			before := queue[0].Add(d.Reverse())
			if size.Contains(before) && distance[size.Index(before)] == 0 && canEnter(level.Tile(queue[0]), d) {
				distance[size.Index(before)] = distance[size.Index(queue[0])] + 1
				queue = append(queue, before)
			}
		}
	}
	leadsOn := func(at levels.Cell, d levels.Dir) bool {
		next := at.Add(d)
		return at != to && size.Contains(next) && canEnter(level.Tile(next), d) &&
			distance[size.Index(next)] == distance[size.Index(at)]-1
	}
	var corners Route
	for at := from; at != to; corners = append(corners, at) {
		dirs := []levels.Dir{levels.Left, levels.Right, levels.Up, levels.Down}
		d := dirs[slices.IndexFunc(dirs, func(d levels.Dir) bool { return leadsOn(at, d) })]
		for leadsOn(at, d) {
			at = at.Add(d)
		}
	}
	return corners
}

// Closed returns the corners of the finished route, which returns to its start by the shortest way. If there is
// none, it goes back the way it came, and the level's check warns of the door that will stop the patrol.
func (r Route) Closed(level *levels.Level) []levels.Cell {
	if len(r) == 1 {
		return r
	}
	if circuit, err := r.To(level, r[0]); err == nil {
		return circuit[:len(circuit)-1]
	}
	back := slices.Clone(r[1 : len(r)-1])
	slices.Reverse(back)
	return slices.Concat(r, back)
}

// Cells returns every cell from the start to the last corner.
func (r Route) Cells() []levels.Cell {
	cells := slices.Clone(r[:1])
	for i := 1; i < len(r); i++ {
		cells = append(cells, Line(r[i-1], r[i])[1:]...)
	}
	return cells
}

// GhostAt returns the index of the ghost that is seen on a cell: the last, if
// several start there.
func GhostAt(level *levels.Level, cell levels.Cell) (int, bool) {
	for i, ghost := range slices.Backward(level.Ghosts) {
		if ghost.Start == cell {
			return i, true
		}
	}
	return 0, false
}

// SetAI returns the edit that gives the i-th ghost an AI. Only a patrol keeps its route.
func SetAI(i int, ai levels.AI) Edit {
	return func(level *levels.Level) {
		level.Ghosts[i].AI = ai
		if ai != levels.Patrol {
			level.Ghosts[i].Route = nil
		}
	}
}

// SetRoute returns the edit that makes the i-th ghost a patrol with these corners, and moves it to the first. With
// no corners, the patrol gets its route from the maze.
func SetRoute(i int, corners []levels.Cell) Edit {
	return func(level *levels.Level) {
		ghost := &level.Ghosts[i]
		ghost.AI, ghost.Route = levels.Patrol, corners
		if len(corners) > 0 {
			ghost.Start = corners[0]
		}
	}
}

// addGhost inserts a ghost in reading order, since a .pac file needs extra lines for any other order. It returns
// false if the map already has the most ghosts allowed.
func addGhost(level *levels.Level, ghost levels.Ghost) bool {
	if len(level.Ghosts) >= levels.MaxGhosts {
		return false
	}
	size := level.Size()
	place := slices.IndexFunc(level.Ghosts, func(g levels.Ghost) bool { return size.Index(g.Start) > size.Index(ghost.Start) })
	if place < 0 {
		place = len(level.Ghosts)
	}
	level.Ghosts = slices.Insert(level.Ghosts, place, ghost)
	return true
}

// ghostStarts returns, for each Size.Index, whether a ghost starts there.
func ghostStarts(level *levels.Level) []bool {
	starts := make([]bool, level.Size().Area())
	for _, ghost := range level.Ghosts {
		starts[level.Size().Index(ghost.Start)] = true
	}
	return starts
}
