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
	// These limits are wider than those of canvas.PlanHaul. More floor is open by now, so the same haul can take a
	// longer search.
	toHoleLimits = pushing.HaulLimits{Margin: 9, Detour: 400}
	// To get behind a box in a depot room, the player may have to go out by the opening and round to the room's door.
	inDepotLimits = pushing.HaulLimits{Margin: 4, Detour: 4000}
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

// collect walks to the nearest wanted goal again and again, until there is none among the nearest limit cells.
func (r *recorder) collect(limit int, wanted func(pushing.Cell) bool) {
	for found := true; found; {
		found = r.walk(limit, func(c pushing.Cell) bool { return c != r.Player && r.Tiles[c].IsGoal() && wanted(c) })
	}
}

func (r *recorder) haul(h pushing.Haul, limits pushing.HaulLimits) bool {
	h.Player, h.Limits = r.Player, limits
	pushes := r.FindHaul(h)
	if pushes != nil {
		r.play(r.HaulMoves(r.Player, pushes))
	}
	return pushes != nil
}

// solveWithoutGhosts writes out the solution that the draft was built to have, or returns nil. It plays the author's
// solution up to its pause, fills the new holes, collects the goals, plays the rest of the author's solution, and
// goes to the exit.
func solveWithoutGhosts(ctx context.Context, d *site.Draft, level *levels.Level, exitRoom *layout.ExitRoom, stock depot.Stock) game.Moves {
	r := &recorder{Board: d.Site.Board(level, d.Start)}
	authors := d.Site.AuthorSolution
	if len(authors.Before) > 0 {
		inStartRegion := make([]bool, r.Len())
		for _, c := range authors.StartRegion {
			inStartRegion[c] = r.Tiles[c].IsPellet()
		}
		r.collect(pushing.Far, func(c pushing.Cell) bool { return inStartRegion[c] })
		if !r.walkTo(d.Start) {
			return nil
		}
		r.play(authors.Before)
	}
	if !r.fillHoles(ctx, stock, d.Crystals) {
		return nil
	}
	inExitRoom := func(c pushing.Cell) bool { return exitRoom.Contains(d.XY(c)) }
	r.collect(pushing.Far, func(c pushing.Cell) bool { return d.Site.Open[c] && !inExitRoom(c) })
	if len(authors.After) > 0 && r.walkTo(authors.Pause) {
		r.play(authors.After)
	}
	r.collect(pushing.Far, inExitRoom)
	r.SetExits(levels.OpenExit)
	r.walk(pushing.Far, func(c pushing.Cell) bool { return r.Tiles[c] == levels.OpenExit })
	return r.moves
}

// fillHoles pushes a box into every hole, and after each collects the crystals that are close by. Lone boxes go
// first, the last placed first, since a later one may stand on the way of an earlier one.
func (r *recorder) fillHoles(ctx context.Context, stock depot.Stock, crystals []pushing.Cell) bool {
	const closeBy = 30
	fill := func(box pushing.Cell, line *site.HoleLine) bool {
		hole := line.Holes[slices.IndexFunc(line.Holes, func(c pushing.Cell) bool { return r.Tiles[c] == levels.Hole })]
		if ctx.Err() != nil || !r.haul(pushing.Haul{Box: box, Goal: hole}, toHoleLimits) {
			return false
		}
		r.collect(closeBy, func(c pushing.Cell) bool { return slices.Contains(crystals, c) })
		return true
	}
	for _, s := range slices.Backward(stock.Strays) {
		if !fill(s.Box, s.Target) {
			return false
		}
	}
	for _, from := range stock.Depots {
		targets, opening := from.Targets, r.Cell(from.Cell(from.Opening))
		for _, haul := range from.Hauls {
			if !r.haul(haul, inDepotLimits) || haul.Goal == opening && !fill(opening, targets[0]) {
				return false
			}
			if haul.Goal == opening {
				targets = targets[1:]
			}
		}
	}
	return true
}
