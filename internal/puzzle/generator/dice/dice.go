// Package dice is the generator's only source of random numbers, with helpers for picking and shuffling.
package dice

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
)

// Dice is a seeded random number generator, which gives the same numbers on every machine.
type Dice struct{ *rand.Rand }

// New returns the dice for a seed and a name, such as a difficulty. One seed gives unrelated numbers under different
// names.
func New(seed uint64, name string) Dice {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return Dice{rand.New(rand.NewPCG(seed, hash.Sum64()))}
}

// OneIn is true once in n times.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Between returns a number from least to most inclusive, or least if most is smaller.
func (d Dice) Between(least, most int) int { return least + d.IntN(max(most-least, 0)+1) }

// Pick returns one of a list.
func Pick[T any](d Dice, from []T) T { return from[d.IntN(len(from))] }

// Shuffled returns a shuffled copy.
func Shuffled[T any](d Dice, list []T) []T {
	list = slices.Clone(list)
	d.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
