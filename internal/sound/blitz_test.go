package sound

import (
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestTheClockSoundsEachMinuteAndEachLastSecondOnce(t *testing.T) {
	s, heard := game.New(leveltest.Parse(t, "#ps#"), game.Setup{Timed: true}), 0
	for s.Status == game.Playing {
		if s.Step(game.NoKey); ofClock(s) != nil {
			heard++
		}
	}
	if heard != 4+10 {
		t.Errorf("it sounds %d times", heard)
	}
}
