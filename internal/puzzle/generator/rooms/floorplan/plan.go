package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Plan is one way to divide a site, with a route through its regions. The route is
// a tree: one branch leads on to the end, and from the others the player comes back.
type Plan struct {
	Site // With tiles of its own.
	dice.Dice
	Start pushing.Cell
	Walk  int // About how many moves the route takes, with nothing in the way.
	Cost  int // To compare plans by.

	author    *Site
	spare     []bool // Free, and not needed as a way.
	isBarrier []bool
	dividers  []pushing.Cell // The cells between regions. They are walls, unless the route passes there.
	regions   []*region
	regionOf  []*region // By cell.
	route     []*region // In the order of the player's first visits.
	postponed *region   // The exit's, while all others are explored first, so that none is a long way back from it.
	last      *region   // Where the game ends. Nil if it may end anywhere.
}

// RandomPlan returns a random plan, which divides open floor into rooms of up to so many cells. It returns nil
// if that has no room for a puzzle, or would cut off something of the author's.
func (s *Site) RandomPlan(chance dice.Dice, largest int) *Plan {
	p := &Plan{Site: *s, author: s, Dice: chance, Start: s.start, spare: slices.Clone(s.free), isBarrier: s.newFlags(), regionOf: make([]*region, s.Len())}
	p.Tiles = slices.Clone(s.Tiles)
	p.divide(largest)
	if !slices.ContainsFunc(p.regions, func(r *region) bool { return r.fitsPuzzle }) || !p.findRoute() {
		return nil
	}
	p.measure()
	return p
}

// keepClear marks cells that must stay passable.
func (p *Plan) keepClear(cells ...pushing.Cell) {
	for _, c := range cells {
		p.spare[c] = false
	}
}

// IsSpare reports whether anything may be put on a cell.
func (p *Plan) IsSpare(c pushing.Cell) bool { return p.spare[c] && p.Tiles[c] == levels.Floor }

// IsFree reports whether a cell is bare floor that may take a hole or a crystal.
func (p *Plan) IsFree(c pushing.Cell) bool {
	return p.free[c] && p.Tiles[c] == levels.Floor && c != p.Start
}

// IsObstacle reports whether the author has put a box, a hole or a one-way door on a cell.
func (p *Plan) IsObstacle(c pushing.Cell) bool {
	tile := p.author.Tiles[c]
	return tile == levels.Box || tile == levels.Hole || pushing.OneWay(tile)
}
