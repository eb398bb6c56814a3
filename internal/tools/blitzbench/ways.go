package main

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// cells picks some out.
type cells func(levels.Cell) bool

func nowhere(levels.Cell) bool { return false }

func holding(s *game.State, tiles ...levels.Tile) cells {
	return func(c levels.Cell) bool { return slices.Contains(tiles, s.Tile(c)) }
}

// ghostsWithin counts the ghosts, edible or not, that are at large so near a cell.
func ghostsWithin(s *game.State, reach int, c levels.Cell, edible bool) (n int) {
	for i, g := range s.Ghosts {
		if g.Edible == edible && !g.Eaten && s.Released(i) && g.At.Distance(c) <= reach {
			n++
		}
	}
	return n
}

func prey(s *game.State) cells {
	return func(c levels.Cell) bool { return ghostsWithin(s, 0, c, true) > 0 }
}

// peril is where a ghost could be after its next step.
func peril(s *game.State) cells {
	return func(c levels.Cell) bool { return ghostsWithin(s, 1, c, false) > 0 }
}

func (a cells) or(b cells) cells { return func(c levels.Cell) bool { return a(c) || b(c) } }

// toward returns the first step to the nearest goal, by a way that is not barred.
// If there is none, it heads for the furthest cell that he can get to.
func toward(s *game.State, goal, barred cells) (in game.Input, found bool) {
	first := map[levels.Cell]game.Input{s.Player: game.MissedTurn}
	for queue := []levels.Cell{s.Player}; len(queue) > 0; queue = queue[1:] {
		in = first[queue[0]]
		if goal(queue[0]) {
			return in, true
		}
		for _, d := range levels.Dirs() {
			to, ok := s.Level().Next(queue[0], d)
			if _, seen := first[to]; !ok || seen || !s.Tile(to).Admits(d) || barred(to) {
				continue
			}
			first[to], queue = in, append(queue, to)
			if queue[0] == s.Player {
				first[to] = game.Move(d)
			}
		}
	}
	return in, false
}
