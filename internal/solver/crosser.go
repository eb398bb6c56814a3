package solver

import "pacmaze/levels"

// crosser finds a lower bound for the holes that must be filled, by Wong's dual
// ascent. A goal out of reach is ringed by holes, and one of each ring must be
// filled. A ring that has been counted is floor from then on, so none counts twice.
type crosser struct {
	*grid
	tiles        []levels.Tile
	count        int    // Rings.
	worthFilling []cell // Their holes.

	reached, inside cellSet
	pending, ring   []cell
}

func newCrosser(g *grid) crosser {
	return crosser{grid: g, tiles: make([]levels.Tile, g.cells()), reached: newCellSet(g.cells()), inside: newCellSet(g.cells())}
}

// cross reports whether filling holes can bring all that p wants within reach.
func (c *crosser) cross(p *position) bool {
	c.count, c.worthFilling = 0, c.worthFilling[:0]
	c.reached.empty()
	c.spread(p.player)
	return c.gather(p, levels.Pellet, p.wants.pellets) && c.gather(p, levels.Crystal, p.wants.crystals) &&
		(len(p.exits) == 0 || c.connect(p.exits...))
}

// gather brings that many goals of one kind within reach.
func (c *crosser) gather(p *position, kind levels.Tile, wanted int) bool {
	for wanted > 0 {
		missing, inReach := []cell(nil), 0
		for _, item := range p.items {
			if c.tiles[item.at] == kind && c.reached.has(item.at) {
				inReach++
			} else if c.tiles[item.at] == kind {
				missing = append(missing, item.at)
			}
		}
		switch spare := inReach + len(missing) - wanted; {
		case inReach >= wanted:
			return true
		case spare < 0 || c.count > len(p.boxes):
			return false
		case spare == 0:
			return c.connectEach(missing)
		case !c.connect(missing...):
			return false
		}
	}
	return true
}

func (c *crosser) connectEach(targets []cell) bool {
	for _, target := range targets {
		if !c.connect(target) {
			return false
		}
	}
	return true
}

// connect counts rings around the targets until one of them is within reach.
func (c *crosser) connect(targets ...cell) bool {
	c.inside.empty()
	c.pending = c.pending[:0]
	for _, target := range targets {
		if c.reached.has(target) {
			return true
		}
		c.inside.add(target)
		c.pending = append(c.pending, target)
	}
	for {
		if entry, found := c.growInside(); found {
			c.spread(entry)
			return true
		}
		if len(c.ring) == 0 {
			return false
		}
		c.count++
		c.worthFilling = append(c.worthFilling, c.ring...)
		for _, hole := range c.ring {
			c.tiles[hole] = levels.Floor
		}
		c.pending = append(c.pending[:0], c.ring...)
	}
}

// growInside walks backwards from the pending cells, up to a ring of holes or to a cell in reach.
func (c *crosser) growInside() (entry cell, found bool) {
	c.ring = c.ring[:0]
	for i := 0; i < len(c.pending); i++ {
		to := c.pending[i]
		for d := levels.Up; d <= levels.Right; d++ {
			from := c.behind(to, d)
			if c.inside.has(from) || !c.tiles[to].Admits(d) || !everStandsOn(c.tiles[from]) {
				continue
			}
			if c.reached.has(from) {
				return from, true
			}
			c.inside.add(from)
			if c.tiles[from] == levels.Hole {
				c.ring = append(c.ring, from)
			} else {
				c.pending = append(c.pending, from)
			}
		}
	}
	return 0, false
}

func (c *crosser) spread(start cell) {
	c.reached.add(start)
	pending := c.pending[:0]
	pending = append(pending, start)
	for i := 0; i < len(pending); i++ {
		for side, to := range &c.neighbours[pending[i]] {
			if !c.reached.has(to) && c.tiles[to].Admits(levels.Dir(side+1)) {
				c.reached.add(to)
				if c.tiles[to] != levels.OpenExit {
					pending = append(pending, to)
				}
			}
		}
	}
	c.pending = pending
}
