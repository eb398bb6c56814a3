package generator

import (
	"context"
	"slices"

	"pacmaze/ghosts"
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

// plan spells out the solution that the passes have built in.
func (d *draft) plan(ctx context.Context) (game.Moves, bool) {
	w := &walker{grid: d.unfenced(), at: d.start}
	if !d.sinkBoxes(ctx, w) {
		return nil, false
	}
	w.gather(unlimited, func(s spot) bool { return d.site.open[s] && !d.inLastRoom(s) })
	w.gather(unlimited, d.inLastRoom)
	w.leave()
	return w.moves, true
}

func (d *draft) inLastRoom(s spot) bool {
	room := d.lastRoom
	return room != nil && spanning(room.origin, room.cell(levels.Cell{X: room.floor.Width, Y: room.floor.Height})).contains(d.cell(s))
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
	h, found := w.findHaulEnding(w.at, at(move.from), at(move.to), ending, provingLimit)
	if found {
		w.take(w.steps(w.at, h))
	}
	return found
}

// replay plays moves through the game's own rules, an arcade level without its
// ghosts, and returns them as far as the win.
func replay(ctx context.Context, level *levels.Level, moves game.Moves) (game.Moves, bool) {
	if !level.Check(ghosts.Names()).Playable() {
		return nil, false
	}
	if level.Mode == levels.Arcade {
		level = withoutGhosts(level)
	}
	state := game.New(level, game.Setup{})
	for i, move := range moves {
		if ctx.Err() != nil || state.Try(move.Dir()) == game.Blocked || state.Step(move).Death != nil {
			break
		}
		if state.Result != game.Playing {
			return moves[:i+1], state.Result == game.Won
		}
	}
	return nil, false
}

func withoutGhosts(level *levels.Level) *levels.Level {
	level = level.Clone()
	level.Ghosts = nil
	return level
}
