// Package depot places the boxes of the style halls, exactly one for each hole. Most go into depots: small rooms in
// which the boxes are in each other's way. Any hole that is left gets a stray, a lone box on open floor. With none to
// spare, a box that is ruined loses the board.
//
// A depot is designed by hill climbing. Each variant is searched on a bitboard, to count how often a box must be set
// aside for another before all can be pushed out of the room's opening.
package depot

import (
	"context"
	"math"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Request says how hard the depots should be, in set-asides: hauls that only move a box out of the way.
type Request struct {
	NeedsSetAsides                  bool // If false, any depot will do.
	LeastSetAsides, WantedSetAsides int
	StrayRuns                       int // How many straight runs of pushes a stray's way to its hole should have.
}

// Stock is the boxes that were placed, with the hauls that take them to their holes.
type Stock struct {
	Depots  []Depot
	Strays  []Stray
	TooEasy int // By how many set-asides the hardest depot falls short of the request.
}

// Depot is a depot room with boxes in it.
type Depot struct {
	*layout.DepotRoom
	Hauls []pushing.Haul // They take all its boxes out. Their Player and Limits are not set.
}

// Fill puts depots in the depot rooms, and places strays. Holes that get no box are turned into floor, and returned.
func Fill(ctx context.Context, d *site.Draft, l *layout.Layout, request Request) (stock Stock, boxless []pushing.Cell) {
	if request.NeedsSetAsides {
		stock.TooEasy = request.LeastSetAsides + 1
	}
	for _, s := range l.DepotRooms {
		if ctx.Err() != nil {
			return stock, nil
		}
		asides := request.WantedSetAsides
		if stock.TooEasy == 0 {
			asides = (asides + 1) / 2 // One depot is hard enough already, so the others may be easier.
		}
		if found, ok := designDepot(d.Dice, s, asides); ok {
			stock.Depots = append(stock.Depots, found.build(d, s))
			stock.TooEasy = min(stock.TooEasy, found.shortfall(request.LeastSetAsides))
		}
	}
	placer := strayPlacer{Draft: d, vaults: l.Vaults, runs: request.StrayRuns}
	for _, authors := range d.Site.HolesWithoutBoxes {
		placer.supply(ctx, &authors)
	}
	for _, v := range l.Vaults {
		placer.supply(ctx, v)
		d.SetTiles(levels.Floor, v.Holes[v.BoxesPlaced:]...)
		boxless = append(boxless, v.Holes[v.BoxesPlaced:]...)
		v.Holes = v.Holes[:v.BoxesPlaced]
	}
	stock.Strays = placer.strays
	return stock, boxless
}

// Clusters counts the depots that have at least layout.FewestDepotBoxes.
func (s Stock) Clusters() int {
	return lists.Count(s.Depots, func(depot Depot) bool { return len(depot.Targets) >= layout.FewestDepotBoxes })
}

func (p design) build(d *site.Draft, s *layout.DepotRoom) Depot {
	at := func(m mask) pushing.Cell { return d.CellIn(s.Placement, m.cell()) }
	for wall := range p.walls.each() {
		d.Tiles[at(wall)] = levels.Wall
	}
	for box := range p.boxes.each() {
		d.Tiles[at(box)] = levels.Box
	}
	for _, v := range s.Targets {
		v.BoxesPlaced++
	}
	depot := Depot{DepotRoom: s}
	for _, move := range p.moves {
		ending := s.Dir(move.side.cell().Toward(move.to.cell())) // It matters on which side of the box the player ends.
		depot.Hauls = append(depot.Hauls, pushing.Haul{Box: at(move.from), Goal: at(move.to), Ending: ending})
	}
	return depot
}

// Stray is a lone box on open floor. The solution takes strays to their holes in the reverse of the order in which
// they were placed, so that each finds the board as it was when its way was checked.
type Stray struct {
	Box    pushing.Cell
	Target *site.HoleLine
}

type strayPlacer struct {
	*site.Draft
	vaults []*site.HoleLine
	runs   int
	strays []Stray
}

// supply places strays for the holes of a line that have no box yet.
func (d *strayPlacer) supply(ctx context.Context, line *site.HoleLine) {
	for line.BoxesPlaced < len(line.Holes) && ctx.Err() == nil && d.place(line) {
		line.BoxesPlaced++
	}
}

// place puts a box on the best of some random cells from which it can be pushed into the line's first hole.
func (d *strayPlacer) place(line *site.HoleLine) bool {
	const reach, enoughChoices = 90, 10
	var best pushing.Plan
	bestRating, choices := math.MinInt, 0
	for _, box := range dice.Shuffled(d.Dice, d.Nearest(pushing.WalkBack, reach, line.Approach)) {
		if d.Claims[box] == canvas.Taken || d.blocksApproach(box, line) || choices >= enoughChoices && best != nil {
			continue
		}
		haul := d.PlanHaul(d.OpenNeighbour(box), box, line.Holes[0])
		if haul == nil {
			continue
		}
		choices++
		if d.rate(haul) <= bestRating {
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
	d.KeepHaulPassable(d.OpenNeighbour(best[0].At), best)
	d.strays = append(d.strays, Stray{best[0].At, line})
	return true
}

// blocksApproach reports whether a box would stand by the entrance of another vault that still lacks boxes. Those will
// be placed later, and so must be pushed in while this one is still there.
func (d *strayPlacer) blocksApproach(box pushing.Cell, own *site.HoleLine) bool {
	return slices.ContainsFunc(d.vaults, func(v *site.HoleLine) bool {
		return v != own && v.BoxesPlaced < len(v.Holes) && d.XY(v.Approach).Distance(d.XY(box)) <= 1
	})
}

// rate scores a stray's haul: higher for turns and for pushes away from the hole, and lower for length. If a chaser
// hunts the player in a turn-based level, there is no time for turns, and the simplest haul is best.
func (d *strayPlacer) rate(haul pushing.Plan) int {
	runs := len(slices.CompactFunc(slices.Clone(haul), func(a, b pushing.Action) bool { return a.Dir == b.Dir }))
	if d.Site.HasChasers && d.Site.Level.Mode == levels.Puzzle {
		return -8*runs - len(haul)
	}
	rating, last := 8*min(runs, d.runs)-len(haul), haul[len(haul)-1]
	if len(haul) > d.XY(haul[0].At).Distance(d.XY(d.Ahead(last.At, last.Dir))) {
		rating += 6
	}
	return rating
}
