package rooms

import (
	"pacmaze/internal/puzzle/generator/spec"
)

// recipe is what a difficulty asks for.
type recipe struct {
	moves            int // At most, on a map of up to usualFloor cells.
	movesPerSetAside int // At most so many for each set-aside that the board needs.
	first, last      int // The set-asides that the first puzzle needs, and the last.
	largestRoom      int // That open floor of usualFloor cells is divided into.
	budget           int // Positions to search for one idea in one room.
}

// usualFloor is that of the largest map that fits the screen.
const usualFloor = 25 * 19

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {moves: 150, movesPerSetAside: 80, first: 1, last: 1, largestRoom: 76, budget: 25_000},
	spec.Normal: {moves: 220, movesPerSetAside: 45, first: 1, last: 3, largestRoom: 66, budget: 45_000},
	spec.Hard:   {moves: 300, movesPerSetAside: 35, first: 2, last: 4, largestRoom: 60, budget: 60_000},
}

// ramp returns the set-asides for each of so many puzzles, which grow harder.
func (r recipe) ramp(puzzles int) []int {
	needs, span := make([]int, puzzles), max(puzzles-1, 2)
	for i := range needs {
		needs[i] = r.last - ((r.last-r.first)*(puzzles-1-i)+span-1)/span
	}
	return needs
}

// puzzlesIn returns how many puzzles fit into so many moves, and at least two.
func (r recipe) puzzlesIn(moves int) int {
	puzzles := 2
	for movesFor(r.ramp(puzzles+1)...) <= moves {
		puzzles++
	}
	return puzzles
}

// movesFor returns about how many moves some puzzles add to the walk through their rooms, by their set-asides.
func movesFor(needs ...int) (moves int) {
	for _, n := range needs {
		moves += 8 + 8*n
	}
	return moves
}
