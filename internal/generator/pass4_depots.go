package generator

import (
	"context"
	"slices"

	"pacmaze/levels"
)

// stockDepots gives every hole exactly one box: from a depot if it can, and else
// a stray one. With none to spare, a box that is ruined loses the board.
func (d *draft) stockDepots(ctx context.Context) bool {
	d.got.depots = 0
	leastAsides := d.recipe.leastAsides
	if d.wanted.depots == 0 {
		leastAsides = 1
	}
	if d.wantsTangle() {
		d.untangle = leastAsides + 1
	}
	for _, s := range d.stores {
		if ctx.Err() != nil {
			return false
		}
		asides := d.recipe.wantedAsides
		if d.untangle == 0 {
			asides = (asides + 1) / 2 // One depot is the crux of a board; the others lead up to it.
		}
		if design, found := designDepot(d.dice, s, asides); found {
			d.stock(s, design)
			d.untangle = min(d.untangle, design.shortfall(leastAsides))
		}
	}
	for _, adopted := range d.site.adopted {
		d.feed(ctx, &adopted)
	}
	for _, v := range d.vaults {
		d.feed(ctx, v)
		// Holes that got no box are left out, from the inside.
		for _, hole := range v.holes[v.fed:] {
			d.tiles[hole], d.stages[len(d.stages)-1][hole] = levels.Floor, levels.Floor
			d.got.holes--
		}
		if v.holes = v.holes[:v.fed]; v.fed == 0 {
			d.got.vaults--
		}
	}
	return d.got.vaults > 0
}

// feed drops strays for the holes of a vault that have no box yet.
func (d *draft) feed(ctx context.Context, v *vault) {
	for v.fed < len(v.holes) && ctx.Err() == nil && d.dropStray(v) {
		v.fed++
	}
}

func (d *draft) stock(s *store, design depot) {
	for _, at := range s.cells() {
		switch {
		case design.boxes&bit(at) != 0:
			d.tiles[d.spotIn(s.frame, at)] = levels.Box
		case design.walls&bit(at) != 0:
			d.tiles[d.spotIn(s.frame, at)] = levels.Wall
		}
	}
	for _, v := range s.feeds {
		v.fed++
	}
	if s.moves = design.moves; len(s.feeds) >= fewestDepotBoxes {
		d.got.depots++
	}
}

// stray is a box that stands in the commons. Strays are sunk last placed first,
// so each finds the board as it was when its way was checked.
type stray struct {
	box   spot
	vault *vault
}

// dropStray places a box for a vault, where it takes some steering to bring in.
func (d *draft) dropStray(v *vault) bool {
	const reach, enoughChoices = 90, 10
	var best haul
	bestRating, choices := -unlimited, 0
	for _, box := range shuffled(d.dice, d.around(v.runway, inward, reach)) {
		if d.claims[box] == taken || d.blocksRunway(box, v) || choices >= enoughChoices && best != nil {
			continue
		}
		h, found := d.findHaul(d.commonsBeside(box), box, v.holes[0], planningLimit)
		if !found {
			continue
		}
		if choices++; d.rateStray(h) <= bestRating {
			continue
		}
		if before, built := d.build(piece{box, levels.Box}); built {
			best, bestRating = h, d.rateStray(h)
			d.restore(before)
		}
	}
	if best == nil {
		return false
	}
	d.build(piece{best[0].box, levels.Box})
	d.keepHaulPassable(d.commonsBeside(best[0].box), best)
	d.strays = append(d.strays, stray{best[0].box, v})
	return true
}

// blocksRunway reports whether a box would be in the way of another vault's strays,
// which are placed later and so sunk earlier.
func (d *draft) blocksRunway(box spot, own *vault) bool {
	return slices.ContainsFunc(d.vaults, func(v *vault) bool {
		return v != own && v.fed < len(v.holes) && d.cell(v.runway).Distance(d.cell(box)) <= 1
	})
}

// rateStray likes turns, and pushes away from the hole, but no long way. A chaser
// leaves no time for turns.
func (d *draft) rateStray(h haul) int {
	if d.site.hunted && d.site.level.Mode == levels.Puzzle {
		return -8*h.runs() - len(h)
	}
	rating := 8*min(h.runs(), d.recipe.strayRuns) - len(h)
	hole := d.cell(d.beside(h[len(h)-1].box, h[len(h)-1].dir))
	if len(h) > d.cell(h[0].box).Distance(hole) {
		rating += 6
	}
	return rating
}

// commonsBeside returns a spot of the commons next to s, or s itself if there is none.
func (c *canvas) commonsBeside(s spot) spot {
	for _, near := range c.links[s][levels.Up:] {
		if c.open[near] {
			return near
		}
	}
	return s
}
