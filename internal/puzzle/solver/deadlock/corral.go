package deadlock

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// The limits of one look at a corral.
const (
	mostFenceBoxes = 8
	corralWork     = 20_000 // Cells.
	mostCorrals    = 30     // That take so long, in one position.
)

// Corrals looks at the rooms that boxes shut the player out of. What it costs in
// wasted boxes to undo such a fence, alone on the board, it costs in the game too.
type Corrals struct {
	window
	detector *Detector

	rooms             pushing.Terrain
	counted           pushing.Set // Boxes of the fences that cost something.
	fence             []pushing.Cell
	key               []byte
	pending, wasteful []fencePosition
	seen              *search.Table
	boxes             []pushing.Cell
}

// NewCorrals returns what one search needs to look at corrals.
func NewCorrals(d *Detector) *Corrals {
	c := &Corrals{detector: d, rooms: d.AllWalls(), counted: pushing.NewSet(d.Len()), seen: search.NewTable()}
	c.window = window{Terrain: d.AllWalls(), onBorder: pushing.NewSet(d.Len()), blocked: pushing.NewSet(d.Len())}
	c.blocked.AddAll()
	return c
}

// Count returns how many rooms are shut, and at least how many usable boxes that
// costs. The board must have been surveyed.
func (c *Corrals) Count(board *pushing.Board, relaxed *Relaxation) (shut, lost int) {
	c.rooms.Reached.Clear()
	c.rooms.Tiles = board.Tiles
	c.counted.Clear()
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
			if price := c.boxesLost(c.representativeCell(board), relaxed); price > 0 {
				lost += price
				for _, post := range c.fence {
					c.counted.Add(post)
				}
			}
		}
	}
	return shut, lost
}

// findFence gathers the movable boxes round the room, and those that touch them.
func (c *Corrals) findFence(board *pushing.Board, relaxed *Relaxation) bool {
	c.fence = c.fence[:0]
	gather := func(cells []pushing.Cell) {
		for _, at := range cells {
			for _, box := range &c.Neighbours[at] {
				if board.Tiles[box] == levels.Box && relaxed.tiles[box] != levels.Wall && !c.counted.Has(box) && len(c.fence) < mostFenceBoxes && !slices.Contains(c.fence, box) {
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

// representativeCell returns a cell that is as good as the player's, and if possible the
// same wherever he is, so that the price is found again.
func (c *Corrals) representativeCell(board *pushing.Board) pushing.Cell {
	if !slices.Equal(board.Returnable, board.Reached) {
		return board.Player
	}
	for _, box := range c.fence {
		if i := slices.IndexFunc(c.Neighbours[box][:], board.Reached.Has); i >= 0 && pushing.StandsOn(board.Tiles[c.Neighbours[box][i]]) {
			return c.Neighbours[box][i]
		}
	}
	return board.Returnable.First()
}

// boxesLost remembers its answers twice over. Most pushes leave the relaxation as it is,
// and most changes of that leave the window as it is.
func (c *Corrals) boxesLost(player pushing.Cell, relaxed *Relaxation) int {
	c.key = appendCells(c.key[:0], fencePosition{player, c.fence})
	if price, known := relaxed.corralLosses[string(c.key)]; known {
		return price
	}
	inRelaxation, start := string(c.key), fencePosition{c.centreOn(relaxed.tiles, c.fence, player), c.fence}
	c.key = c.appendView(appendCells(append(c.key[:0], byte(len(c.fence))), start), relaxed)
	price, known := c.detector.windowLosses[string(c.key)]
	if !known {
		inWindow := string(c.key)
		price = c.search(fencePosition{start.player, slices.Clone(c.fence)}, relaxed)
		c.detector.windowLosses[inWindow] = price
		c.detector.noteCached(len(inWindow))
	}
	relaxed.corralLosses[inRelaxation] = price
	c.detector.noteCached(len(inRelaxation))
	return price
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

// search returns at least how many boxes of a fence are lost. It tries all the pushes
// that waste none, then those that waste one, and so on.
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
			if least = min(least, wasted+relaxed.Usable(standing.boxes)); least == wasted || c.Visited > limit {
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

// removeFreedBoxes takes away each box that has come free, which only helps the player, and
// floods the window round the others.
func (c *Corrals) removeFreedBoxes(f fencePosition, relaxed *Relaxation) fencePosition {
	f.boxes = slices.DeleteFunc(f.boxes, func(box pushing.Cell) bool { return relaxed.mayBeHole(box) || c.onBorder.Has(box) })
	for _, box := range f.boxes {
		c.blocked.Add(box)
	}
	var landmark pushing.Cell
	for count := -1; count != len(f.boxes); {
		count, landmark = len(f.boxes), c.walk(f.player)
		f.boxes = slices.DeleteFunc(f.boxes, func(box pushing.Cell) bool {
			held := slices.ContainsFunc(c.Neighbours[box][:], func(at pushing.Cell) bool { return !c.Reached.Has(at) && c.Tiles[at] != levels.Wall })
			if !held {
				c.blocked.Remove(box)
			}
			return !held
		})
	}
	for _, box := range f.boxes {
		c.blocked.Remove(box)
	}
	return fencePosition{landmark, f.boxes}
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
				// It only seems usable there. Were it to stay, it could be counted as lost.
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

// windowCells is the most cells of a window, which keeps its cost apart from the board's size.
const windowCells = 120

// window is the part of a board round a corral's boxes, with wall outside it. Whoever gets
// to its rim may come back at any other cell of the rim, which only helps the player.
type window struct {
	pushing.Terrain
	inside, border []pushing.Cell
	onBorder       pushing.Set
	links          *pushing.Links
	blocked        pushing.Set // All outside it, and the boxes.
	doors          []pushing.Cell
}

// centreOn moves the window to the cells nearest the boxes, and returns the cell that
// stands for the player's in it.
func (w *window) centreOn(tiles []levels.Tile, boxes []pushing.Cell, player pushing.Cell) pushing.Cell {
	for _, c := range w.inside {
		w.Tiles[c] = levels.Wall
		w.blocked.Add(c)
	}
	whole, work := w.Terrain, w.Visited
	whole.Tiles = tiles
	w.inside = append(w.inside[:0], whole.Nearest(pushing.ToWalls, windowCells, boxes...)...)
	w.Visited = work // Only searching counts.
	w.doors = w.doors[:0]
	for _, c := range w.inside {
		w.Tiles[c] = tiles[c]
		w.blocked.Remove(c)
		if pushing.OneWay(tiles[c]) {
			w.doors = append(w.doors, c)
		}
	}
	for _, box := range boxes {
		w.Tiles[box] = levels.Floor
	}
	w.border = w.border[:0]
	w.onBorder.Clear()
	for _, c := range w.inside {
		if slices.ContainsFunc(w.Neighbours[c][:], func(to pushing.Cell) bool { return w.Tiles[to] == levels.Wall && tiles[to] != levels.Wall }) {
			w.border = append(w.border, c)
			w.onBorder.Add(c)
		}
	}
	if w.Tiles[player] == levels.Wall && len(w.border) > 0 {
		return w.border[0]
	}
	return player
}

// walk fills where the player can walk, and returns a cell that stands for all of
// that. Where he has met a door, that is only his own.
func (w *window) walk(player pushing.Cell) (landmark pushing.Cell) {
	w.Reached.Clear()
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

// appendView appends all that a search in the window can see.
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
