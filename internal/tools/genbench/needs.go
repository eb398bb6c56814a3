package main

import (
	"fmt"
	"slices"

	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// group is boxes that could meet, with the cells that they could come to.
type group struct {
	boxes []pushing.Cell
	zone  map[pushing.Cell]bool
}

const mostPushes = 300_000 // For one search. Where it is cut short, it has still proved a least.

// setAsidesNeeded proves a least for a board that may be too large for one search.
func setAsidesNeeded(level *levels.Level) (needs int, err error) {
	board := pushing.FromLevel(level)
	needs, err = neededByGroups(board)
	// A box that is only in the way of another group counts for nothing there.
	return max(needs, setaside.Fewest(board, mostPushes/10).SetAsides), err
}

// neededByGroups sorts the boxes into groups that can't trade, and adds up what they need. It searches the whole
// map once for each: without the other boxes, with the holes filled that are not its own, and without the
// crystals that can then be walked to. All that only helps the player.
func neededByGroups(board *pushing.Board) (needs int, err error) {
	for _, g := range boxGroups(board) {
		t := board.Copy()
		for c, tile := range t.Tiles {
			if at := pushing.Cell(c); tile == levels.Box && !slices.Contains(g.boxes, at) || tile == levels.Hole && !g.zone[at] {
				t.Tiles[c] = levels.Floor
			}
		}
		crystals := board.GoalsLeft.Crystals
		for _, c := range t.Fill(pushing.Walk, board.Player) {
			if t.Tiles[c] == levels.Crystal && !g.zone[c] {
				t.Tiles[c], crystals = levels.Floor, crystals-1
			}
		}
		answer := setaside.Fewest(pushing.New(t, board.Player, crystals), mostPushes)
		if needs += answer.SetAsides; answer.Solution == nil && answer.Tried < mostPushes {
			return 0, fmt.Errorf("the boxes round %v can't be won alone", board.XY(g.boxes[0]))
		}
	}
	return needs, nil
}

func boxGroups(board *pushing.Board) (groups []group) {
	for _, box := range board.Boxes {
		joined := group{[]pushing.Cell{box}, zoneOf(board, box)}
		groups = slices.DeleteFunc(groups, func(g group) bool {
			meets := false
			for c := range g.zone {
				meets = meets || joined.zone[c]
			}
			if meets {
				joined.boxes = append(joined.boxes, g.boxes...)
				for c := range g.zone {
					joined.zone[c] = true
				}
			}
			return meets
		})
		groups = append(groups, joined)
	}
	return groups
}

// zoneOf returns where a box could be pushed if it were alone, and the player could always get behind it. It leaves
// out the corners, where it would stay for ever, and any hole that must be filled before he can get to the box.
func zoneOf(board *pushing.Board, box pushing.Cell) map[pushing.Cell]bool {
	zone, pending := map[pushing.Cell]bool{box: true}, []pushing.Cell{box}
	pushes := func(from pushing.Cell) (to []pushing.Cell) {
		for _, d := range levels.Dirs() {
			if pushing.EverStandsOn(board.Ground[board.Behind(from, d)]) && pushing.EverTakesBox(board.Ground[board.Ahead(from, d)]) {
				to = append(to, board.Ahead(from, d))
			}
		}
		return to
	}
	for i := 0; i < len(pending); i++ {
		for _, to := range pushes(pending[i]) {
			if !zone[to] && (len(pushes(to)) > 0 || board.Ground[to] == levels.Hole && !guards(board, to, box)) {
				zone[to], pending = true, append(pending, to)
			}
		}
	}
	return zone
}

// guards reports whether every way to a box crosses a hole.
func guards(board *pushing.Board, hole, box pushing.Cell) bool {
	t := board.Copy()
	for c, tile := range t.Tiles {
		if tile == levels.Box || tile == levels.Hole && pushing.Cell(c) != hole {
			t.Tiles[c] = levels.Floor
		}
	}
	return !t.Reaches(board.Player, box)
}
