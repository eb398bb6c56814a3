package game

import "time"

// Rules is a version of the rules. A new one comes whenever the same level, inputs
// and ghost choices would give another game. The released AIs and mazes must not change at all.
type Rules int

// The versions. A recording is played by the one that it was made with.
const (
	FirstRules Rules = 1 + iota
	// penRules lets a patrol leave its pen, and reads the keys for fruit, crystals, tunnels, doors, the wait and the rush.
	penRules

	LatestRules = penRules
)

// RespawnTicks is how long an eaten ghost is off the board.
const RespawnTicks = 5

// The numbers of the rules.
const (
	StartingLives     = 3
	ExtraLifeEvery    = 5000
	defaultPowerTicks = 30

	firstGhostPoints = 200
	mostGhostPoints  = 1600

	// A rushing chaser takes a second step every so many ticks, and more often over the last half of its rush.
	dashEvery, lastDashEvery = 16, 8

	// Defaults for the timers that a level can set in ticks.
	scatterTime = 7 * time.Second
	huntTime    = 20 * time.Second
	releaseGap  = 2 * time.Second
	// releaseAll shortens the gaps where there are many ghosts.
	releaseAll = 12 * time.Second
)

// fruitAt is the shares of a maze's pellets, in percent, at which a timed fruit appears.
var fruitAt = [...]int{30, 70}
