// Package canvas is a board being built, on which nothing can be put that would cut the player off.
//
// A Canvas has a tile and a Claim for each cell, and marks the open floor: the cells on which the player can get from
// anywhere to anywhere without moving a box. Build refuses whatever would split the open floor, and the generator's
// proofs rest on that. A Shape is a walled room in coordinates of its own, and Place finds a Placement for it.
package canvas

import (
	"slices"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Claim says what may still be put on a cell.
type Claim uint8

// The claims.
const (
	Taken     Claim = iota // Nothing may be put here.
	Passage                // No wall, since the player or a box must pass here. A box may stand here if it is used first.
	Unclaimed              // Anything. A wall that is unclaimed may be dug away.
)

// Canvas is a board being built. The Open cells of its terrain are the open floor.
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
func (c *Canvas) WallsAround(s pushing.Cell) int { return lists.Count(c.Neighbours[s][:], c.IsWall) }

// Vacant reports whether s is open floor that anything may be put on.
func (c *Canvas) Vacant(s pushing.Cell) bool { return c.Open[s] && c.Claims[s] == Unclaimed }

// Piece is a tile for a cell.
type Piece struct {
	At   pushing.Cell
	Tile levels.Tile
}

// Undo holds what some cells were before Build changed them.
type Undo []oldCell

type oldCell struct {
	Piece
	open  bool
	claim Claim
}

// Build puts the pieces down and takes their cells out of the open floor. It changes nothing and reports false if
// that would split the open floor or change a patrol's route.
func (c *Canvas) Build(pieces ...Piece) (Undo, bool) {
	var before Undo
	for _, p := range pieces {
		before = append(before, oldCell{Piece{p.At, c.Tiles[p.At]}, c.Open[p.At], c.Claims[p.At]})
		c.Put(p.At, p.Tile)
		c.Open[p.At] = false
	}
	// The open floor stays connected if the open cells next to the pieces can still all reach each other.
	var beside []pushing.Cell
	for _, old := range before {
		for _, near := range c.Neighbours[old.At] {
			if old.open && c.Open[near] {
				beside = append(beside, near)
			}
		}
	}
	dugOnly := !slices.ContainsFunc(before, func(old oldCell) bool { return old.open })
	if !dugOnly && !c.connected(beside) || len(pieces) > 0 && !c.KeepsRoutes(pieces[0].At) {
		c.Restore(before)
		return nil, false
	}
	return before, true
}

// Restore takes back what Build put down.
func (c *Canvas) Restore(before Undo) {
	for _, old := range slices.Backward(before) {
		c.Tiles[old.At], c.Open[old.At], c.Claims[old.At] = old.Tile, old.open, old.claim
	}
}

// connected reports whether each of the cells can be reached from every other.
func (c *Canvas) connected(cells []pushing.Cell) bool {
	if len(cells) == 0 {
		return false // No open floor is left.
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
func (c *Canvas) BuildWalls(cells ...pushing.Cell) (Undo, bool) {
	return c.Build(lists.Map(cells, func(s pushing.Cell) Piece { return Piece{s, levels.Wall} })...)
}

// Put sets a tile and claims its cell. An open cell stays open, so it must get a tile that can be walked over.
func (c *Canvas) Put(s pushing.Cell, tile levels.Tile) { c.Tiles[s], c.Claims[s] = tile, Taken }

// KeepPassable keeps later walls off some cells.
func (c *Canvas) KeepPassable(cells ...pushing.Cell) {
	for _, s := range cells {
		c.Claims[s] = min(c.Claims[s], Passage)
	}
}

// PlanHaul returns the pushes that take a box to a hole without a long detour, or nil.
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

// OpenAround reports whether every cell within radius of a cell, diagonals included, is open floor.
func (c *Canvas) OpenAround(centre levels.Cell, radius int) bool {
	for cell := range plane.Span(centre, centre).Grown(radius).All() {
		if !c.Open[c.Cell(cell)] {
			return false
		}
	}
	return true
}

// OpenAhead counts the cells of open floor in a line from s, up to most.
func (c *Canvas) OpenAhead(s pushing.Cell, dir levels.Dir, most int) int {
	count := 0
	for s = c.Ahead(s, dir); c.Open[s] && count < most; s = c.Ahead(s, dir) {
		count++
	}
	return count
}

// OpenNeighbour returns an open cell next to s, or s itself if there is none.
func (c *Canvas) OpenNeighbour(s pushing.Cell) pushing.Cell {
	for _, near := range c.Neighbours[s][:] {
		if c.Open[near] {
			return near
		}
	}
	return s
}
