package generator

import (
	"slices"

	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// push is one push of the box that stands at a spot.
type push struct {
	box spot
	dir levels.Dir
}

// haul is the pushes that take one box somewhere while all others stand still.
type haul []push

// runs counts the straight stretches.
func (h haul) runs() int {
	return len(slices.CompactFunc(slices.Clone(h), func(a, b push) bool { return a.dir == b.dir }))
}

// haulLimit keeps the search for a haul local, so that it costs no more on a large board.
type haulLimit struct {
	margin int // How far the box may stray from the rectangle between it and its goal.
	detour int // How many spots the player looks through to get round the box.
}

var (
	planningLimit = haulLimit{margin: 6, detour: 250}
	// The proof sees more open floor than the planning did, and must not give up sooner.
	provingLimit = haulLimit{margin: 9, detour: 400}
	// The way behind a box in a store may lead out of the mouth and round to the door.
	storeLimit = haulLimit{margin: 4, detour: 4000}
)

// triedPush is a node of the search for a haul.
type triedPush struct {
	push
	before int // The index of the push before, or -1.
}

// findHaul finds the way with the fewest turns on which the player can take a box
// to goal, which may be a hole.
func (g *grid) findHaul(player, box, goal spot, limit haulLimit) (haul, bool) {
	return g.findHaulEnding(player, box, goal, levels.None, limit)
}

// findHaulEnding also fixes the direction of the last push, unless that is None.
func (g *grid) findHaulEnding(player, box, goal spot, ending levels.Dir, limit haulLimit) (haul, bool) {
	defer func(tile levels.Tile) { g.tiles[box] = tile }(g.tiles[box])
	g.tiles[box] = levels.Floor
	var tried []triedPush
	seen := map[spot]levels.DirSet{}
	bounds := plane.Span(g.cell(box), g.cell(goal)).Grown(limit.margin)
	worthTrying := func(at spot, d levels.Dir) bool {
		to := g.beside(at, d)
		free := (g.open[to] || to == box) && g.tiles[to].TakesBox() && g.tiles[to] != levels.Hole
		return (to == goal || free) && !seen[at].Has(d) && bounds.Contains(g.cell(to))
	}
	at := box
	for last := -1; last < len(tried); last++ {
		if last >= 0 {
			player, at = tried[last].box, g.beside(tried[last].box, tried[last].dir)
		}
		var wanted levels.DirSet
		for _, d := range levels.Dirs() {
			if worthTrying(at, d) {
				wanted = wanted.With(d)
			}
		}
		possible := g.pushableWays(player, at, wanted, limit.detour)
		for _, d := range levels.Dirs() {
			for from, before := at, last; possible.Has(d) && worthTrying(from, d); from, before = g.beside(from, d), len(tried)-1 {
				seen[from] = seen[from].With(d)
				tried = append(tried, triedPush{push{from, d}, before})
				if g.beside(from, d) == goal && (ending == levels.None || ending == d) {
					return traceHaul(tried), true
				}
			}
		}
	}
	return nil, false
}

// pushableWays returns those of the wanted directions for which the player can get behind the box.
func (g *grid) pushableWays(player, box spot, wanted levels.DirSet, detour int) levels.DirSet {
	for _, d := range levels.Dirs() {
		if behind := g.next(box, d.Reverse()); behind != player && (!g.open[behind] || !walkable(g.tiles[behind])) {
			wanted = wanted.Without(d)
		}
	}
	defer func(tile levels.Tile) { g.tiles[box] = tile }(g.tiles[box])
	g.tiles[box] = levels.Box
	var possible levels.DirSet
	arrived := false
	g.explore(player, outward, unlimited, func(s spot) bool {
		for d := levels.Up; d <= levels.Right; d++ {
			if g.next(s, d) == box {
				possible, arrived = possible.With(d)&wanted, true
			}
		}
		if arrived {
			detour--
		}
		return possible == wanted || detour == 0
	})
	return possible
}

func traceHaul(tried []triedPush) haul {
	var h haul
	for i := len(tried) - 1; i >= 0; i = tried[i].before {
		h = append(h, tried[i].push)
	}
	slices.Reverse(h)
	return h
}

// steps spells a haul out, with the walks between its pushes.
func (g *grid) steps(player spot, h haul) []levels.Dir {
	defer func(tile levels.Tile) { g.tiles[h[0].box] = tile }(g.tiles[h[0].box])
	g.tiles[h[0].box] = levels.Floor
	var steps []levels.Dir
	for _, p := range h {
		beneath := g.tiles[p.box]
		g.tiles[p.box] = levels.Box
		walk, _ := g.way(player, g.next(p.box, p.dir.Reverse())) // findHaul has seen that there is one.
		g.tiles[p.box] = beneath
		steps, player = append(append(steps, walk...), p.dir), p.box
	}
	return steps
}
