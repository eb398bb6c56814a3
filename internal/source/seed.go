package source

import (
	"math/rand/v2"

	"pacmaze/levels"
)

// Chance is where new seeds come from, and all that the screens leave to chance. A test may fix it.
var Chance = rand.Uint64N

// NewSeed returns a random seed that is short enough to pass on by word of mouth.
func NewSeed() uint64 { return Chance(1_000_000) }

// SeedFor returns the seed for a level when the player names none. A puzzle's is
// 0, with which it is judged and solved.
func SeedFor(level *levels.Level) uint64 {
	if level.Mode == levels.Puzzle {
		return 0
	}
	return NewSeed()
}
