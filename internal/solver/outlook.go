package solver

import (
	"encoding/binary"
	"slices"

	"pacmaze/levels"
)

// outlook is what can be said of a position if every box that can ever move is
// taken off the board. That only helps the player, so its bad news is proof.
type outlook struct {
	cutOff bool           // Some goal or the exit can never be reached.
	holes  int            // At least so many must still be filled.
	pushes []int32        // From each cell to a hole that is worth filling.
	steps  []int32        // The same, walking.
	others []int32        // The same to any other hole, which may still make room to push. Nil with none.
	tiles  []levels.Tile  // With floor for all that can become floor.
	prices map[string]int // Of fences, in boxes.
	room   []bool         // The player's cells for which all this holds.
}

// usable counts the boxes that can still reach a hole that is worth filling.
func (o *outlook) usable(boxes []cell) int {
	count := 0
	for _, box := range boxes {
		if o.pushes[box] < far {
			count++
		}
	}
	return count
}

// swallows reports whether a cell may be a hole, worth filling or not.
func (o *outlook) swallows(c cell) bool {
	return o.pushes[c] == 0 || o.others != nil && o.others[c] == 0
}

// outlookMemory is the most bytes that remembered outlooks may take.
const outlookMemory = 24 << 20

// judge works out outlooks, and remembers them: most pushes change none.
type judge struct {
	*grid
	unfillable []cell
	known      map[string][]*outlook
	prices     map[string]int // Of fences, by all that their window shows.
	memory     int

	frozen          cellSet
	crosser         crosser
	puller          *puller
	key             []byte
	pending, usable []cell
}

// newJudge returns a judge for root and the positions that follow from it.
func newJudge(root *position) *judge {
	return &judge{
		grid:       root.grid,
		unfillable: unfillableHoles(root),
		prices:     map[string]int{},
		known:      map[string][]*outlook{},
		frozen:     newCellSet(root.cells()),
		puller:     newPuller(root.grid),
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

// spare returns at most how many boxes can fill a hole beyond those that must.
// Below zero, the position is lost.
func (j *judge) spare(p *position) (int, *outlook) {
	o := j.outlook(p)
	if o.cutOff {
		return -1, o
	}
	usable := j.usable[:0]
	for _, box := range p.boxes {
		if o.pushes[box] < far {
			usable = append(usable, box)
		}
	}
	j.usable = usable
	// A clump of boxes that can be undone only by wasting one of them costs one.
	j.freeze(p, usable, o.pushes)
	count := len(usable)
	for _, box := range usable {
		if j.frozen.has(box) {
			j.thaw(box)
			count--
		}
	}
	return count - o.holes, o
}

func (j *judge) thaw(box cell) {
	j.frozen.remove(box)
	for _, other := range &j.neighbours[box] {
		if j.frozen.has(other) {
			j.thaw(other)
		}
	}
}

func (j *judge) outlook(p *position) *outlook {
	j.frozen.empty()
	j.freeze(p, p.boxes, nil)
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
	j.remember(14*j.cells() + len(j.key))
	o := j.workOut(p)
	j.known[string(j.key)] = append(j.known[string(j.key)], o)
	return o
}

// remember counts the bytes of one more thing remembered, and forgets all when there are too many.
func (j *judge) remember(bytes int) {
	const overhead = 48
	if j.memory += bytes + overhead; j.memory > outlookMemory {
		clear(j.known)
		clear(j.prices)
		j.memory = 0
	}
}

// freeze finds the boxes that can never move again or, given the pushes to the
// holes, only to where none can be reached. It takes them all for frozen, and frees
// those that only boxes already freed are holding.
func (j *judge) freeze(p *position, boxes []cell, pushes []int32) {
	for _, box := range boxes {
		j.frozen.add(box)
	}
	pending := j.pending[:0]
	pending = append(pending, boxes...)
	for i := 0; i < len(pending); i++ {
		if box := pending[i]; j.frozen.has(box) && j.movable(p, box, pushes) {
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

func (j *judge) movable(p *position, box cell, pushes []int32) bool {
	for d := levels.Up; d <= levels.Right; d++ {
		to, from := j.ahead(box, d), j.behind(box, d)
		if everTakesBox(p.ground[to]) && everStandsOn(p.ground[from]) && !j.frozen.has(to) && !j.frozen.has(from) &&
			(pushes == nil || pushes[to] < far) {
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
	if o.cutOff = !c.cross(p); o.cutOff {
		return o
	}
	if len(p.boxes) == 0 {
		o.holes = c.count
		return o
	}
	j.puller.survey(c.tiles, p.player)
	o.holes, o.pushes = c.count, j.puller.pushesTo(c.worthFilling)
	o.tiles, o.prices = slices.Clone(c.tiles), map[string]int{}
	for _, exit := range p.exits {
		o.tiles[exit] = levels.Floor
	}
	var others []cell
	for _, item := range p.items {
		if c.tiles[item.at] == levels.Hole {
			others, o.tiles[item.at] = append(others, item.at), levels.Floor
		}
	}
	o.steps = j.stepsTo(o.tiles, c.worthFilling...)
	if others != nil {
		o.others = j.puller.pushesTo(others)
	}
	return o
}
