package game

import "time"

// RulesVersion changes whenever the same inputs and ghost choices would give
// another game. Retuning an AI or a maze does not change it.
const RulesVersion = 1

// The numbers of the rules.
const (
	startingLives     = 3
	extraLifeEvery    = 5000
	defaultPowerTicks = 30
	respawnTicks      = 5

	firstGhostPoints = 200
	mostGhostPoints  = 1600

	// Defaults for the timers that a level can set in ticks.
	scatterTime = 7 * time.Second
	huntTime    = 20 * time.Second
	releaseGap  = 2 * time.Second
	// releaseAll shortens the gaps where there are many ghosts.
	releaseAll = 12 * time.Second
)
