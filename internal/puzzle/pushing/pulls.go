package pushing

import (
	"slices"

	"pacmaze/levels"
)

// PushCounter finds from which cells a lone box can be pushed into a hole; the others are
// dead. To turn the box the player must get round it, which he can't where it stands
// in the only way.
type PushCounter struct {
	*Grid
	tiles []levels.Tile
	// components numbers, for each side of each cell, the biconnected part of the board
	// that it leads into. The player gets round a box between sides of one number.
	components   [][4]int32
	entered, low []int32 // Tarjan's numbers.
	count        int32
	sides        []cellSide

	pulled  []levels.DirSet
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

// NewPushCounter returns a Puller for the boards of a grid.
func NewPushCounter(g *Grid) *PushCounter {
	n := g.Len()
	return &PushCounter{Grid: g, components: make([][4]int32, n), entered: make([]int32, n), low: make([]int32, n), pulled: make([]levels.DirSet, n)}
}

// Load takes Plain tiles with no boxes. It treats doors, holes and exits as floor.
func (p *PushCounter) Load(tiles []levels.Tile, player Cell) {
	clear(p.components)
	clear(p.entered)
	p.tiles, p.count, p.sides = tiles, 0, p.sides[:0]
	p.explore(player)
}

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
				p.components[f.at][f.side], p.components[p.Neighbours[f.at][f.side]][f.side^2] = p.entered[to], p.entered[to]
			}
			p.sides = p.sides[:height]
		}
	}
}

// component returns the number of the side from which a box is pushed along d, or 0 if he can't be there.
func (p *PushCounter) component(box Cell, d levels.Dir) int32 { return p.components[box][(d+1)&3] }

// PushesTo pulls a box away from the holes, and returns the fewest pushes from every cell, or Far.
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
