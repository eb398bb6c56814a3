package rooms

import (
	"pacmaze/internal/generator/rooms/chamber"
	"pacmaze/internal/generator/sketch"
	"pacmaze/internal/generator/spec"
)

// recipe is what a difficulty asks for.
type recipe struct {
	moves         int // At most, on a map of up to usualFloor cells.
	movesPerNeed  int // At most so many for each set-aside that the board needs.
	puzzleMoves   int // About what a puzzle adds to the walk through its room.
	longestPuzzle int // In moves.
	// The set-asides that the first puzzle needs, and the last.
	first, last int
	budget      int // Positions to search for one idea in one room.
	mostPushes  int // For one search.
}

const usualFloor = 25 * 19

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {moves: 150, movesPerNeed: 80, puzzleMoves: 20, longestPuzzle: 50, first: 1, last: 1, budget: 20_000, mostPushes: 800},
	spec.Normal: {moves: 220, movesPerNeed: 45, puzzleMoves: 30, longestPuzzle: 75, first: 1, last: 3, budget: 40_000, mostPushes: 1000},
	spec.Hard:   {moves: 300, movesPerNeed: 35, puzzleMoves: 44, longestPuzzle: 110, first: 2, last: 4, budget: 60_000, mostPushes: 1500},
}

// order returns what to ask of a puzzle that should need so many set-asides, in at most so many moves.
func (r recipe) order(needs, moves int) chamber.Order {
	return chamber.Order{
		Goal:  sketch.Goal{LeastSetAsides: needs, MostSetAsides: needs + r.last - 1 + 1, LeastMoves: moves / 2, MostMoves: moves, MostPushes: r.mostPushes},
		Holes: min(max(needs, 2), 3), Budget: r.budget,
	}
}
