// Package depot gives every hole exactly one box: from a depot, where boxes are in each
// other's way, or else a stray one. With none to spare, a box that is ruined loses the board.
package depot

import (
	"context"
	"math"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Request says how tangled the depots should be, in moves that only set a box aside.
type Request struct {
	NeedsSetAsides                  bool // Without, any depot will do.
	LeastSetAsides, WantedSetAsides int
	StrayRuns                       int // Straight runs on the way from a stray box to its hole.
}

// Stock is the boxes of a draft, with the way to sink them.
type Stock struct {
	Depots  []Depot
	Strays  []Stray
	TooEasy int // By how much the best depot is easier than the order.
}

// Depot is a store with boxes in it.
type Depot struct {
	*layout.Store
	Hauls []pushing.Haul // They clear it. Their Player and Leeway are left open.
}

// Fill stocks the stores and drops strays. Holes that get no box are left out, and returned.
func Fill(ctx context.Context, d *site.Draft, l *layout.Layout, order Request) (stock Stock, unfed []pushing.Cell) {
	if order.NeedsSetAsides {
		stock.TooEasy = order.LeastSetAsides + 1
	}
	for _, s := range l.Stores {
		if ctx.Err() != nil {
			return stock, nil
		}
		asides := order.WantedSetAsides
		if stock.TooEasy == 0 {
			asides = (asides + 1) / 2 // One depot is the crux of a board; the others lead up to it.
		}
		if found, ok := designDepot(d.Dice, s, asides); ok {
			stock.Depots = append(stock.Depots, found.build(d, s))
			stock.TooEasy = min(stock.TooEasy, found.shortfall(order.LeastSetAsides))
		}
	}
	dropper := strayPlacer{Draft: d, vaults: l.Vaults, runs: order.StrayRuns}
	for _, adopted := range d.Site.Adopted {
		dropper.feed(ctx, &adopted)
	}
	for _, v := range l.Vaults {
		dropper.feed(ctx, v)
		for _, hole := range v.Holes[v.Fed:] {
			d.Tiles[hole], unfed = levels.Floor, append(unfed, hole)
		}
		v.Holes = v.Holes[:v.Fed]
	}
	stock.Strays = dropper.strays
	return stock, unfed
}

// Clusters counts the depots that have boxes enough for the name.
func (s Stock) Clusters() int {
	count := 0
	for _, depot := range s.Depots {
		if len(depot.Feeds) >= layout.FewestDepotBoxes {
			count++
		}
	}
	return count
}

func (p design) build(d *site.Draft, s *layout.Store) Depot {
	at := func(m mask) pushing.Cell { return d.CellIn(s.Frame, m.cell()) }
	for wall := range p.walls.each() {
		d.Tiles[at(wall)] = levels.Wall
	}
	for box := range p.boxes.each() {
		d.Tiles[at(box)] = levels.Box
	}
	for _, v := range s.Feeds {
		v.Fed++
	}
	depot := Depot{Store: s}
	for _, move := range p.moves {
		// It matters on which side of the box the player ends.
		depot.Hauls = append(depot.Hauls, pushing.Haul{Box: at(move.from), Goal: at(move.to), Ending: s.Dir(move.side.cell().Toward(move.to.cell()))})
	}
	return depot
}

// Stray is a box that stands in the commons. Strays are sunk last placed first,
// so each finds the board as it was when its way was checked.
type Stray struct {
	Box  pushing.Cell
	Lane *site.Lane
}

type strayPlacer struct {
	*site.Draft
	vaults []*site.Lane
	runs   int
	strays []Stray
}

// feed drops strays for the holes of a lane that have no box yet.
func (d *strayPlacer) feed(ctx context.Context, lane *site.Lane) {
	for lane.Fed < len(lane.Holes) && ctx.Err() == nil && d.place(lane) {
		lane.Fed++
	}
}

// place places a box where it takes some steering to bring in.
func (d *strayPlacer) place(lane *site.Lane) bool {
	const reach, enoughChoices = 90, 10
	var best pushing.Plan
	bestRating, choices := math.MinInt, 0
	for _, box := range dice.Shuffled(d.Dice, d.Nearest(pushing.WalkBack, reach, lane.Runway)) {
		if d.Claims[box] == canvas.Taken || d.blocksRunway(box, lane) || choices >= enoughChoices && best != nil {
			continue
		}
		haul := d.PlanHaul(d.CommonsBeside(box), box, lane.Holes[0])
		if haul == nil {
			continue
		}
		if choices++; d.rate(haul) <= bestRating {
			continue
		}
		if before, built := d.Build(canvas.Piece{At: box, Tile: levels.Box}); built {
			best, bestRating = haul, d.rate(haul)
			d.Restore(before)
		}
	}
	if best == nil {
		return false
	}
	d.Build(canvas.Piece{At: best[0].At, Tile: levels.Box})
	d.KeepHaulPassable(d.CommonsBeside(best[0].At), best)
	d.strays = append(d.strays, Stray{best[0].At, lane})
	return true
}

// blocksRunway reports whether a box would be in the way of another vault's strays,
// which are placed later and so sunk earlier.
func (d *strayPlacer) blocksRunway(box pushing.Cell, own *site.Lane) bool {
	return slices.ContainsFunc(d.vaults, func(v *site.Lane) bool {
		return v != own && v.Fed < len(v.Holes) && d.XY(v.Runway).Distance(d.XY(box)) <= 1
	})
}

// rate likes turns, and pushes away from the hole, but no long way. A chaser leaves no time for turns.
func (d *strayPlacer) rate(haul pushing.Plan) int {
	runs := len(slices.CompactFunc(slices.Clone(haul), func(a, b pushing.Action) bool { return a.Dir == b.Dir }))
	if d.Site.Hunted && d.Site.Level.Mode == levels.Puzzle {
		return -8*runs - len(haul)
	}
	rating, last := 8*min(runs, d.runs)-len(haul), haul[len(haul)-1]
	if len(haul) > d.XY(haul[0].At).Distance(d.XY(d.Ahead(last.At, last.Dir))) {
		rating += 6
	}
	return rating
}
