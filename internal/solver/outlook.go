package solver

import (
	"encoding/binary"
	"slices"

	"pacmaze/levels"
)

// outlook is what can be said of a position if every box that can ever move is
// taken off the board. That only helps the player, so its bad news is proof.
type outlook struct {
	cutOff bool    // Some goal or the exit can never be reached.
	holes  int     // At least so many must still be filled.
	pushes []int32 // From each cell to a hole that is worth filling.
	room   []bool  // The player's cells for which all this holds.
}

// usable counts the boxes that can still reach a hole that is worth filling.
func (o *outlook) usable(p *position) int {
	count := 0
	for _, box := range p.boxes {
		if o.pushes[box] < far {
			count++
		}
	}
	return count
}

func (o *outlook) hopeless(p *position) bool { return o.cutOff || o.usable(p) < o.holes }

// outlookMemory is the most bytes that remembered outlooks may take.
const outlookMemory = 24 << 20

// judge works out outlooks, and remembers them: most pushes change none.
type judge struct {
	*grid
	unfillable []cell
	known      map[string][]*outlook
	memory     int

	frozen  cellSet
	crosser crosser
	key     []byte
	pending []cell
}

// newJudge returns a judge for root and the positions that follow from it.
func newJudge(root *position) *judge {
	return &judge{
		grid:       root.grid,
		unfillable: unfillableHoles(root),
		known:      map[string][]*outlook{},
		frozen:     newCellSet(root.cells()),
		crosser:    newCrosser(root.grid),
	}
}

// everTakesBox and everStandsOn allow for crystals being collected, exits opening and holes being filled.
func everTakesBox(tile levels.Tile) bool { return tile != levels.Wall && !isDoor(tile) }
func everStandsOn(tile levels.Tile) bool { return tile == levels.Hole || standsOn(tile) }

func unfillableHoles(p *position) []cell {
	visited, pending := newCellSet(p.cells()), slices.Clone(p.boxes)
	for i := 0; i < len(pending); i++ {
		for _, d := range levels.Dirs() {
			to := p.ahead(pending[i], d)
			if !visited.has(to) && everTakesBox(p.ground[to]) && everStandsOn(p.ground[p.behind(pending[i], d)]) {
				visited.add(to)
				pending = append(pending, to)
			}
		}
	}
	var holes []cell
	for _, item := range p.items {
		if p.ground[item.at] == levels.Hole && !visited.has(item.at) {
			holes = append(holes, item.at)
		}
	}
	return holes
}

func (j *judge) outlook(p *position) *outlook {
	j.freeze(p)
	j.key = p.appendItems(j.key[:0])
	for _, box := range p.boxes {
		if j.frozen.has(box) {
			j.key = binary.AppendUvarint(j.key, uint64(box))
		}
	}
	for _, o := range j.known[string(j.key)] {
		if o.room[p.player] {
			return o
		}
	}
	if j.memory += 5*j.cells() + len(j.key); j.memory > outlookMemory {
		clear(j.known)
		j.memory = 0
	}
	o := j.workOut(p)
	j.known[string(j.key)] = append(j.known[string(j.key)], o)
	return o
}

// freeze finds the boxes that can never move again. It takes all for frozen, and
// frees those that only boxes already freed are holding.
func (j *judge) freeze(p *position) {
	j.frozen.empty()
	for _, box := range p.boxes {
		j.frozen.add(box)
	}
	pending := j.pending[:0]
	pending = append(pending, p.boxes...)
	for i := 0; i < len(pending); i++ {
		if box := pending[i]; j.frozen.has(box) && j.movable(p, box) {
			j.frozen.remove(box)
			for _, other := range &j.neighbours[box] {
				if j.frozen.has(other) {
					pending = append(pending, other)
				}
			}
		}
	}
	j.pending = pending
}

func (j *judge) movable(p *position, box cell) bool {
	for d := levels.Up; d <= levels.Right; d++ {
		to, from := j.ahead(box, d), j.behind(box, d)
		if everTakesBox(p.ground[to]) && everStandsOn(p.ground[from]) && !j.frozen.has(to) && !j.frozen.has(from) {
			return true
		}
	}
	return false
}

func (j *judge) workOut(p *position) *outlook {
	c := &j.crosser
	copy(c.tiles, p.ground)
	for _, exit := range p.exits {
		c.tiles[exit] = levels.OpenExit
	}
	for _, hole := range j.unfillable {
		c.tiles[hole] = levels.Wall
	}
	for _, box := range p.boxes {
		if j.frozen.has(box) {
			c.tiles[box] = levels.Wall
		}
	}
	o := &outlook{room: make([]bool, j.cells())}
	c.reached.empty()
	j.pending = j.room(c.tiles, p.player, &c.reached, j.pending)
	for _, at := range j.pending {
		o.room[at] = true
	}
	if o.cutOff = !c.cross(p); !o.cutOff {
		o.holes, o.pushes = c.count, j.pushesTo(c.tiles, c.worthFilling)
	}
	return o
}

// pushesTo pulls a box away from the holes, to every cell from which it could have come.
func (j *judge) pushesTo(tiles []levels.Tile, holes []cell) []int32 {
	pushes, pending := j.distances(), j.pending[:0]
	pending = append(pending, holes...)
	for _, hole := range holes {
		pushes[hole] = 0
	}
	for i := 0; i < len(pending); i++ {
		to := pending[i]
		for d := levels.Up; d <= levels.Right; d++ {
			from := j.behind(to, d)
			if pushes[from] == far && everTakesBox(tiles[from]) && j.ahead(from, d) == to && everStandsOn(tiles[j.behind(from, d)]) {
				pushes[from] = pushes[to] + 1
				pending = append(pending, from)
			}
		}
	}
	j.pending = pending
	return pushes
}
