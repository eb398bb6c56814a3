package game

import (
	"time"

	"pacmaze/levels"
)

// Rules is a version of the rules. A new one comes whenever the same level, inputs
// and ghost choices would give another game. The released AIs and mazes must not change at all.
type Rules int

// The versions. A recording is played by the one that it was made with.
const (
	FirstRules Rules = 1 + iota
	// secondRules lets a patrol leave its pen, and honours a level's settings for fruit, crystal points, tunnels,
	// doors, the ghosts' wait and the rush, which FirstRules ignores.
	secondRules

	LatestRules = secondRules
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

	// A rushing chaser takes a second step once in dashEvery ticks, and once in lastDashEvery when only half of
	// rush_pellets is left.
	dashEvery, lastDashEvery = 16, 8

	// Defaults for the timers that a level can set in ticks.
	scatterTime     = 7 * time.Second
	huntTime        = 20 * time.Second
	releaseInterval = 2 * time.Second
	// longestRelease is the time in which all ghosts have left. It shortens the interval if there are many.
	longestRelease = 12 * time.Second
)

// fruitAt lists the percentages of a maze's pellets that must be eaten for a timed fruit to appear.
var fruitAt = [...]int{30, 70}

// Defaults returns the values that the rules use for the settings that a level doesn't give, when it is the first
// level of a game. A setting that has no default is off.
func Defaults(level *levels.Level) levels.Settings {
	tick := level.Tick()
	ticks := func(d time.Duration) levels.Number { return levels.Given(max(int((d+tick/2)/tick), 1)) }
	return levels.Settings{
		TickMS:        levels.Given(int(new(levels.Settings).Tick().Milliseconds())),
		PowerTicks:    levels.Given(defaultPowerTicks),
		ReleaseTicks:  ticks(min(releaseInterval, longestRelease/time.Duration(len(level.Ghosts)+1))),
		ScatterTicks:  ticks(scatterTime),
		HuntTicks:     ticks(huntTime),
		FruitPoints:   levels.Given(levels.Fruit.Points()),
		CrystalPoints: levels.Given(levels.Crystal.Points()),
	}
}
