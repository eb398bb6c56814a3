// Package canvas is a board being built, on which nothing can be put that would cut the player off.
package canvas

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Claim says what may still be put on a cell.
type Claim uint8

// The claims.
const (
	Taken     Claim = iota // Nothing.
	Passage                // Only a box that is sunk before the ones that pass here.
	Unclaimed              // Anything. A wall that is unclaimed may be dug away.
)

// Canvas is a board being built. Its open cells are the commons: the floor on
// which the player can get from anywhere to anywhere without moving a box.
// Nothing that is built ever splits them, and the proof rests on that.
type Canvas struct {
	pushing.Terrain
	Claims []Claim
	Routes *RouteGuard
}

// Clone returns a copy to build on.
func (c *Canvas) Clone() Canvas { return Canvas{c.Copy(), slices.Clone(c.Claims), c.Routes} }

// IsWall reports whether a cell holds a wall.
func (c *Canvas) IsWall(s pushing.Cell) bool { return c.Tiles[s] == levels.Wall }

// WallsAround counts the walls next to a cell.
func (c *Canvas) WallsAround(s pushing.Cell) int {
	walls := 0
	for _, near := range &c.Neighbours[s] {
		if c.IsWall(near) {
			walls++
		}
	}
	return walls
}

// Vacant reports whether s is floor of the commons that anything may be put on.
func (c *Canvas) Vacant(s pushing.Cell) bool { return c.Open[s] && c.Claims[s] == Unclaimed }

// Piece is a tile for a cell.
type Piece struct {
	At   pushing.Cell
	Tile levels.Tile
}

// Erasure remembers what some cells held before they were built on.
type Erasure []erased

type erased struct {
	Piece
	open  bool
	claim Claim
}

// Build puts the pieces down and takes their cells out of the commons, unless
// that would split the commons or change a patrol's route.
func (c *Canvas) Build(pieces ...Piece) (Erasure, bool) {
	var before Erasure
	for _, p := range pieces {
		before = append(before, erased{Piece{p.At, c.Tiles[p.At]}, c.Open[p.At], c.Claims[p.At]})
		c.Tiles[p.At], c.Open[p.At], c.Claims[p.At] = p.Tile, false, Taken
	}
	// Every way that led through the pieces came from their rim and went on from it.
	var rim []pushing.Cell
	for _, old := range before {
		for _, d := range levels.Dirs() {
			if near := c.Next(old.At, d); old.open && c.Open[near] {
				rim = append(rim, near)
			}
		}
	}
	dugOnly := !slices.ContainsFunc(before, func(old erased) bool { return old.open })
	if !dugOnly && !c.connected(rim) || len(pieces) > 0 && !c.KeepsRoutes(pieces[0].At) {
		c.Restore(before)
		return nil, false
	}
	return before, true
}

// Restore takes back what Build put down.
func (c *Canvas) Restore(before Erasure) {
	for _, old := range slices.Backward(before) {
		c.Tiles[old.At], c.Open[old.At], c.Claims[old.At] = old.Tile, old.open, old.claim
	}
}

// connected reports whether each of the cells can be reached from every other.
func (c *Canvas) connected(cells []pushing.Cell) bool {
	if len(cells) == 0 {
		return false // Nothing is left of the commons.
	}
	for _, rule := range [...]*pushing.Rule{pushing.Walk, pushing.WalkBack} {
		missing := cells
		_, found := c.Find(rule, cells[0], pushing.Far, func(pushing.Cell) bool {
			for len(missing) > 0 && c.Reached.Has(missing[0]) {
				missing = missing[1:]
			}
			return len(missing) == 0
		})
		if !found {
			return false
		}
	}
	return true
}

// BuildWalls is Build for walls alone.
func (c *Canvas) BuildWalls(cells ...pushing.Cell) bool {
	pieces := make([]Piece, len(cells))
	for i, s := range cells {
		pieces[i] = Piece{s, levels.Wall}
	}
	_, built := c.Build(pieces...)
	return built
}

// Put lays down something that can be walked over, so the cell stays in the commons.
func (c *Canvas) Put(s pushing.Cell, tile levels.Tile) { c.Tiles[s], c.Claims[s] = tile, Taken }

// KeepPassable keeps later walls off a cell.
func (c *Canvas) KeepPassable(s pushing.Cell) { c.Claims[s] = min(c.Claims[s], Passage) }

// PlanHaul returns the pushes that take a box to a hole by a way that is not far round, or nil.
func (c *Canvas) PlanHaul(player, box, hole pushing.Cell) pushing.Plan {
	return c.FindHaul(pushing.Haul{Player: player, Box: box, Goal: hole, Limits: pushing.HaulLimits{Margin: 6, Detour: 250}})
}

// KeepHaulPassable keeps later walls off all the cells that a haul uses.
func (c *Canvas) KeepHaulPassable(player pushing.Cell, haul pushing.Plan) {
	for _, move := range c.HaulMoves(player, haul) {
		player = c.Next(player, move.Dir())
		c.KeepPassable(player)
	}
	for _, p := range haul {
		c.KeepPassable(c.Ahead(p.At, p.Dir))
	}
}

// Roomy reports whether every cell within radius of a cell, diagonals included, is in the commons.
func (c *Canvas) Roomy(centre levels.Cell, radius int) bool {
	for cell := range plane.Span(centre, centre).Grown(radius).All() {
		if !c.Open[c.Cell(cell)] {
			return false
		}
	}
	return true
}

// Clearance counts the cells of the commons in a line from s, up to most.
func (c *Canvas) Clearance(s pushing.Cell, dir levels.Dir, most int) int {
	count := 0
	for s = c.Ahead(s, dir); c.Open[s] && count < most; s = c.Ahead(s, dir) {
		count++
	}
	return count
}

// CommonsBeside returns a cell of the commons next to s, or s itself if there is none.
func (c *Canvas) CommonsBeside(s pushing.Cell) pushing.Cell {
	for _, near := range c.Neighbours[s][:] {
		if c.Open[near] {
			return near
		}
	}
	return s
}
