package solver

import "pacmaze/levels"

// puller finds from which cells a lone box can be pushed into a hole. To turn the
// box the player must get round it, which he can't where it stands in the only way.
type puller struct {
	*grid
	tiles []levels.Tile
	// blocks numbers, for each side of each cell, the biconnected part of the board
	// that it leads into. The player gets round a box between sides of one number.
	blocks       [][4]int32
	entered, low []int32 // Tarjan's numbers.
	count        int32
	sides        []face

	pulled  []levels.DirSet
	pending []pull
}

// face is one side of a cell.
type face struct {
	at   cell
	side uint8
}

type pull struct {
	act
	pushes int32
}

func newPuller(g *grid) *puller {
	n := g.cells()
	return &puller{grid: g, blocks: make([][4]int32, n), entered: make([]int32, n), low: make([]int32, n), pulled: make([]levels.DirSet, n)}
}

// survey takes a board with no boxes. It treats doors, holes and exits as floor.
func (p *puller) survey(tiles []levels.Tile, player cell) {
	clear(p.blocks)
	clear(p.entered)
	p.tiles, p.count, p.sides = tiles, 0, p.sides[:0]
	p.explore(player)
}

func (p *puller) explore(from cell) {
	p.count++
	p.entered[from], p.low[from] = p.count, p.count
	for side, to := range &p.neighbours[from] {
		if p.tiles[to] == levels.Wall || p.entered[to] > p.entered[from] {
			continue
		}
		height := len(p.sides)
		p.sides = append(p.sides, face{from, uint8(side)})
		if p.entered[to] != 0 {
			p.low[from] = min(p.low[from], p.entered[to])
			continue
		}
		p.explore(to)
		p.low[from] = min(p.low[from], p.low[to])
		if p.low[to] >= p.entered[from] {
			for _, f := range p.sides[height:] {
				p.blocks[f.at][f.side], p.blocks[p.neighbours[f.at][f.side]][f.side^2] = p.entered[to], p.entered[to]
			}
			p.sides = p.sides[:height]
		}
	}
}

// block returns the number of the side from which a box is pushed along d, or 0 if he can't be there.
func (p *puller) block(box cell, d levels.Dir) int32 { return p.blocks[box][(d+1)&3] }

// pushesTo pulls a box away from the holes, to every cell from which it could have come.
func (p *puller) pushesTo(holes []cell) []int32 {
	pushes := p.distances()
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
		pushes[next.at] = min(pushes[next.at], next.pushes)
		for d := levels.Up; d <= levels.Right; d++ {
			if p.block(next.at, d) == p.block(next.at, next.dir) {
				p.pull(next.at, d, next.pushes+1)
			}
		}
	}
	return pushes
}

// pull undoes a push along d that brought the box to a cell.
func (p *puller) pull(to cell, d levels.Dir, pushes int32) {
	from := p.behind(to, d)
	if !p.pulled[from].Has(d) && p.block(from, d) != 0 && everTakesBox(p.tiles[from]) && p.ahead(from, d) == to &&
		everStandsOn(p.tiles[p.behind(from, d)]) {
		p.pulled[from] = p.pulled[from].With(d)
		p.pending = append(p.pending, pull{act{from, d}, pushes})
	}
}
