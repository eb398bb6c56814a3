package depot

import (
	"context"
	"math"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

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
