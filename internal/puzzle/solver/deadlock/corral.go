package deadlock

import (
	"encoding/binary"
	"math"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Limits that keep the examination of corrals cheap.
const (
	mostFenceBoxes = 8
	corralWork     = 20_000 // Cells visited, for one corral.
	mostCorrals    = 30     // In one position, if each takes all of corralWork.
)

// Corrals examines corrals: rooms that boxes shut the player out of. Those boxes are the corral's fence. If the fence,
// alone on the board, can be opened only by pushing some of its boxes to where they reach no hole, then those boxes
// are lost in the real game too.
type Corrals struct {
	window
	detector *Detector

	rooms             pushing.Terrain
	counted           pushing.Set // The boxes of fences whose losses have been counted.
	fence             []pushing.Cell
	key               []byte
	pending, wasteful []fencePosition // For search: with no further box lost, and with one more.
	seen              *search.Table
	boxes             []pushing.Cell // The memory for their boxes.
}

// NewCorrals returns what one search needs to look at corrals.
func NewCorrals(d *Detector) *Corrals {
	c := &Corrals{detector: d, rooms: d.AllWalls(), counted: pushing.NewSet(d.Len()), seen: search.NewTable()}
	c.window = window{Terrain: d.AllWalls(), onBorder: pushing.NewSet(d.Len())}
	c.blocked = slices.Repeat(pushing.Set{math.MaxUint64}, len(c.onBorder)) // Every cell is outside it at first.
	return c
}

// Count returns the number of corrals, and a lower bound for the usable boxes that opening them loses. The board's
// latest fill must be that of CollectSafeGoals.
func (c *Corrals) Count(board *pushing.Board, relaxed *Relaxation) (shut, lost int) {
	clear(c.rooms.Reached)
	c.rooms.Tiles = board.Tiles
	clear(c.counted)
	c.links = board.WalkLinks()
	limit := c.Visited + mostCorrals*corralWork
	for _, box := range board.Boxes {
		for _, at := range &c.Neighbours[box] {
			if board.Reached.Has(at) || c.rooms.Reached.Has(at) || !pushing.StandsOn(board.Tiles[at]) {
				continue
			}
			shut++
			c.rooms.Extend(pushing.InRoom, at)
			if c.Visited > limit || !c.findFence(board, relaxed) {
				continue
			}
			if loss := c.boxesLost(c.representativeCell(board), relaxed); loss > 0 {
				lost += loss
				for _, box := range c.fence {
					c.counted.Add(box)
				}
			}
		}
	}
	return shut, lost
}

// findFence sets c.fence to the movable boxes round the room just filled, and those that touch them.
func (c *Corrals) findFence(board *pushing.Board, relaxed *Relaxation) bool {
	c.fence = c.fence[:0]
	gather := func(cells []pushing.Cell) {
		for _, at := range cells {
			for _, box := range &c.Neighbours[at] {
				if board.Tiles[box] == levels.Box && relaxed.tiles[box] != levels.Wall && !c.counted.Has(box) &&
					len(c.fence) < mostFenceBoxes && !slices.Contains(c.fence, box) {
					c.fence = append(c.fence, box)
				}
			}
		}
	}
	gather(c.rooms.Order)
	gather(c.fence)
	slices.Sort(c.fence)
	return len(c.fence) > 0
}

// representativeCell returns a cell that the player can walk to and back from. If possible it picks one beside the
// fence, which is the same wherever he stands, so that the caches are hit.
func (c *Corrals) representativeCell(board *pushing.Board) pushing.Cell {
	if !slices.Equal(board.Returnable, board.Reached) {
		return board.Player
	}
	for _, box := range c.fence {
		near := c.Neighbours[box][:]
		if i := slices.IndexFunc(near, board.Reached.Has); i >= 0 && pushing.StandsOn(board.Tiles[near[i]]) {
			return near[i]
		}
	}
	return board.Returnable.First()
}

// boxesLost returns how many boxes of c.fence are lost. It has two caches: one in the relaxation, which most pushes
// leave unchanged, and one by the window's contents, which most changes of the relaxation leave unchanged.
func (c *Corrals) boxesLost(player pushing.Cell, relaxed *Relaxation) int {
	c.key = appendCells(c.key[:0], fencePosition{player, c.fence})
	if loss, known := relaxed.corralLosses[string(c.key)]; known {
		return loss
	}
	inRelaxation, start := string(c.key), fencePosition{c.centreOn(relaxed.tiles, c.fence, player), c.fence}
	c.key = c.appendView(appendCells(append(c.key[:0], byte(len(c.fence))), start), relaxed)
	loss, known := c.detector.windowLosses[string(c.key)]
	if !known {
		inWindow := string(c.key)
		loss = c.search(fencePosition{start.player, slices.Clone(c.fence)}, relaxed)
		c.detector.windowLosses[inWindow] = loss
		c.detector.noteCached(len(inWindow))
	}
	relaxed.corralLosses[inRelaxation] = loss
	c.detector.noteCached(len(inRelaxation))
	return loss
}

// fencePosition is a position with only the boxes of a fence.
type fencePosition struct {
	player pushing.Cell
	boxes  []pushing.Cell
}

func appendCells(key []byte, f fencePosition) []byte {
	for _, box := range f.boxes {
		key = binary.AppendUvarint(key, uint64(box))
	}
	return binary.AppendUvarint(key, uint64(f.player))
}

// search returns a lower bound for the boxes of a fence that are lost. It tries all the pushes that lose none, then
// those that lose one, and so on. If its work runs out, it returns the number that it has got to.
func (c *Corrals) search(start fencePosition, relaxed *Relaxation) int {
	c.seen.Reset(50)
	c.boxes = c.boxes[:0]
	limit := c.Visited + corralWork
	c.wasteful = append(c.wasteful[:0], start)
	least := len(start.boxes)
	for wasted := 0; wasted < least && len(c.wasteful) > 0; wasted++ {
		c.pending, c.wasteful = c.wasteful, c.pending[:0]
		for len(c.pending) > 0 {
			f := c.pending[len(c.pending)-1]
			c.pending = c.pending[:len(c.pending)-1]
			standing := c.removeFreedBoxes(f, relaxed)
			least = min(least, wasted+relaxed.Usable(standing.boxes))
			if least == wasted || c.Visited > limit {
				return wasted
			}
			c.key = appendCells(c.key[:0], standing)
			if _, fresh := c.seen.Add(c.key); fresh {
				c.queuePushes(standing.boxes, relaxed)
			}
		}
	}
	return least
}

// removeFreedBoxes takes away each box that no longer shuts anything off, or that has reached a hole or the window's
// border. That only helps the player. It leaves in Reached where he can walk among the others.
func (c *Corrals) removeFreedBoxes(f fencePosition, relaxed *Relaxation) fencePosition {
	f.boxes = slices.DeleteFunc(f.boxes, func(box pushing.Cell) bool { return relaxed.mayBeHole(box) || c.onBorder.Has(box) })
	for _, box := range f.boxes {
		c.blocked.Add(box)
	}
	var standIn pushing.Cell
	for count := -1; count != len(f.boxes); {
		count = len(f.boxes)
		standIn = c.walk(f.player)
		f.boxes = slices.DeleteFunc(f.boxes, func(box pushing.Cell) bool {
			held := c.Entrances(pushing.ToWalls, box)&^c.Reached.Among(&c.Neighbours[box]) != 0
			if !held {
				c.blocked.Remove(box)
			}
			return !held
		})
	}
	for _, box := range f.boxes {
		c.blocked.Remove(box)
	}
	return fencePosition{standIn, f.boxes}
}

func (c *Corrals) queuePushes(boxes []pushing.Cell, relaxed *Relaxation) {
	for i, box := range boxes {
		for d := levels.Up; d <= levels.Right; d++ {
			to := c.Ahead(box, d)
			if !c.Reached.Has(c.Behind(box, d)) || !pushing.EverTakesBox(c.Tiles[to]) || slices.Contains(boxes, to) {
				continue
			}
			c.boxes = append(c.boxes, boxes...)
			next := fencePosition{box, c.boxes[len(c.boxes)-len(boxes):]}
			next.boxes[i] = to
			if relaxed.Pushes[box] == pushing.Far && relaxed.Pushes[to] < pushing.Far {
				// This box could reach no hole before the push, so drop it: a later push might count it as lost again.
				next.boxes = slices.Delete(next.boxes, i, i+1)
			}
			slices.Sort(next.boxes)
			if relaxed.Pushes[box] < pushing.Far && relaxed.Pushes[to] == pushing.Far {
				c.wasteful = append(c.wasteful, next)
			} else {
				c.pending = append(c.pending, next)
			}
		}
	}
}

// windowCells is the size limit of a window, so that examining a corral costs no more on a large board.
const windowCells = 120

// window is the part of a board round a fence, with wall outside it. If the player gets to its border he may come back
// in at any other cell of the border, which only helps him.
type window struct {
	pushing.Terrain
	inside, border []pushing.Cell
	onBorder       pushing.Set
	links          *pushing.Links
	blocked        pushing.Set // The cells outside the window, and its boxes.
	doors          []pushing.Cell
}

// centreOn moves the window to the cells nearest the boxes. It returns the player's cell or, if that lies outside, a
// cell of the border.
func (w *window) centreOn(tiles []levels.Tile, boxes []pushing.Cell, player pushing.Cell) pushing.Cell {
	for _, c := range w.inside {
		w.Tiles[c] = levels.Wall
		w.blocked.Add(c)
	}
	whole, work := w.Terrain, w.Visited
	whole.Tiles = tiles
	w.inside = append(w.inside[:0], whole.Nearest(pushing.ToWalls, windowCells, boxes...)...)
	w.Visited = work // Placing the window doesn't count against the limit on work.
	w.doors = w.doors[:0]
	for _, c := range w.inside {
		w.Tiles[c] = tiles[c]
		w.blocked.Remove(c)
		if pushing.OneWay(tiles[c]) {
			w.doors = append(w.doors, c)
		}
	}
	w.SetTiles(levels.Floor, boxes...)
	w.border = w.border[:0]
	clear(w.onBorder)
	for _, c := range w.inside {
		if whole.Entrances(pushing.ToWalls, c) != w.Entrances(pushing.ToWalls, c) {
			w.border = append(w.border, c)
			w.onBorder.Add(c)
		}
	}
	if w.Tiles[player] == levels.Wall && len(w.border) > 0 {
		return w.border[0]
	}
	return player
}

// walk fills where the player can walk, and returns one cell that stands for all of those. If he can reach a door,
// they are not all alike, and it returns his own.
func (w *window) walk(player pushing.Cell) (standIn pushing.Cell) {
	clear(w.Reached)
	w.links.Spread(w.Reached, w.blocked, player)
	if w.Reached.Intersects(w.onBorder) {
		for _, c := range w.border {
			if !w.Reached.Has(c) {
				w.links.Spread(w.Reached, w.blocked, c)
			}
		}
	}
	w.Visited += w.Reached.Count()
	if slices.ContainsFunc(w.doors, w.Reached.Has) {
		return player
	}
	return w.Reached.First()
}

// appendView appends, for the key of a cache, all that a search in the window depends on.
func (w *window) appendView(key []byte, relaxed *Relaxation) []byte {
	for _, c := range w.inside {
		about := byte(w.Tiles[c])
		for _, flag := range [...]bool{relaxed.mayBeHole(c), relaxed.Pushes[c] == pushing.Far, w.onBorder.Has(c)} {
			about <<= 1
			if flag {
				about++
			}
		}
		key = append(binary.LittleEndian.AppendUint16(key, uint16(c)), about)
	}
	return key
}
