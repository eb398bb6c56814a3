package sound

import (
	"time"

	"pacmaze/internal/game"
)

// urgency is how far the siren has risen, from 0 to 1: with the pellets eaten, or in BLITZ with the heat.
func urgency(s *game.State) float64 {
	if s.Timed() {
		return float64(s.Blitz.Heat) / game.MostHeat
	}
	return s.PelletsEaten()
}

// ofClock marks each minute that has gone, and counts the last seconds down on a rising scale.
func ofClock(s *game.State) []Cue {
	left := s.Blitz.TimeLeft
	passed := func(unit time.Duration) bool { return (left-1)/unit != (left+s.Tick()-1)/unit }
	switch {
	case !s.Timed() || left == 0:
	case left <= game.Countdown && passed(time.Second):
		return song(tune(90*ms, 29-int(left/time.Second)), nil)
	case passed(time.Minute):
		return song(tune(140*ms, 24, 19), tune(280*ms, -12))
	}
	return nil
}

// ofGear is a run up the scale, which starts higher in each gear.
func ofGear(gear int) []Cue {
	root := 5 + 2*gear
	return song(tune(50*ms, root, root+4, root+7, root+12, root+12), tune(250*ms, root-24))
}
