package term

import "slices"

// trickle spreads the change to a cheaper view over many frames. On the link
// that calls for it, it takes seconds, and a key's effect must not wait behind it.
type trickle struct {
	on   bool
	owed []cell
}

// ration returns a piece's worth of cells, the newest first, and keeps the rest for later frames.
func (t *trickle) ration(newest []cell) []cell {
	if !t.on {
		return newest
	}
	replaced := map[[2]int]bool{}
	for _, c := range newest {
		replaced[[2]int{c.x, c.y}] = true
	}
	cells := append(newest, slices.DeleteFunc(t.owed, func(c cell) bool { return replaced[[2]int{c.x, c.y}] })...)
	count, bytes := 0, 0
	for previous := (cell{}); count < len(cells) && bytes < pieceSize; count++ {
		bytes, previous = bytes+cells[count].cost(previous), cells[count]
	}
	t.owed, t.on = slices.Clone(cells[count:]), count < len(cells)
	return cells[:count]
}
