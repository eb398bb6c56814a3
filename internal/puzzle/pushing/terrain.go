package pushing

import (
	"math/bits"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Terrain is tiles on a grid, with the one flood fill. A copy shares the Flood,
// so it is cheap to point one at other tiles.
type Terrain struct {
	*Grid
	*Flood
	Tiles []levels.Tile
	Open  []bool // If not nil, fills and hauls keep to these cells.
}

// Flood is what the latest fill found.
type Flood struct {
	Reached    Set
	Order      []Cell  // The cells reached, nearest first.
	Steps      []int32 // To each of them.
	Returnable []Cell  // Set by Survey alone.
	Visited    int     // Cells reached, in all fills so far.

	via  []levels.Dir // The last step of the way to each.
	back *Flood       // For Survey.
}

func newFlood(g *Grid) *Flood {
	return &Flood{Reached: NewSet(g.Len()), Steps: make([]int32, g.Len()), via: make([]levels.Dir, g.Len())}
}

// AllWalls returns a terrain that is all wall.
func (g *Grid) AllWalls() Terrain {
	return Terrain{Grid: g, Flood: newFlood(g), Tiles: slices.Repeat([]levels.Tile{levels.Wall}, g.Len())}
}

// TerrainOf returns the Plain tiles of a level that has this grid. It may be a draft.
func (g *Grid) TerrainOf(level *levels.Level) Terrain {
	t := g.AllWalls()
	for cell, tile := range level.Cells() {
		t.Tiles[g.Size.Index(cell)] = Plain(tile)
	}
	return t
}

// Copy returns a terrain with tiles of its own.
func (t *Terrain) Copy() Terrain {
	return Terrain{t.Grid, t.Flood, slices.Clone(t.Tiles), slices.Clone(t.Open)}
}

// IsOpen reports whether fills may enter a cell, whatever it holds.
func (t *Terrain) IsOpen(c Cell) bool { return t.Open == nil || t.Open[c] }

// Fill floods from some cells, and returns Order.
func (t *Terrain) Fill(rule *Rule, from ...Cell) []Cell {
	t.Reached.Clear()
	return t.Extend(rule, from...)
}

// Extend is Fill without forgetting what was Reached. Order starts afresh.
func (t *Terrain) Extend(rule *Rule, from ...Cell) []Cell {
	t.flood(rule, from, Far, nil)
	return t.Order
}

// Find floods until it comes to a cell that is wanted, among the nearest limit cells.
func (t *Terrain) Find(rule *Rule, from Cell, limit int, wanted func(Cell) bool) (Cell, bool) {
	t.Reached.Clear()
	return t.flood(rule, []Cell{from}, limit, wanted)
}

// Nearest returns the first limit cells of a fill, valid until the next.
func (t *Terrain) Nearest(rule *Rule, limit int, from ...Cell) []Cell {
	t.Reached.Clear()
	t.flood(rule, from, limit, nil)
	return t.Order[:min(limit, len(t.Order))]
}

// flood is half of all the solver's and the generator's time, so its inner loop keeps few things in hand.
func (t *Terrain) flood(rule *Rule, starts []Cell, limit int, wanted func(Cell) bool) (found Cell, ok bool) {
	f := t.Flood
	f.Order = append(f.Order[:0], starts...)
	for _, start := range starts {
		f.Reached.Add(start)
		f.Steps[start] = 0
	}
	order, tiles, stamps, now := f.Order, t.Tiles, f.Reached.stamps, f.Reached.now
	for i := 0; i < len(order) && i < limit; i++ {
		from := order[i]
		if wanted != nil && wanted(from) {
			found, ok = from, true
			break
		}
		near := &t.Neighbours[from]
		fresh := unless(stamps[near[0]] == now, levels.Up)&rule.enters[tiles[near[0]]] |
			unless(stamps[near[1]] == now, levels.Left)&rule.enters[tiles[near[1]]] |
			unless(stamps[near[2]] == now, levels.Down)&rule.enters[tiles[near[2]]] |
			unless(stamps[near[3]] == now, levels.Right)&rule.enters[tiles[near[3]]]
		for fresh &= rule.leaves[tiles[from]]; fresh != 0; fresh &= fresh - 1 {
			d := levels.Dir(bits.TrailingZeros8(uint8(fresh)))
			// On a board two cells wide, two sides can lead to one cell.
			if to := near[(d-1)&3]; t.IsOpen(to) && stamps[to] != now {
				stamps[to], f.Steps[to], f.via[to] = now, f.Steps[from]+1, d
				order = append(order, to)
			}
		}
	}
	f.Order = order
	f.Visited += len(f.Order)
	return found, ok
}

// unless compiles to no branch.
func unless(not bool, d levels.Dir) levels.DirSet {
	var bit levels.DirSet
	if !not {
		bit = 1
	}
	return bit << d
}

// Reaches reports whether the player can walk from one cell to another.
func (t *Terrain) Reaches(from, to Cell) bool {
	_, ok := t.Find(Walk, from, Far, func(c Cell) bool { return c == to })
	return ok
}

// AppendPath appends the moves to a cell that the latest fill reached.
func (t *Terrain) AppendPath(moves game.Moves, to Cell) game.Moves {
	start := len(moves)
	for c := to; t.Steps[c] > 0; c = t.Behind(c, t.via[c]) {
		moves = append(moves, game.Move(t.via[c]))
	}
	slices.Reverse(moves[start:])
	return moves
}

// StepsTo returns the length of the shortest walk from every cell to one of the targets, or Far.
func (t *Terrain) StepsTo(targets ...Cell) []int32 {
	steps := slices.Repeat([]int32{Far}, t.Len())
	for _, c := range t.Fill(WalkBack, targets...) {
		steps[c] = t.Steps[c]
	}
	return steps
}

// FillReturnable fills where the player can walk, and returns Home: the part of that from
// which he can also come back.
func (t *Terrain) FillReturnable(from Cell) []Cell {
	t.Returnable = append(t.Returnable[:0], t.Fill(Walk, from)...)
	if slices.ContainsFunc(t.Returnable, func(c Cell) bool { return OneWay(t.Tiles[c]) }) {
		if t.back == nil {
			t.back = newFlood(t.Grid)
		}
		back := Terrain{t.Grid, t.back, t.Tiles, t.Open}
		back.Fill(WalkBack, from)
		t.Returnable = slices.DeleteFunc(t.Returnable, func(c Cell) bool { return !back.Reached.Has(c) })
	}
	return t.Returnable
}
