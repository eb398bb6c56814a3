package deadlock

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Relaxation is what can be said of a position if every box that can ever move is
// taken off the board. That only helps the player, so its bad news is proof.
type Relaxation struct {
	Holes          int     // At least so many must still be filled.
	Pushes         []int32 // From each cell to a hole that is worth filling.
	Steps          []int32 // The same, walking.
	PushesToOthers []int32 // Pushes to any other hole, which may still make room to push. Nil with none.

	cutOff       bool           // Some goal or the exit can never be reached.
	tiles        []levels.Tile  // With floor for all that can become floor.
	corralLosses map[string]int // Of corrals, in boxes.
	room         []bool         // The player's cells for which all this holds.
}

// Usable counts the boxes that can still reach a hole that is worth filling.
func (r *Relaxation) Usable(boxes []pushing.Cell) int {
	count := 0
	for _, box := range boxes {
		if r.Pushes[box] < pushing.Far {
			count++
		}
	}
	return count
}

// mayBeHole reports whether a cell may be a hole, worth filling or not.
func (r *Relaxation) mayBeHole(c pushing.Cell) bool {
	return r.Pushes[c] == 0 || r.PushesToOthers != nil && r.PushesToOthers[c] == 0
}

// relax takes the frozen boxes for walls.
func (d *Detector) relax(board *pushing.Board) *Relaxation {
	t := &d.holes
	put := func(tile levels.Tile, cells ...pushing.Cell) {
		for _, c := range cells {
			t.Tiles[c] = tile
		}
	}
	copy(t.Tiles, board.Ground)
	put(levels.OpenExit, board.Exits...)
	put(levels.Wall, d.unfillable...)
	for _, box := range board.Boxes {
		if d.frozen.Has(box) {
			put(levels.Wall, box)
		}
	}
	r := &Relaxation{room: make([]bool, d.Len())}
	for _, c := range t.Fill(pushing.InRoom, board.Player) {
		r.room[c] = true
	}
	r.cutOff = !t.count(board)
	r.Holes = t.rings
	if r.cutOff || len(board.Boxes) == 0 {
		return r
	}
	d.puller.Load(t.Tiles, board.Player)
	var others []pushing.Cell
	for _, item := range board.Items {
		if t.Tiles[item.At] == levels.Hole {
			others = append(others, item.At)
		}
	}
	r.Pushes = d.puller.PushesTo(t.worthFilling, nil)
	if others != nil {
		r.PushesToOthers = d.puller.PushesTo(others, nil)
	}
	put(levels.Floor, board.Exits...)
	put(levels.Floor, others...)
	r.tiles, r.Steps, r.corralLosses = slices.Clone(t.Tiles), t.StepsTo(t.worthFilling...), map[string]int{}
	return r
}
