package game

import (
	"time"

	"pacmaze/levels"
)

// Defaults returns the numbers that the rules take where a level, as the first
// of a game, gives none. Those that it leaves out are off.
func Defaults(level *levels.Level) levels.Settings {
	given := func(n int) levels.Number { return levels.Number{Value: n, Given: true} }
	ticks := func(d time.Duration) levels.Number { return given(max(int((d+level.Tick()/2)/level.Tick()), 1)) }
	return levels.Settings{
		TickMS:        given(int(new(levels.Settings).Tick().Milliseconds())),
		PowerTicks:    given(defaultPowerTicks),
		ReleaseTicks:  ticks(min(releaseGap, releaseAll/time.Duration(len(level.Ghosts)+1))),
		ScatterTicks:  ticks(scatterTime),
		HuntTicks:     ticks(huntTime),
		FruitPoints:   given(levels.Fruit.Points()),
		CrystalPoints: given(levels.Crystal.Points()),
	}
}
