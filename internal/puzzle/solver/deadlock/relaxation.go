package deadlock

import (
	"slices"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Relaxation is what can be said of a position if every box that can ever move is taken off the board. That can only
// help the player, so whatever is impossible in the relaxation is impossible in the game.
type Relaxation struct {
	Holes          int     // A lower bound for the holes that must still be filled.
	Pushes         []int32 // From each cell to the nearest hole that is worth filling, or Far.
	Steps          []int32 // The same distance, in steps of the player's.
	PushesToOthers []int32 // To the other holes, or nil. Filling one may still make room to push.

	cutOff       bool           // Some goal or the exit can never be reached.
	tiles        []levels.Tile  // With floor for all that can become floor.
	corralLosses map[string]int // A cache of the boxes lost to each corral.
	room         pushing.Set    // The relaxation is valid while the player is on one of these cells.
}

// Usable counts the boxes that can still reach a hole that is worth filling.
func (r *Relaxation) Usable(boxes []pushing.Cell) int {
	return lists.Count(boxes, func(box pushing.Cell) bool { return r.Pushes[box] < pushing.Far })
}

// mayBeHole reports whether a cell may be a hole, worth filling or not.
func (r *Relaxation) mayBeHole(c pushing.Cell) bool {
	return r.Pushes[c] == 0 || r.PushesToOthers != nil && r.PushesToOthers[c] == 0
}

// relax computes a relaxation, with the boxes in d.frozen as walls.
func (d *Detector) relax(board *pushing.Board) *Relaxation {
	t := &d.holes
	copy(t.Tiles, board.Ground)
	t.SetTiles(levels.OpenExit, board.Exits...)
	t.SetTiles(levels.Wall, d.unfillable...)
	t.SetTiles(levels.Wall, lists.Filter(board.Boxes, d.frozen.Has)...)
	t.Fill(pushing.InRoom, board.Player)
	r := &Relaxation{room: slices.Clone(t.Reached)}
	r.cutOff = !t.count(board)
	r.Holes = t.rings
	if r.cutOff || len(board.Boxes) == 0 {
		return r
	}
	d.counter.Load(t.Tiles, board.Player)
	others := board.ItemsWith(levels.Hole, t.Tiles)
	r.Pushes = d.counter.PushesTo(t.worthFilling, nil)
	if others != nil {
		r.PushesToOthers = d.counter.PushesTo(others, nil)
	}
	t.SetTiles(levels.Floor, board.Exits...)
	t.SetTiles(levels.Floor, others...)
	r.tiles = slices.Clone(t.Tiles)
	r.Steps = t.StepsTo(t.worthFilling...)
	r.corralLosses = map[string]int{}
	return r
}

// holeBound finds a lower bound for the holes that must be filled, by Wong's dual ascent. A goal that is out of reach
// lies inside a ring of holes, at least one of which must be filled. Once a ring is counted its holes become floor, so
// that none counts twice, and the next ring lies further out.
type holeBound struct {
	pushing.Terrain
	rings        int
	worthFilling []pushing.Cell // The holes of those rings.

	// backwards reverses every door, to ask whether there is a way from a goal to the exit.
	backwards     bool
	inside        pushing.Set
	pending, ring []pushing.Cell
	required      []pushing.Cell // The goals that every solution collects.
}

// count counts the rings. It reports whether filling holes can bring enough goals within reach, and leave a way to the
// exit from each that is required.
func (h *holeBound) count(board *pushing.Board) bool {
	h.rings = 0
	h.worthFilling = h.worthFilling[:0]
	h.required = h.required[:0]
	h.backwards = false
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

// gather counts the rings that must be crossed to collect wanted goals of one kind, and reports
// whether that many can be reached.
func (h *holeBound) gather(board *pushing.Board, kind levels.Tile, wanted int) bool {
	goals := board.ItemsWith(kind, h.Tiles)
	if len(goals) <= wanted {
		h.required = append(h.required, goals...)
		return len(goals) == wanted && h.connectEach(goals)
	}
	spare := len(goals) - wanted
	for range mostRounds {
		goals = slices.DeleteFunc(goals, h.Reached.Has)
		if len(goals) <= spare {
			break
		}
		if !h.connect(goals...) {
			return false
		}
	}
	return true
}

// mostRounds limits gather's loop, which is slow when there are crystals to spare: each ring is drawn round them all.
const mostRounds = 32

func (h *holeBound) connectEach(targets []pushing.Cell) bool {
	return !slices.ContainsFunc(targets, func(target pushing.Cell) bool { return !h.connect(target) })
}

// connect counts rings around the targets until one of them is within reach.
func (h *holeBound) connect(targets ...pushing.Cell) bool {
	clear(h.inside)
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
		h.SetTiles(levels.Floor, h.ring...)
		h.pending = append(h.pending[:0], h.ring...)
	}
}

// growInside adds to inside the cells from which the pending ones can be reached. It stops at holes, which it lists in
// ring, or when it finds a cell that is within reach already.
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
