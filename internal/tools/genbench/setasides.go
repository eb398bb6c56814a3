package main

import (
	"fmt"
	"slices"

	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// boxGroup is a set of boxes that could meet each other, with the cells that they could be pushed to.
type boxGroup struct {
	boxes []pushing.Cell
	zone  map[pushing.Cell]bool
}

const mostPushes = 300_000 // For one search. One that is cut short has still proved a lower bound.

// setAsidesNeeded returns a proved lower bound for the set-asides of a board that may be too large for one search.
func setAsidesNeeded(level *levels.Level) (needs int, err error) {
	board := pushing.FromLevel(level)
	needs, err = neededByGroups(board)
	// The groups miss a box that must be set aside for a box of another group, so the whole board gets a short search
	// too.
	return max(needs, setaside.Fewest(board, mostPushes/10).SetAsides), err
}

// neededByGroups sorts the boxes into groups that can't meet, and adds up the set-asides that each needs. For each
// group it searches the whole map without the other boxes, the other holes, and the crystals that can then be walked
// to. Removing those only helps the player, so the sum is a lower bound.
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

func boxGroups(board *pushing.Board) (groups []boxGroup) {
	for _, box := range board.Boxes {
		joined := boxGroup{[]pushing.Cell{box}, cellsReachableBy(board, box)}
		groups = slices.DeleteFunc(groups, func(g boxGroup) bool {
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

// cellsReachableBy returns where a box could be pushed if it were alone, and the player could always get behind it.
// It leaves out corners, where the box would be stuck, and any hole that must be filled before he can get to the box.
func cellsReachableBy(board *pushing.Board, box pushing.Cell) map[pushing.Cell]bool {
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

// guards reports whether every way from the start to a box crosses a given hole.
func guards(board *pushing.Board, hole, box pushing.Cell) bool {
	t := board.Copy()
	for c, tile := range t.Tiles {
		if tile == levels.Box || tile == levels.Hole && pushing.Cell(c) != hole {
			t.Tiles[c] = levels.Floor
		}
	}
	return !t.Reaches(board.Player, box)
}
