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
	Reached Set
	Order   []Cell  // The cells reached, nearest first.
	Steps   []int32 // To each of them.
	Visited int     // Cells reached, in all fills so far.

	// Returnable is the cells that the player could walk to and back from, at the latest Board.CollectSafeGoals.
	Returnable Set

	blocked Set          // Scratch memory for a Board's fills.
	via     []levels.Dir // The last step of the way to each.
	back    *Flood       // For Survey.
}

func newFlood(g *Grid) *Flood {
	n := g.Len()
	return &Flood{Reached: NewSet(n), Returnable: NewSet(n), blocked: NewSet(n), Steps: make([]int32, n), via: make([]levels.Dir, n)}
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

// Entrances returns the directions in which a rule lets a step from a cell enter its neighbour.
func (t *Terrain) Entrances(rule *Rule, from Cell) levels.DirSet {
	near, tiles := &t.Neighbours[from], t.Tiles
	return rule.enters[tiles[near[0]]]&(1<<levels.Up) | rule.enters[tiles[near[1]]]&(1<<levels.Left) |
		rule.enters[tiles[near[2]]]&(1<<levels.Down) | rule.enters[tiles[near[3]]]&(1<<levels.Right)
}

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

// flood is a breadth-first search from the starts. It stops when it has looked at limit cells, or at one that is wanted.
func (t *Terrain) flood(rule *Rule, starts []Cell, limit int, wanted func(Cell) bool) (found Cell, ok bool) {
	f := t.Flood
	order := append(f.Order[:0], starts...)
	for _, start := range starts {
		f.Reached.Add(start)
		f.Steps[start] = 0
	}
	reached := f.Reached
	for i := 0; i < len(order) && i < limit; i++ {
		from := order[i]
		if wanted != nil && wanted(from) {
			found, ok = from, true
			break
		}
		near := &t.Neighbours[from]
		fresh := rule.leaves[t.Tiles[from]] & t.Entrances(rule, from) &^ reached.Among(near)
		for ; fresh != 0; fresh &= fresh - 1 {
			d := levels.Dir(bits.TrailingZeros8(uint8(fresh)))
			// On a board two cells wide, two sides can lead to one cell.
			if to := near[(d-1)&3]; t.IsOpen(to) && !reached.Has(to) {
				reached.Add(to)
				f.Steps[to], f.via[to] = f.Steps[from]+1, d
				order = append(order, to)
			}
		}
	}
	f.Order = order
	f.Visited += len(f.Order)
	return found, ok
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

// FillReturnable fills where the player can walk, and returns the cells from which he can also
// walk back, nearest first. One-way doors and open exits make the two differ.
func (t *Terrain) FillReturnable(from Cell) []Cell {
	cells := slices.Clone(t.Fill(Walk, from))
	if !slices.ContainsFunc(cells, func(c Cell) bool { return OneWay(t.Tiles[c]) }) {
		return cells
	}
	if t.back == nil {
		t.back = newFlood(t.Grid)
	}
	back := Terrain{t.Grid, t.back, t.Tiles, t.Open}
	back.Fill(WalkBack, from)
	return slices.DeleteFunc(cells, func(c Cell) bool { return !back.Reached.Has(c) })
}
