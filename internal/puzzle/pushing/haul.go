package pushing

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Haul asks for the pushes that take one box to a goal while all others stand still.
type Haul struct {
	Player, Box Cell
	Goal        Cell       // It may be a hole.
	Ending      levels.Dir // Of the last push, if that matters.
	Limits      HaulLimits
}

// HaulLimits keeps the search for a haul local, so that it costs no more on a large board.
type HaulLimits struct {
	Margin int // How far the box may stray from the rectangle between it and its goal.
	Detour int // How many cells the player looks through to get round the box.
}

// FindHaul returns the pushes with the fewest turns, or nil.
func (t *Terrain) FindHaul(h Haul) Plan {
	type node struct {
		Action
		before int // -1 for the first push.
	}
	defer t.cover(h.Box, levels.Floor)()
	var tried []node
	seen := map[Cell]levels.DirSet{}
	bounds := plane.Span(t.XY(h.Box), t.XY(h.Goal)).Grown(h.Limits.Margin)
	worthTrying := func(at Cell, d levels.Dir) bool {
		to := t.Ahead(at, d)
		free := (t.IsOpen(to) || to == h.Box) && t.Tiles[to].TakesBox() && t.Tiles[to] != levels.Hole
		return (to == h.Goal || free) && !seen[at].Has(d) && bounds.Contains(t.XY(to))
	}
	player, at := h.Player, h.Box
	for last := -1; last < len(tried); last++ {
		if last >= 0 {
			player, at = tried[last].At, t.Ahead(tried[last].At, tried[last].Dir)
		}
		possible := t.pushableWays(player, at, worthTrying, h.Limits.Detour)
		for _, d := range levels.Dirs() {
			for from, before := at, last; possible.Has(d) && worthTrying(from, d); from, before = t.Ahead(from, d), len(tried)-1 {
				seen[from] = seen[from].With(d)
				tried = append(tried, node{Action{from, d}, before})
				if t.Ahead(from, d) == h.Goal && (h.Ending == levels.None || h.Ending == d) {
					var pushes Plan
					for i := len(tried) - 1; i >= 0; i = tried[i].before {
						pushes = append(pushes, tried[i].Action)
					}
					slices.Reverse(pushes)
					return pushes
				}
			}
		}
	}
	return nil
}

// pushableWays returns the directions worth trying for which the player can get behind the box.
func (t *Terrain) pushableWays(player, box Cell, worthTrying func(Cell, levels.Dir) bool, detour int) levels.DirSet {
	var wanted, possible levels.DirSet
	for _, d := range levels.Dirs() {
		if behind := t.Behind(box, d); (behind == player || t.IsOpen(behind) && StandsOn(t.Tiles[behind])) && worthTrying(box, d) {
			wanted = wanted.With(d)
		}
	}
	defer t.cover(box, levels.Box)()
	arrived := false
	t.Find(Walk, player, Far, func(c Cell) bool {
		for side, to := range &t.Neighbours[c] {
			if to == box {
				possible, arrived = possible.With(levels.Dir(side+1))&wanted, true
			}
		}
		if arrived {
			detour--
		}
		return possible == wanted || detour == 0
	})
	return possible
}

// HaulMoves returns the moves of a haul that FindHaul found.
func (t *Terrain) HaulMoves(player Cell, pushes Plan) game.Moves {
	defer t.cover(pushes[0].At, levels.Floor)()
	var moves game.Moves
	for _, push := range pushes {
		stand, uncover := t.Behind(push.At, push.Dir), t.cover(push.At, levels.Box)
		if t.Reaches(player, stand) {
			moves = t.AppendPath(moves, stand)
		}
		uncover()
		moves, player = append(moves, game.Move(push.Dir)), push.At
	}
	return moves
}

// cover puts a tile on a cell until the function that it returns is called.
func (t *Terrain) cover(c Cell, tile levels.Tile) (uncover func()) {
	beneath := t.Tiles[c]
	t.Tiles[c] = tile
	return func() { t.Tiles[c] = beneath }
}
