package generator

import (
	"math"
	"slices"

	"pacmaze/levels"
)

// spot is a cell's number in reading order. The one after the last stands for
// everything off the board, and holds a wall.
type spot int32

const unlimited = math.MaxInt

// grid is a board in the form that is quick to search.
type grid struct {
	*geometry
	tiles []levels.Tile
	open  []bool // Searches keep to these spots.
}

// geometry is what all the grids of one level share: who neighbours whom, and
// the memory of the latest search.
type geometry struct {
	size  levels.Size
	links [][levels.Right + 1]spot

	round  uint32 // A mark counts only in its own round, so none is ever wiped.
	marks  []uint32
	cameBy []levels.Dir
	queue  []spot
}

func newGrid(level *levels.Level) grid {
	size := level.Size()
	spots := size.Area() + 1
	g := grid{
		geometry: &geometry{
			size:   size,
			links:  make([][levels.Right + 1]spot, spots),
			marks:  make([]uint32, spots),
			cameBy: make([]levels.Dir, spots),
		},
		tiles: make([]levels.Tile, spots),
		open:  slices.Repeat([]bool{true}, spots),
	}
	for s := range g.links {
		for _, d := range levels.Dirs() {
			g.links[s][d] = g.offBoard()
		}
	}
	for cell, tile := range level.Cells() {
		s := g.spot(cell)
		if tile != levels.Player {
			g.tiles[s] = tile
		}
		for _, d := range levels.Dirs() {
			if to, ok := level.Next(cell, d); ok {
				g.links[s][d] = g.spot(to)
			}
		}
	}
	g.tiles[g.offBoard()] = levels.Wall
	return g
}

func (g *grid) clone() grid { return grid{g.geometry, slices.Clone(g.tiles), slices.Clone(g.open)} }

// unfenced returns a copy whose searches may go anywhere.
func (g *grid) unfenced() grid {
	return grid{g.geometry, slices.Clone(g.tiles), slices.Repeat([]bool{true}, len(g.open))}
}

func (g *geometry) offBoard() spot { return spot(g.size.Area()) }

func (g *geometry) spot(c levels.Cell) spot {
	if !g.size.Contains(c) {
		return g.offBoard()
	}
	return spot(g.size.Index(c))
}

func (g *geometry) cell(s spot) levels.Cell { return g.size.Cell(int(s)) }

// next returns where a step leads, through a tunnel too.
func (g *geometry) next(s spot, d levels.Dir) spot { return g.links[s][d] }

// beside is next for boxes and walls, which know no tunnels.
func (g *geometry) beside(s spot, d levels.Dir) spot {
	to := g.links[s][d]
	if backward := d == levels.Up || d == levels.Left; backward != (to < s) {
		return g.offBoard()
	}
	return to
}

func (g *grid) isWall(s spot) bool { return g.tiles[s] == levels.Wall }

// flow says whether a search follows the ways that lead from a spot, or to it.
// One-way doors make the two differ.
type flow bool

const (
	outward flow = false
	inward  flow = true
)

// explore visits the spots that a walk connects with from, nearest first, until
// done accepts one or limit spots have been visited.
func (g *grid) explore(from spot, way flow, limit int, done func(spot) bool) (spot, bool) {
	g.round++
	g.marks[from], g.cameBy[from] = g.round, levels.None
	g.queue = append(g.queue[:0], from)
	for i := 0; i < len(g.queue) && i < limit; i++ {
		at := g.queue[i]
		if done(at) {
			return at, true
		}
		for d := levels.Up; d <= levels.Right; d++ {
			to := g.links[at][d]
			if g.marks[to] == g.round || !g.open[to] {
				continue
			}
			if way == outward && g.tiles[to].Admits(d) || way == inward && g.tiles[at].Admits(d.Reverse()) && walkable(g.tiles[to]) {
				g.marks[to], g.cameBy[to] = g.round, d
				g.queue = append(g.queue, to)
			}
		}
	}
	return from, false
}

// around lists up to limit spots that a walk connects with from, nearest first.
func (g *grid) around(from spot, way flow, limit int) []spot {
	g.explore(from, way, limit, func(spot) bool { return false })
	return slices.Clone(g.queue[:min(limit, len(g.queue))])
}

// region lists the spots that can be reached from a spot without losing the way back.
func (g *grid) region(from spot) []spot {
	reached := g.around(from, outward, unlimited)
	g.explore(from, inward, unlimited, func(spot) bool { return false })
	return slices.DeleteFunc(reached, func(s spot) bool { return g.marks[s] != g.round })
}

// wayToNearest returns a shortest walk to a spot that wanted accepts.
func (g *grid) wayToNearest(from spot, limit int, wanted func(spot) bool) ([]levels.Dir, bool) {
	at, found := g.explore(from, outward, limit, wanted)
	var way []levels.Dir
	for ; at != from; at = g.next(at, g.cameBy[at].Reverse()) {
		way = append(way, g.cameBy[at])
	}
	slices.Reverse(way)
	return way, found
}

func (g *grid) way(from, to spot) ([]levels.Dir, bool) {
	return g.wayToNearest(from, unlimited, func(s spot) bool { return s == to })
}

// wallsAround counts the walls next to a spot.
func (g *grid) wallsAround(s spot) int {
	walls := 0
	for _, d := range levels.Dirs() {
		if g.isWall(g.next(s, d)) {
			walls++
		}
	}
	return walls
}

func walkable(t levels.Tile) bool { return t.Admits(levels.Up) || t.Arrow() != levels.None }

func isPellet(t levels.Tile) bool { return t == levels.Pellet || t == levels.PowerPellet }

func isGoal(t levels.Tile) bool { return t == levels.Crystal || isPellet(t) }

// turned returns the direction a quarter turn from d.
func turned(d levels.Dir) levels.Dir { return d%4 + 1 }
