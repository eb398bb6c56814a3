package solver

import (
	"encoding/binary"
	"slices"

	"pacmaze/levels"
)

// The limits of one look at a corral.
const (
	mostFenceBoxes = 8
	corralWork     = 20_000 // Cells.
	mostCorrals    = 30     // That take so long, in one position.
)

// corrals looks at the rooms that boxes shut the player out of. What it costs in
// wasted boxes to undo such a fence, alone on the board, it costs in the game too.
type corrals struct {
	*window
	judge *judge

	done, counted     cellSet // Cells of the rooms, and boxes of the fences that cost something.
	room, fence       []cell
	key               []byte
	pending, wasteful []fenced
}

func newCorrals(j *judge) *corrals {
	return &corrals{window: newWindow(j.grid), judge: j, counted: newCellSet(j.cells()), done: newCellSet(j.cells())}
}

// count returns how many rooms are shut, and at least how many usable boxes that
// costs. The region must have been surveyed.
func (c *corrals) count(p *position, r *region, o *outlook) (shut, lost int) {
	c.done.empty()
	c.counted.empty()
	limit := c.work + mostCorrals*corralWork
	for _, box := range p.boxes {
		for _, at := range &c.neighbours[box] {
			if r.reached.has(at) || c.done.has(at) || !standsOn(p.tiles[at]) {
				continue
			}
			shut++
			c.room = c.grid.room(p.tiles, at, &c.done, c.room)
			if c.work > limit || !c.findFence(p, o) {
				continue
			}
			if price := c.price(c.standpoint(p, r), o); price > 0 {
				lost += price
				for _, post := range c.fence {
					c.counted.add(post)
				}
			}
		}
	}
	return shut, lost
}

// findFence gathers the movable boxes round the room, and those that touch them.
func (c *corrals) findFence(p *position, o *outlook) bool {
	c.fence = c.fence[:0]
	gather := func(cells []cell) {
		for _, at := range cells {
			for _, box := range &c.neighbours[at] {
				if p.tiles[box] == levels.Box && o.tiles[box] != levels.Wall && !c.counted.has(box) &&
					len(c.fence) < mostFenceBoxes && !slices.Contains(c.fence, box) {
					c.fence = append(c.fence, box)
				}
			}
		}
	}
	gather(c.room)
	gather(c.fence)
	slices.Sort(c.fence)
	return len(c.fence) > 0
}

// standpoint returns a cell that is as good as the player's, and if possible the
// same wherever he is, so that the verdict is found again.
func (c *corrals) standpoint(p *position, r *region) cell {
	if len(r.home) < len(r.order) {
		return p.player
	}
	for _, box := range c.fence {
		if i := slices.IndexFunc(c.neighbours[box][:], r.reached.has); i >= 0 && standsOn(p.tiles[c.neighbours[box][i]]) {
			return c.neighbours[box][i]
		}
	}
	return slices.Min(r.home)
}

// price remembers its answers twice over. Most pushes leave the outlook as it is,
// and most changes of outlook leave the window as it is.
func (c *corrals) price(player cell, o *outlook) int {
	c.key = appendCells(c.key[:0], fenced{player, c.fence})
	if price, known := o.prices[string(c.key)]; known {
		return price
	}
	inOutlook, start := string(c.key), fenced{c.frame(o.tiles, c.fence, player), c.fence}
	c.key = c.appendView(appendCells(append(c.key[:0], byte(len(c.fence))), start), o)
	price, known := c.judge.prices[string(c.key)]
	if !known {
		inWindow := string(c.key)
		price = c.search(fenced{start.player, slices.Clone(c.fence)}, o)
		c.judge.prices[inWindow] = price
		c.judge.remember(len(inWindow))
	}
	o.prices[inOutlook] = price
	c.judge.remember(len(inOutlook))
	return price
}

// fenced is a position with only the boxes of a fence.
type fenced struct {
	player cell
	boxes  []cell
}

func appendCells(key []byte, f fenced) []byte {
	for _, box := range f.boxes {
		key = binary.AppendUvarint(key, uint64(box))
	}
	return binary.AppendUvarint(key, uint64(f.player))
}

// search returns at least how many boxes of a fence are lost. It tries all the pushes
// that waste none, then those that waste one, and so on.
func (c *corrals) search(start fenced, o *outlook) int {
	seen, limit := map[string]bool{}, c.work+corralWork
	c.wasteful = append(c.wasteful[:0], start)
	least := len(start.boxes)
	for wasted := 0; wasted < least && len(c.wasteful) > 0; wasted++ {
		c.pending, c.wasteful = c.wasteful, c.pending[:0]
		for len(c.pending) > 0 {
			f := c.pending[len(c.pending)-1]
			c.pending = c.pending[:len(c.pending)-1]
			standing := c.dropFree(f, o)
			if least = min(least, wasted+o.usable(standing.boxes)); least == wasted || c.work > limit {
				return wasted
			}
			if c.key = appendCells(c.key[:0], standing); !seen[string(c.key)] {
				seen[string(c.key)] = true
				c.queuePushes(standing.boxes, o)
			}
		}
	}
	return least
}

// dropFree takes away each box that has come free, which only helps the player, and
// floods the window round the others.
func (c *corrals) dropFree(f fenced, o *outlook) fenced {
	f.boxes = slices.DeleteFunc(f.boxes, func(box cell) bool { return o.swallows(box) || c.onRim.has(box) })
	for _, box := range f.boxes {
		c.tiles[box] = levels.Box
	}
	var landmark cell
	for count := -1; count != len(f.boxes); {
		count, landmark = len(f.boxes), c.flood(f.player)
		f.boxes = slices.DeleteFunc(f.boxes, func(box cell) bool {
			held := slices.ContainsFunc(c.neighbours[box][:], func(at cell) bool { return !c.reached.has(at) && c.tiles[at] != levels.Wall })
			if !held {
				c.tiles[box] = levels.Floor
			}
			return !held
		})
	}
	for _, box := range f.boxes {
		c.tiles[box] = levels.Floor
	}
	return fenced{landmark, f.boxes}
}

func (c *corrals) queuePushes(boxes []cell, o *outlook) {
	for i, box := range boxes {
		for d := levels.Up; d <= levels.Right; d++ {
			to := c.ahead(box, d)
			if !c.reached.has(c.behind(box, d)) || !everTakesBox(c.tiles[to]) || slices.Contains(boxes, to) {
				continue
			}
			next := fenced{box, slices.Clone(boxes)}
			next.boxes[i] = to
			if o.pushes[box] == far && o.pushes[to] < far {
				// It only seems usable there. Were it to stay, it could be counted as lost.
				next.boxes = slices.Delete(next.boxes, i, i+1)
			}
			slices.Sort(next.boxes)
			if o.pushes[box] < far && o.pushes[to] == far {
				c.wasteful = append(c.wasteful, next)
			} else {
				c.pending = append(c.pending, next)
			}
		}
	}
}
