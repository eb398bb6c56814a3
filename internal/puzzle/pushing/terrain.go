package pushing

import (
	"math/bits"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/levels"
)

// Terrain is tiles on a grid, with a breadth-first flood fill. A copy of the struct shares the Flood, so it is cheap
// to make one that has other tiles.
type Terrain struct {
	*Grid
	*Flood
	Tiles []levels.Tile
	Open  []bool // If not nil, fills and hauls keep to these cells.
}

// Flood holds the result of the latest fill, and the memory for the next.
type Flood struct {
	Reached Set
	Order   []Cell  // The cells reached, nearest first.
	Steps   []int32 // By cell: the distance from the start, if it was reached.
	Visited int     // The cells reached in all fills so far. Searches limit their work by it.

	// Returnable is the cells that the player could walk to and back from, at the latest Board.CollectSafeGoals.
	Returnable Set

	blocked Set          // Scratch memory for a Board's fills.
	via     []levels.Dir // By cell: the last step of the path to it.
}

func newFlood(g *Grid) *Flood {
	n := g.Len()
	return &Flood{
		Reached: NewSet(n), Returnable: NewSet(n), blocked: NewSet(n),
		Steps: make([]int32, n), via: make([]levels.Dir, n),
	}
}

// AllWalls returns a terrain that is all wall.
func (g *Grid) AllWalls() Terrain {
	return Terrain{Grid: g, Flood: newFlood(g), Tiles: slices.Repeat([]levels.Tile{levels.Wall}, g.Len())}
}

// TerrainOf returns the Plain tiles of a level that has this grid. The level need not be playable.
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

// SetTiles puts a tile on some cells.
func (t *Terrain) SetTiles(tile levels.Tile, cells ...Cell) {
	for _, c := range cells {
		t.Tiles[c] = tile
	}
}

// CellsWith returns those of some cells that hold a tile.
func (t *Terrain) CellsWith(tile levels.Tile, among []Cell) []Cell {
	return lists.Filter(among, func(c Cell) bool { return t.Tiles[c] == tile })
}

// IsOpen reports whether fills may enter a cell, whatever it holds.
func (t *Terrain) IsOpen(c Cell) bool { return t.Open == nil || t.Open[c] }

// Entrances returns the directions in which a rule lets a step from a cell enter its neighbour.
func (t *Terrain) Entrances(rule *Rule, from Cell) levels.DirSet {
	near, tiles := &t.Neighbours[from], t.Tiles
	return rule.enters[tiles[near[0]]]&(1<<levels.Up) | rule.enters[tiles[near[1]]]&(1<<levels.Left) |
		rule.enters[tiles[near[2]]]&(1<<levels.Down) | rule.enters[tiles[near[3]]]&(1<<levels.Right)
}

// Fill finds all that a rule leads to from some cells, and returns Order.
func (t *Terrain) Fill(rule *Rule, from ...Cell) []Cell {
	clear(t.Reached)
	return t.Extend(rule, from...)
}

// Extend is Fill without first clearing Reached. It returns only the starts and the cells that it adds.
func (t *Terrain) Extend(rule *Rule, from ...Cell) []Cell {
	t.flood(rule, from, Far, nil)
	return t.Order
}

// Find returns the nearest cell that is wanted. It looks at no more than limit cells.
func (t *Terrain) Find(rule *Rule, from Cell, limit int, wanted func(Cell) bool) (Cell, bool) {
	clear(t.Reached)
	return t.flood(rule, []Cell{from}, limit, wanted)
}

// Nearest returns the first limit cells of a fill, valid until the next.
func (t *Terrain) Nearest(rule *Rule, limit int, from ...Cell) []Cell {
	clear(t.Reached)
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
// walk back, nearest first. One-way doors make the two differ.
func (t *Terrain) FillReturnable(from Cell) []Cell {
	t.Fill(WalkBack, from)
	back := slices.Clone(t.Reached)
	return lists.Filter(t.Fill(Walk, from), back.Has)
}

// Plain returns the tile that stands for another where neither ghosts nor points
// count: a power pellet is a pellet, fruit is floor, and a ghost door is a wall.
func Plain(tile levels.Tile) levels.Tile { return facts[tile].plain }

// StandsOn reports whether the player can be on a tile and play on from there.
func StandsOn(tile levels.Tile) bool { return facts[tile].standsOn }

// OneWay reports whether a tile is a one-way door.
func OneWay(tile levels.Tile) bool { return facts[tile].oneWay }

// EverTakesBox reports whether a box could be pushed onto a Plain tile once crystals are collected and exits open.
func EverTakesBox(tile levels.Tile) bool { return tile != levels.Wall && !OneWay(tile) }

// EverStandsOn reports whether the player could stand on a tile once holes are filled.
func EverStandsOn(tile levels.Tile) bool { return tile == levels.Hole || StandsOn(tile) }

// tiles lists every tile that can occur during play.
var tiles = append(levels.Tiles(), levels.OpenExit)

// facts caches what follows from the table of tiles, so that the searches' inner loops need only look it up.
var facts = func() (facts [256]struct {
	plain            levels.Tile
	standsOn, oneWay bool
}) {
	for _, tile := range tiles {
		f := &facts[tile]
		f.oneWay = tile.Arrow() != levels.None
		f.standsOn = f.oneWay || tile.Admits(levels.Up) && tile != levels.OpenExit
		switch {
		case f.oneWay, tile == levels.Box, tile == levels.Hole, tile == levels.Crystal,
			tile == levels.Exit, tile == levels.OpenExit:
			f.plain = tile
		case tile.IsGoal():
			f.plain = levels.Pellet
		case f.standsOn:
			f.plain = levels.Floor
		default:
			f.plain = levels.Wall
		}
	}
	return facts
}()

// Rule says which steps a flood fill takes. A step must be allowed both to leave its tile and to enter the next.
type Rule struct{ leaves, enters [256]levels.DirSet }

// The rules.
var (
	// Walk goes where the player can walk without pushing. An open exit ends the walk.
	Walk = newRule(func(t levels.Tile, _ levels.Dir) bool { return t != levels.OpenExit }, levels.Tile.Admits)
	// WalkBack goes to the cells from which he can walk to the start. One-way doors make it differ from Walk.
	WalkBack = newRule(func(t levels.Tile, d levels.Dir) bool { return t.Admits(d.Reverse()) },
		func(t levels.Tile, _ levels.Dir) bool { return StandsOn(t) })
	// InRoom is Walk without passing a one-way door.
	InRoom = newRule(func(t levels.Tile, _ levels.Dir) bool { return !OneWay(t) },
		func(t levels.Tile, _ levels.Dir) bool { return StandsOn(t) && !OneWay(t) })
	// ToWalls is stopped by walls alone.
	ToWalls = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t != levels.Wall })
	// ToWallsAndBoxes is stopped by walls and boxes alone.
	ToWallsAndBoxes = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t != levels.Wall && t != levels.Box })
	// OnFloor enters bare floor alone.
	OnFloor = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t == levels.Floor })
	// boxMoves goes where a box could be pushed, if the player were behind it.
	boxMoves = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t.TakesBox() })
	// GhostWalk goes where a ghost can, on tiles that have not been made Plain.
	GhostWalk = newRule(always, levels.Tile.AdmitsGhost)
)

func always(levels.Tile, levels.Dir) bool { return true }

func newRule(leaves, enters func(levels.Tile, levels.Dir) bool) *Rule {
	var rule Rule
	for _, tile := range tiles {
		for _, d := range levels.Dirs() {
			if leaves(tile, d) {
				rule.leaves[tile] = rule.leaves[tile].With(d)
			}
			if enters(tile, d) {
				rule.enters[tile] = rule.enters[tile].With(d)
			}
		}
	}
	return &rule
}
