package generator

import (
	"hash/fnv"
	"math/rand/v2"
)

// dice is the one source of chance. PCG gives the same numbers on every machine.
type dice struct{ *rand.Rand }

// newDice mixes the difficulty in, so that one seed gives three unrelated boards.
func newDice(o Options) dice {
	name := fnv.New64a()
	name.Write([]byte(o.Difficulty))
	return dice{rand.New(rand.NewPCG(o.Seed, name.Sum64()))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// between returns a number from least to most, or least if there is none.
func (d dice) between(least, most int) int { return least + d.IntN(max(most-least, 0)+1) }

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }

func shuffled[T any](d dice, list []T) []T {
	d.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
