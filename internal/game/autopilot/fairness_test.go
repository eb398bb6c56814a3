package autopilot

import (
	"fmt"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/greedy"
)

type player interface {
	Next(s *game.State) game.Input
}

// clearRate counts the seeds, of 100, on which a player clears a level from three lives.
func clearRate(number int, newPlayer func(seed uint64) player) int {
	level, cleared := game.NormalGame()[number-1], 0
	for seed := range uint64(100) {
		s, p := game.New(level, game.Setup{Seed: seed, Number: number}), newPlayer(seed)
		for s.Status == game.Playing && s.Ticks < 3000 {
			s.Step(p.Next(s))
		}
		if s.Status == game.Won {
			cleared++
		}
	}
	return cleared
}

func TestLevelsAreFair(t *testing.T) {
	for _, want := range []struct{ level, pilotAtLeast, greedyAtMost int }{{1, 90, 90}, {2, 70, 50}, {3, 50, 40}, {4, 30, 10}} {
		t.Run(fmt.Sprint("level ", want.level), func(t *testing.T) {
			t.Parallel()
			pilot := clearRate(want.level, func(seed uint64) player { return New(seed) })
			reckless := clearRate(want.level, func(seed uint64) player { return greedy.New(seed) })
			t.Logf("of 100 seeds the autopilot clears %d, the greedy player %d", pilot, reckless)
			if pilot < want.pilotAtLeast || reckless > want.greedyAtMost {
				t.Errorf("want at least %d and at most %d", want.pilotAtLeast, want.greedyAtMost)
			}
		})
	}
}
