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

// holeBound finds a lower bound for the holes that must be filled, by Wong's dual
// ascent. A goal out of reach is ringed by holes, and one of each ring must be
// filled. A ring that has been counted is floor from then on, so none counts twice.
type holeBound struct {
	pushing.Terrain
	rings        int
	worthFilling []pushing.Cell // Their holes.

	// backwards turns every door round, to ask what can be left rather than entered.
	backwards     bool
	inside        pushing.Set
	pending, ring []pushing.Cell
	required      []pushing.Cell // The goals that can't be spared.
}

// count reports whether filling holes can bring all that is wanted within reach, and
// leave a way to the exit from each goal.
func (h *holeBound) count(board *pushing.Board) bool {
	h.rings, h.worthFilling, h.required, h.backwards = 0, h.worthFilling[:0], h.required[:0], false
	h.Fill(pushing.Walk, board.Player)
	if !h.gather(board, levels.Pellet, board.GoalsLeft.Pellets) || !h.gather(board, levels.Crystal, board.GoalsLeft.Crystals) {
		return false
	}
	if len(board.Exits) == 0 {
		return true
	}
	if !h.connect(board.Exits...) {
		return false
	}
	h.backwards = true
	h.Fill(pushing.WalkBack, board.Exits...)
	return h.connectEach(h.required)
}

// gather brings that many goals of one kind within reach.
func (h *holeBound) gather(board *pushing.Board, kind levels.Tile, wanted int) bool {
	var goals []pushing.Cell
	for _, item := range board.Items {
		if h.Tiles[item.At] == kind {
			goals = append(goals, item.At)
		}
	}
	if len(goals) <= wanted {
		h.required = append(h.required, goals...)
		return len(goals) == wanted && h.connectEach(goals)
	}
	spare := len(goals) - wanted
	for range mostChoices {
		if goals = slices.DeleteFunc(goals, h.Reached.Has); len(goals) <= spare {
			break
		}
		if !h.connect(goals...) {
			return false
		}
	}
	return true
}

// mostChoices bounds the work for a quota, where each ring is drawn round all the crystals.
const mostChoices = 32

func (h *holeBound) connectEach(targets []pushing.Cell) bool {
	for _, target := range targets {
		if !h.connect(target) {
			return false
		}
	}
	return true
}

// connect counts rings around the targets until one of them is within reach.
func (h *holeBound) connect(targets ...pushing.Cell) bool {
	h.inside.Clear()
	h.pending = h.pending[:0]
	for _, target := range targets {
		if h.Reached.Has(target) {
			return true
		}
		h.inside.Add(target)
		h.pending = append(h.pending, target)
	}
	for {
		if entry, found := h.growInside(); found {
			rule := pushing.Walk
			if h.backwards {
				rule = pushing.WalkBack
			}
			h.Extend(rule, entry)
			return true
		}
		if len(h.ring) == 0 {
			return false
		}
		h.rings++
		h.worthFilling = append(h.worthFilling, h.ring...)
		for _, hole := range h.ring {
			h.Tiles[hole] = levels.Floor
		}
		h.pending = append(h.pending[:0], h.ring...)
	}
}

// growInside walks backwards from the pending cells, up to a ring of holes or to a cell in reach.
func (h *holeBound) growInside() (entry pushing.Cell, found bool) {
	h.ring = h.ring[:0]
	for i := 0; i < len(h.pending); i++ {
		to := h.pending[i]
		for d := levels.Up; d <= levels.Right; d++ {
			from := h.Behind(to, d)
			if h.inside.Has(from) || !h.leads(from, to, d) {
				continue
			}
			if h.Reached.Has(from) {
				return from, true
			}
			h.inside.Add(from)
			if h.Tiles[from] == levels.Hole {
				h.ring = append(h.ring, from)
			} else {
				h.pending = append(h.pending, from)
			}
		}
	}
	return 0, false
}

// leads reports whether a step joins two cells, once any hole on them is filled.
func (h *holeBound) leads(from, to pushing.Cell, d levels.Dir) bool {
	if h.backwards {
		from, to, d = to, from, d.Reverse()
	}
	return pushing.EverStandsOn(h.Tiles[from]) && (h.Tiles[to].Admits(d) || h.Tiles[to] == levels.Hole)
}
