// Package blitz makes the maze of a game against the clock. Its rules are in package game.
package blitz

import (
	"math/rand/v2"

	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// Rules is for the help screens.
const Rules = "Clear a half, and a fruit appears in the other; eat it, and the first gets a new trail. " +
	"Each pellet adds heat: more speed, more ghosts and up to five times the points. Caught, you lose two seconds and two thirds of your heat. " +
	"Reach the next power pellet before the power ends, and your chain of ghosts goes on, up to 3,200 each."

// cast is the ghosts, in the order in which heat wakes them.
var cast = []levels.AI{"chaser", "drifter", "ambusher", "shy", "flanker"}

// The ghosts' timers are in steps, so that a line that works in one gear works in all.
const (
	powerTicks   = 50
	scatterTicks = 30
	huntTicks    = 110
	waitTicks    = 8
	releaseTicks = 8
)

// Level returns a seed's maze, with a pellet wherever a trail may lie. It is the same on every machine.
func Level(seed uint64) *levels.Level {
	m := maze.Generate(maze.DefaultSize(), maze.Puzzles{}, rand.New(rand.NewPCG(seed, 0))) // An endless run's streams start at 1.
	pen := m.Ring().Grown(-1)
	for cell, tile := range m.Cells() {
		if tile == levels.PowerPellet || m.Ring().Contains(cell) && !pen.Contains(cell) {
			m.SetLetter(cell, levels.Pellet.Letter())
		}
	}
	for i, ai := range cast {
		m.Ghosts = append(m.Ghosts, levels.Ghost{AI: ai, Start: m.Pen()[i]})
	}
	given := func(n int) levels.Number { return levels.Number{Value: n, Given: true} }
	m.Author, m.Title, m.WallColor = "Pacmaze", "Blitz", "blue"
	m.Caption = "Clear one half, then cross for the fruit. Stay free, and the heat pays."
	m.TickMS, m.PowerTicks, m.TunnelCells = given(160), given(powerTicks), given(m.TunnelLength())
	m.ScatterTicks, m.HuntTicks, m.WaitTicks, m.ReleaseTicks = given(scatterTicks), given(huntTicks), given(waitTicks), given(releaseTicks)
	return m.Level
}
