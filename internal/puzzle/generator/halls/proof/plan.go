package proof

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/depot"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

var (
	// The proof sees more open floor than the planning did, and must not give up sooner.
	sinkingLeeway = pushing.HaulLimits{Margin: 9, Detour: 400}
	// The way behind a box in a store may lead out of the mouth and round to the door.
	storeLeeway = pushing.HaulLimits{Margin: 4, Detour: 4000}
)

// recorder plays on a board, and keeps the moves.
type recorder struct {
	*pushing.Board
	moves game.Moves
}

func (r *recorder) play(moves game.Moves) {
	r.Play(moves...)
	r.moves = append(r.moves, moves...)
}

func (r *recorder) walk(limit int, wanted func(pushing.Cell) bool) (found bool) {
	r.moves, found = r.WalkTo(r.moves, limit, wanted)
	return found
}

func (r *recorder) walkTo(goal pushing.Cell) bool {
	return r.walk(pushing.Far, func(c pushing.Cell) bool { return c == goal })
}

// gather collects the goals that are wanted, always the nearest next, as long as one
// is among the nearest limit cells.
func (r *recorder) gather(limit int, wanted func(pushing.Cell) bool) {
	for found := true; found; {
		found = r.walk(limit, func(c pushing.Cell) bool { return c != r.Player && r.Tiles[c].IsGoal() && wanted(c) })
	}
}

func (r *recorder) haul(h pushing.Haul, leeway pushing.HaulLimits) bool {
	h.Player, h.Limits = r.Player, leeway
	pushes := r.FindHaul(h)
	if pushes != nil {
		r.play(r.HaulMoves(r.Player, pushes))
	}
	return pushes != nil
}

// spell returns the solution that the passes have built in, as if there were no ghosts, or nil.
func spell(ctx context.Context, d *site.Draft, level *levels.Level, last *layout.LastRoom, stock depot.Stock) game.Moves {
	r, authors := &recorder{Board: d.Site.Board(level, d.Start)}, d.Site.Walkthrough
	if len(authors.Before) > 0 {
		inStartRegion := make([]bool, r.Len())
		for _, c := range authors.StartRegion {
			inStartRegion[c] = r.Tiles[c].IsPellet()
		}
		r.gather(pushing.Far, func(c pushing.Cell) bool { return inStartRegion[c] })
		if !r.walkTo(d.Start) {
			return nil
		}
		r.play(authors.Before)
	}
	if !r.sinkBoxes(ctx, stock, d.Prizes) {
		return nil
	}
	inLastRoom := func(c pushing.Cell) bool { return last.Contains(d.XY(c)) }
	r.gather(pushing.Far, func(c pushing.Cell) bool { return d.Site.Open[c] && !inLastRoom(c) })
	if len(authors.After) > 0 && r.walkTo(authors.Pause) {
		r.play(authors.After)
	}
	r.gather(pushing.Far, inLastRoom)
	r.SetExits(levels.OpenExit)
	r.walk(pushing.Far, func(c pushing.Cell) bool { return r.Tiles[c] == levels.OpenExit })
	return r.moves
}

// sinkBoxes fills every hole, and picks up the prizes that are then close by.
func (r *recorder) sinkBoxes(ctx context.Context, stock depot.Stock, prizes []pushing.Cell) bool {
	const closeBy = 30
	sink := func(box pushing.Cell, lane *site.Lane) bool {
		hole := lane.Holes[slices.IndexFunc(lane.Holes, func(c pushing.Cell) bool { return r.Tiles[c] == levels.Hole })]
		if ctx.Err() != nil || !r.haul(pushing.Haul{Box: box, Goal: hole}, sinkingLeeway) {
			return false
		}
		r.gather(closeBy, func(c pushing.Cell) bool { return slices.Contains(prizes, c) })
		return true
	}
	for _, s := range slices.Backward(stock.Strays) {
		if !sink(s.Box, s.Lane) {
			return false
		}
	}
	for _, from := range stock.Depots {
		feeds, mouth := from.Feeds, r.Cell(from.Cell(from.Mouth))
		for _, shift := range from.Hauls {
			if !r.haul(shift, storeLeeway) || shift.Goal == mouth && !sink(mouth, feeds[0]) {
				return false
			}
			if shift.Goal == mouth {
				feeds = feeds[1:]
			}
		}
	}
	return true
}
