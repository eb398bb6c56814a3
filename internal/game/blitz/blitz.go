// Package blitz makes the maze of a game against the clock. Its rules are in package game.
package blitz

import (
	"math/rand/v2"

	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// Rules explains BLITZ on the help screens.
const Rules = "Clear a half, and a fruit appears in the other; eat it, and the first gets a new trail. " +
	"Each pellet adds heat: more speed, more ghosts and up to five times the points. " +
	"Caught, you lose two seconds and two thirds of your heat. " +
	"Reach the next power pellet before the power ends, and your chain of ghosts goes on, up to 3,200 each."

// ghostAIs lists the ghosts in the order in which rising heat brings them into play.
var ghostAIs = []levels.AI{"chaser", "drifter", "ambusher", "shy", "flanker"}

// The timers count steps and not seconds, so that a route that works at one speed works at all of them.
const (
	powerTicks   = 50
	scatterTicks = 30
	huntTicks    = 110
	waitTicks    = 8
	releaseTicks = 8
)

// Level returns a seed's maze, with a pellet wherever a trail may lie. It is the same on every machine.
func Level(seed uint64) *levels.Level {
	// Endless mazes use the streams from 1 up, so stream 0 gives another maze from the same seed.
	m := maze.Generate(maze.DefaultSize(), maze.Puzzles{}, rand.New(rand.NewPCG(seed, 0)))
	pen := m.Ring.Grown(-1)
	for cell, tile := range m.Cells() {
		if tile == levels.PowerPellet || m.Ring.Contains(cell) && !pen.Contains(cell) {
			m.SetLetter(cell, levels.Pellet.Letter())
		}
	}
	for i, ai := range ghostAIs {
		m.Ghosts = append(m.Ghosts, levels.Ghost{AI: ai, Start: m.Pen()[i]})
	}
	m.Author, m.Title, m.WallColor = "Pacmaze", "Blitz", "blue"
	m.Caption = "Clear one half, then cross for the fruit. Stay free, and the heat pays."
	m.TickMS = levels.Given(160)
	m.PowerTicks = levels.Given(powerTicks)
	m.TunnelCells = levels.Given(m.TunnelLength)
	m.ScatterTicks, m.HuntTicks = levels.Given(scatterTicks), levels.Given(huntTicks)
	m.WaitTicks, m.ReleaseTicks = levels.Given(waitTicks), levels.Given(releaseTicks)
	return m.Level
}
