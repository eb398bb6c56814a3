package solver

import (
	"slices"

	"pacmaze/levels"
)

// crosser finds a lower bound for the holes that must be filled, by Wong's dual
// ascent. A goal out of reach is ringed by holes, and one of each ring must be
// filled. A ring that has been counted is floor from then on, so none counts twice.
type crosser struct {
	*grid
	tiles        []levels.Tile
	count        int    // Rings.
	worthFilling []cell // Their holes.

	// backwards turns every door round, to ask what can be left rather than entered.
	backwards       bool
	reached, inside cellSet
	pending, ring   []cell
	musts           []cell // The goals that can't be spared.
}

func newCrosser(g *grid) crosser {
	return crosser{grid: g, tiles: make([]levels.Tile, g.cells()), reached: newCellSet(g.cells()), inside: newCellSet(g.cells())}
}

// cross reports whether filling holes can bring all that p wants within reach, and
// leave a way to the exit from each goal.
func (c *crosser) cross(p *position) bool {
	c.count, c.worthFilling, c.musts, c.backwards = 0, c.worthFilling[:0], c.musts[:0], false
	c.reached.empty()
	c.spread(p.player)
	if !c.gather(p, levels.Pellet, p.wants.pellets) || !c.gather(p, levels.Crystal, p.wants.crystals) {
		return false
	}
	if len(p.exits) == 0 {
		return true
	}
	if !c.connect(p.exits...) {
		return false
	}
	c.backwards = true
	c.reached.empty()
	c.spread(p.exits...)
	return c.connectEach(c.musts)
}

// gather brings that many goals of one kind within reach.
func (c *crosser) gather(p *position, kind levels.Tile, wanted int) bool {
	var goals []cell
	for _, item := range p.items {
		if c.tiles[item.at] == kind {
			goals = append(goals, item.at)
		}
	}
	if len(goals) <= wanted {
		c.musts = append(c.musts, goals...)
		return len(goals) == wanted && c.connectEach(goals)
	}
	spare := len(goals) - wanted
	for range mostChoices {
		if goals = slices.DeleteFunc(goals, c.reached.has); len(goals) <= spare {
			break
		}
		if !c.connect(goals...) {
			return false
		}
	}
	return true
}

// mostChoices bounds the work for a quota, where each ring is drawn round all the crystals.
const mostChoices = 32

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
			if c.inside.has(from) || !c.leads(from, to, d) {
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

// leads reports whether a step joins two cells, once any hole on them is filled.
func (c *crosser) leads(from, to cell, d levels.Dir) bool {
	if c.backwards {
		from, to, d = to, from, d.Reverse()
	}
	return everStandsOn(c.tiles[from]) && (c.tiles[to].Admits(d) || c.tiles[to] == levels.Hole)
}

func (c *crosser) spread(starts ...cell) {
	c.pending = append(c.pending[:0], starts...)
	for _, start := range starts {
		c.reached.add(start)
	}
	for i := 0; i < len(c.pending); i++ {
		from := c.pending[i]
		for side, to := range &c.neighbours[from] {
			if !c.reached.has(to) && c.tiles[to] != levels.Hole && c.leads(from, to, levels.Dir(side+1)) {
				c.reached.add(to)
				c.pending = append(c.pending, to)
			}
		}
	}
}
