package solver

import (
	"math"

	"pacmaze/levels"
)

// cell is a cell's place in reading order. One more, after the last, is a wall
// that stands for everything off the board.
type cell int32

// far is the distance to what can't be reached. A few of them add up without overflow.
const far = math.MaxInt32 / 8

// grid knows which cells adjoin, through tunnels too.
type grid struct {
	size       levels.Size
	outside    cell
	neighbours [][4]cell
	strides    [4]cell
	doors      bool
}

func newGrid(level *levels.Level) *grid {
	size := level.Size()
	g := &grid{size: size, outside: cell(size.Area()), neighbours: make([][4]cell, size.Area()+1)}
	for i, d := range levels.Dirs() {
		g.strides[i] = g.cell(levels.Cell{}.Add(d))
		g.neighbours[g.outside][i] = g.outside
	}
	for from, tile := range level.Cells() {
		g.doors = g.doors || isDoor(tile)
		for i, d := range levels.Dirs() {
			g.neighbours[g.cell(from)][i] = g.outside
			if to, ok := level.Next(from, d); ok {
				g.neighbours[g.cell(from)][i] = g.cell(to)
			}
		}
	}
	return g
}

func (g *grid) cell(c levels.Cell) cell { return cell(g.size.Index(c)) }

func (g *grid) cells() int { return len(g.neighbours) }

// next returns where a step along d leads.
func (g *grid) next(c cell, d levels.Dir) cell { return g.neighbours[c][(d-1)&3] }

// behind returns where a step along d comes from.
func (g *grid) behind(c cell, d levels.Dir) cell { return g.neighbours[c][(d+1)&3] }

// ahead is next for a box, which doesn't go through tunnels.
func (g *grid) ahead(c cell, d levels.Dir) cell {
	if to := g.next(c, d); to == c+g.strides[(d-1)&3] {
		return to
	}
	return g.outside
}

// scaled turns a number of states that is cheap on a board that fits the screen
// into one that is as cheap on this board.
func (g *grid) scaled(states int) int {
	const screenful = 600
	return max(states*screenful/max(g.cells(), screenful), 1)
}

// distances returns an array that says that every cell is out of reach.
func (g *grid) distances() []int32 {
	distances := make([]int32, g.cells())
	for i := range distances {
		distances[i] = far
	}
	return distances
}

// stepsTo returns the length of the shortest walk from every cell to one of the targets.
func (g *grid) stepsTo(tiles []levels.Tile, targets ...cell) []int32 {
	steps, pending := g.distances(), append(make([]cell, 0, g.cells()), targets...)
	for _, target := range targets {
		steps[target] = 0
	}
	for i := 0; i < len(pending); i++ {
		to := pending[i]
		for d := levels.Up; d <= levels.Right; d++ {
			if from := g.behind(to, d); steps[from] == far && standsOn(tiles[from]) && tiles[to].Admits(d) {
				steps[from] = steps[to] + 1
				pending = append(pending, from)
			}
		}
	}
	return steps
}

// standsOn reports whether the player can be on a tile and play on from there.
func standsOn(tile levels.Tile) bool {
	const never = 1<<levels.Wall | 1<<levels.Box | 1<<levels.Hole | 1<<levels.Exit | 1<<levels.OpenExit
	return never>>tile&1 == 0
}

func isDoor(tile levels.Tile) bool { return tile >= levels.DoorLeft && tile <= levels.DoorDown }

// cellSet is a set that is emptied in constant time.
type cellSet struct {
	stamps []uint32
	now    uint32
}

func newCellSet(cells int) cellSet { return cellSet{make([]uint32, cells), 1} }

func (s *cellSet) has(c cell) bool { return s.stamps[c] == s.now }
func (s *cellSet) add(c cell)      { s.stamps[c] = s.now }
func (s *cellSet) remove(c cell)   { s.stamps[c] = 0 }

func (s *cellSet) empty() {
	if s.now++; s.now == 0 {
		clear(s.stamps)
		s.now = 1
	}
}
