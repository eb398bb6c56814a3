// Package endless makes the levels of an endless run: a new maze for each, under rising pressure.
package endless

import (
	"math/rand/v2"

	"pacmaze/internal/maze"
	"pacmaze/levels"
)

// Level returns a run's maze of some number, from 1. It is the same on every machine.
func Level(seed uint64, number int) *levels.Level { return build(seed, number, maze.DefaultSize()) }

// Sized is Level with a maze of another size. The error says why no maze has that size.
func Sized(seed uint64, number int, size levels.Size) (*levels.Level, error) {
	if err := maze.CheckSize(size); err != nil {
		return nil, err
	}
	return build(seed, number, size), nil
}

var colors = []levels.WallColor{"blue", "pink", "cyan", "orange", "purple", "green", "white", "red"}

func build(seed uint64, number int, size levels.Size) *levels.Level {
	chance, stage := rand.New(rand.NewPCG(seed, uint64(number))), stageOf(number)
	m := maze.Generate(size, maze.Puzzles{}, chance)
	m.Author, m.Title, m.WallColor = "Pacmaze", title(chance), colors[(number-1)%len(colors)]
	stage.apply(m)
	return m.Level
}
