package generator

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// walker plays on a grid with no ghosts, and keeps the moves.
type walker struct {
	grid
	at    spot
	moves game.Moves
}

func (w *walker) take(steps []levels.Dir) {
	for _, d := range steps {
		w.at, w.moves = w.next(w.at, d), append(w.moves, game.Move(d))
		switch tile, beyond := w.tiles[w.at], w.beside(w.at, d); {
		case tile == levels.Box && w.tiles[beyond] == levels.Hole:
			w.tiles[w.at], w.tiles[beyond] = levels.Floor, levels.Floor
		case tile == levels.Box:
			w.tiles[w.at], w.tiles[beyond] = levels.Floor, levels.Box
		case isGoal(tile):
			w.tiles[w.at] = levels.Floor
		}
	}
}

func (w *walker) walkTo(goal spot) bool {
	way, found := w.way(w.at, goal)
	w.take(way)
	return found
}

func (w *walker) haul(box, goal spot) bool {
	h, found := w.findHaul(w.at, box, goal, provingLimit)
	if found {
		w.take(w.steps(w.at, h))
	}
	return found
}

// gather collects the goals that wanted accepts, always the nearest next, as long
// as one is among the nearest limit spots.
func (w *walker) gather(limit int, wanted func(spot) bool) {
	for {
		way, found := w.wayToNearest(w.at, limit, func(s spot) bool { return s != w.at && isGoal(w.tiles[s]) && wanted(s) })
		if !found {
			return
		}
		w.take(way)
	}
}

// leave walks onto the nearest exit, if there is one.
func (w *walker) leave() {
	for s, tile := range w.tiles {
		if tile == levels.Exit {
			w.tiles[s] = levels.OpenExit
		}
	}
	way, _ := w.wayToNearest(w.at, unlimited, func(s spot) bool { return w.tiles[s] == levels.OpenExit })
	w.take(way)
}

// plan spells out the solution that the passes have built in, as if there were no ghosts.
func (d *draft) plan(ctx context.Context, level *levels.Level) (game.Moves, bool) {
	w, errand := &walker{grid: newGrid(level), at: d.start}, d.site.errand
	if len(errand.before) > 0 {
		inStartRegion := make([]bool, len(w.tiles))
		for _, s := range errand.startRegion {
			inStartRegion[s] = isPellet(w.tiles[s])
		}
		w.gather(unlimited, func(s spot) bool { return inStartRegion[s] })
		if !w.walkTo(d.start) {
			return nil, false
		}
		w.take(errand.before)
	}
	if !d.sinkBoxes(ctx, w) {
		return nil, false
	}
	inLastRoom := func(s spot) bool { return d.lastRoom.contains(d.cell(s)) }
	w.gather(unlimited, func(s spot) bool { return d.site.open[s] && !inLastRoom(s) })
	if len(errand.after) > 0 && w.walkTo(errand.pause) {
		w.take(errand.after)
	}
	w.gather(unlimited, inLastRoom)
	w.leave()
	return w.moves, true
}

// sinkBoxes fills every hole, and picks up the crystals that are then close by.
func (d *draft) sinkBoxes(ctx context.Context, w *walker) bool {
	const closeBy = 30
	sink := func(box spot, v *vault) bool {
		hole := v.holes[slices.IndexFunc(v.holes, func(s spot) bool { return w.tiles[s] == levels.Hole })]
		if ctx.Err() != nil || !w.haul(box, hole) {
			return false
		}
		w.gather(closeBy, func(s spot) bool { return slices.Contains(d.prizes, s) })
		return true
	}
	for _, s := range slices.Backward(d.strays) {
		if !sink(s.box, s.vault) {
			return false
		}
	}
	for _, s := range d.stores {
		feeds := s.feeds
		for _, move := range s.moves {
			if !d.shiftInStore(w, s, move) {
				return false
			}
			if move.to == bit(s.mouth) {
				if !sink(d.spotIn(s.frame, s.mouth), feeds[0]) {
					return false
				}
				feeds = feeds[1:]
			}
		}
	}
	return true
}

// shiftInStore makes a depot's move. It matters on which side of the box the
// player ends, so the last push is the planned one.
func (d *draft) shiftInStore(w *walker, s *store, move depotMove) bool {
	at := func(m mask) spot { return d.spotIn(s.frame, m.cell()) }
	ending := s.dir(move.side.cell().Toward(move.to.cell()))
	h, found := w.findHaulEnding(w.at, at(move.from), at(move.to), ending, storeLimit)
	if found {
		w.take(w.steps(w.at, h))
	}
	return found
}
