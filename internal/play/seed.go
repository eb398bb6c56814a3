package play

import "math/rand/v2"

// Chance is where new seeds come from, and all that the screens leave to chance. A test may fix it.
var Chance = rand.Uint64N

// NewSeed returns a random seed that is short enough to pass on by word of mouth.
func NewSeed() uint64 { return Chance(1_000_000) }
