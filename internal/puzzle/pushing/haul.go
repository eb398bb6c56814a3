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
	Ending      levels.Dir // The direction of the last push, or None for any.
	Limits      HaulLimits
}

// HaulLimits keeps the search for a haul local, so that it costs no more on a large board.
type HaulLimits struct {
	Margin int // How far the box may stray from the rectangle between it and its goal.
	Detour int // How many cells the player looks through to get round the box.
}

// FindHaul returns the pushes of a haul with the fewest turns, or nil if there are none. It is a breadth-first search
// in which a straight run of pushes is one step.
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
		behind := t.Behind(box, d)
		if (behind == player || t.IsOpen(behind) && StandsOn(t.Tiles[behind])) && worthTrying(box, d) {
			wanted = wanted.With(d)
		}
	}
	defer t.cover(box, levels.Box)()
	arrived := false
	t.Find(Walk, player, Far, func(c Cell) bool {
		for side, to := range &t.Neighbours[c] {
			if to == box {
				possible = possible.With(levels.Dir(side+1)) & wanted
				arrived = true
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
		moves = append(moves, game.Move(push.Dir))
		player = push.At
	}
	return moves
}

// cover puts a tile on a cell until the function that it returns is called.
func (t *Terrain) cover(c Cell, tile levels.Tile) (uncover func()) {
	beneath := t.Tiles[c]
	t.Tiles[c] = tile
	return func() { t.Tiles[c] = beneath }
}

// PushCounter finds how many pushes take a lone box from each cell into a hole. It works backwards, pulling a box away
// from the holes. To turn the box the player must walk round it, which he can't where it blocks the only way.
type PushCounter struct {
	*Grid
	tiles []levels.Tile
	// components numbers, for each side of each cell, the biconnected component of the board that the side leads into.
	// The player can walk round a box from one side to another if both have the same number.
	components   [][4]int32
	entered, low []int32 // By cell, for Tarjan's algorithm: the order of the first visit, and the low link.
	count        int32
	sides        []cellSide

	pulled  []levels.DirSet // By cell: the pushes from it that have been queued.
	pending []pull
}

// cellSide is one side of a cell.
type cellSide struct {
	at   Cell
	side uint8
}

type pull struct {
	Action
	pushes int32
}

// NewPushCounter returns a PushCounter for the boards of a grid.
func NewPushCounter(g *Grid) *PushCounter {
	n := g.Len()
	return &PushCounter{
		Grid: g, components: make([][4]int32, n), entered: make([]int32, n), low: make([]int32, n),
		pulled: make([]levels.DirSet, n),
	}
}

// Load prepares PushesTo for some Plain tiles that have no boxes. Doors, holes and exits count as walkable.
func (p *PushCounter) Load(tiles []levels.Tile, player Cell) {
	clear(p.components)
	clear(p.entered)
	p.tiles = tiles
	p.count = 0
	p.sides = p.sides[:0]
	p.explore(player)
}

// explore is Tarjan's depth-first search for biconnected components.
func (p *PushCounter) explore(from Cell) {
	p.count++
	p.entered[from], p.low[from] = p.count, p.count
	for side, to := range &p.Neighbours[from] {
		if p.tiles[to] == levels.Wall || p.entered[to] > p.entered[from] {
			continue
		}
		height := len(p.sides)
		p.sides = append(p.sides, cellSide{from, uint8(side)})
		if p.entered[to] != 0 {
			p.low[from] = min(p.low[from], p.entered[to])
			continue
		}
		p.explore(to)
		p.low[from] = min(p.low[from], p.low[to])
		if p.low[to] >= p.entered[from] {
			for _, f := range p.sides[height:] {
				p.components[f.at][f.side] = p.entered[to]
				p.components[p.Neighbours[f.at][f.side]][f.side^2] = p.entered[to] // The same edge, from its other end.
			}
			p.sides = p.sides[:height]
		}
	}
}

// component returns the biconnected component on the side from which a box is pushed along d, or 0 if
// the player can't stand there.
func (p *PushCounter) component(box Cell, d levels.Dir) int32 { return p.components[box][(d+1)&3] }

// PushesTo returns, for every cell, the fewest pushes to the nearest of some holes, or Far. It reuses the memory of
// pushes, which may be nil.
func (p *PushCounter) PushesTo(holes []Cell, pushes []int32) []int32 {
	pushes = slices.Grow(pushes[:0], p.Len())[:p.Len()]
	for c := range pushes {
		pushes[c] = Far
	}
	clear(p.pulled)
	p.pending = p.pending[:0]
	for _, hole := range holes {
		pushes[hole] = 0
		for _, d := range levels.Dirs() {
			p.pull(hole, d, 1)
		}
	}
	for i := 0; i < len(p.pending); i++ { //nolint:intrange // It grows meanwhile.
		next := p.pending[i]
		pushes[next.At] = min(pushes[next.At], next.pushes)
		for d := levels.Up; d <= levels.Right; d++ {
			if p.component(next.At, d) == p.component(next.At, next.Dir) {
				p.pull(next.At, d, next.pushes+1)
			}
		}
	}
	return pushes
}

// pull undoes a push along d that brought the box to a cell.
func (p *PushCounter) pull(to Cell, d levels.Dir, pushes int32) {
	from := p.Behind(to, d)
	if !p.pulled[from].Has(d) && p.component(from, d) != 0 && EverTakesBox(p.tiles[from]) && p.Ahead(from, d) == to &&
		EverStandsOn(p.tiles[p.Behind(from, d)]) {
		p.pulled[from] = p.pulled[from].With(d)
		p.pending = append(p.pending, pull{Action{from, d}, pushes})
	}
}
