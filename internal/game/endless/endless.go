// Package endless makes the levels of an endless run: a new maze for each, under rising pressure.
package endless

import (
	"math/rand/v2"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game/maze"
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
	m := maze.Generate(size, maze.Puzzles{DoorPairs: stage.doors, Track: stage.track}, chance)
	m.Author, m.Title, m.Caption = author, title(chance), captions[number]
	m.WallColor = colors[(number-1)%len(colors)]
	stage.press(m)
	stage.fillPen(m)
	return m.Level
}

// fillPen puts a stage's ghosts into the pen.
func (s stage) fillPen(m *maze.Maze) {
	kinds, pen := ghosts.Kinds(), m.Pen()
	for i, letter := range s.cast {
		kind := kinds[slices.IndexFunc(kinds, func(k ghosts.Kind) bool { return k.Letter == letter })]
		m.Ghosts = append(m.Ghosts, levels.Ghost{AI: kind.Name, Start: pen[i%len(pen)]})
	}
}

// captions go under the first mazes, and say what is new in each.
var captions = map[int]string{
	1: "Fruit comes twice, under the pen. Ghosts are slow in tunnels.",
	2: "The chaser gains speed over the last pellets. Leave no stragglers.",
	3: "Doors go one way, and shut on the ghosts behind you.",
	4: "You can push the box along its corridor. No ghost gets past it.",
	5: "Push the box into the hole, if you dare: the crystal is rich.",
}
