package generator

import (
	"slices"

	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// claim says what may still be put on a spot.
type claim uint8

const (
	taken     claim = iota // Nothing.
	thruway                // Only a box that is sunk before the ones that pass here.
	unclaimed              // Anything. A wall that is unclaimed may be dug away.
)

// canvas is a board being built. Its open spots are the commons: the floor on
// which the player can get from anywhere to anywhere without moving a box.
// Nothing that is built ever splits them, and the proof rests on that.
type canvas struct {
	grid
	claims []claim
	routes *routeGuard
}

func (c *canvas) clone() canvas { return canvas{c.grid.clone(), slices.Clone(c.claims), c.routes} }

// vacant reports whether s is floor of the commons that anything may be put on.
func (c *canvas) vacant(s spot) bool { return c.open[s] && c.claims[s] == unclaimed }

// piece is a tile for a spot.
type piece struct {
	at   spot
	tile levels.Tile
}

// erasure remembers what some spots held before they were built on.
type erasure []erased

type erased struct {
	piece
	open  bool
	claim claim
}

// build puts the pieces down and takes their spots out of the commons, unless
// that would split the commons or change a patrol's route.
func (c *canvas) build(pieces ...piece) (erasure, bool) {
	var before erasure
	for _, p := range pieces {
		before = append(before, erased{piece{p.at, c.tiles[p.at]}, c.open[p.at], c.claims[p.at]})
		c.tiles[p.at], c.open[p.at], c.claims[p.at] = p.tile, false, taken
	}
	// Every way that led through the pieces came from their rim and went on from it.
	var rim []spot
	for _, old := range before {
		for _, d := range levels.Dirs() {
			if near := c.next(old.at, d); old.open && c.open[near] {
				rim = append(rim, near)
			}
		}
	}
	dugOnly := !slices.ContainsFunc(before, func(old erased) bool { return old.open })
	if !dugOnly && !c.connected(rim) || len(pieces) > 0 && !c.keepsRoutes(pieces[0].at) {
		c.restore(before)
		return nil, false
	}
	return before, true
}

func (c *canvas) restore(before erasure) {
	for _, old := range slices.Backward(before) {
		c.tiles[old.at], c.open[old.at], c.claims[old.at] = old.tile, old.open, old.claim
	}
}

// connected reports whether each of the spots can be reached from every other.
func (c *canvas) connected(spots []spot) bool {
	if len(spots) == 0 {
		return false // Nothing is left of the commons.
	}
	for _, way := range [...]flow{outward, inward} {
		missing := spots
		_, found := c.explore(spots[0], way, unlimited, func(spot) bool {
			for len(missing) > 0 && c.marks[missing[0]] == c.round {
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

// buildWalls is build for walls alone.
func (c *canvas) buildWalls(spots ...spot) bool {
	pieces := make([]piece, len(spots))
	for i, s := range spots {
		pieces[i] = piece{s, levels.Wall}
	}
	_, built := c.build(pieces...)
	return built
}

// put lays down something that can be walked over, so the spot stays in the commons.
func (c *canvas) put(s spot, tile levels.Tile) { c.tiles[s], c.claims[s] = tile, taken }

func (c *canvas) keepPassable(s spot) { c.claims[s] = min(c.claims[s], thruway) }

// keepHaulPassable keeps later walls off all the spots that a haul uses.
func (c *canvas) keepHaulPassable(player spot, h haul) {
	for _, d := range c.steps(player, h) {
		player = c.next(player, d)
		c.keepPassable(player)
	}
	for _, p := range h {
		c.keepPassable(c.beside(p.box, p.dir))
	}
}

// roomy reports whether every spot within radius of a cell, diagonals included, is in the commons.
func (c *canvas) roomy(centre levels.Cell, radius int) bool {
	for cell := range plane.Span(centre, centre).Grown(radius).All() {
		if !c.open[c.spot(cell)] {
			return false
		}
	}
	return true
}
