package race

import (
	"slices"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// played is a game of two corridors of two pellets, at 100 and 200 ms a step.
func played(t *testing.T, moves string) replay.Playthrough {
	t.Helper()
	recorder := replay.NewRecorder(variant.Pack("", []*levels.Level{leveltest.Parse(t, "#pss#", "tick_ms: 100"), leveltest.Parse(t, "#pss#", "tick_ms: 200")}), 0)
	for _, move := range game.Moves(moves) {
		recorder.Advance()
		recorder.Step(move)
	}
	return recorder.Playthrough()
}

func TestARivalHasItsScoreOfTheSameGameTimeAndThenItsFinalOne(t *testing.T) {
	rival := Of("Ada", played(t, "rrrr"))
	for millis, want := range map[time.Duration]int{0: 0, 99: 0, 100: 10, 399: 20, 400: 30, 600: 40, 60_000: 40} {
		if got := rival.At(millis * time.Millisecond); got != want {
			t.Errorf("after %d ms it has %d, not %d", millis, got, want)
		}
	}
}

func TestARaceIsSplitByMazesAndSaysWhereItWasDecided(t *testing.T) {
	for _, c := range []struct {
		player  string
		rival   *Rival
		gaps    []int
		verdict string
	}{
		{"rrrr", Of("Ada", played(t, "rrr")), []int{0, 10}, "You beat Ada by 10: won in maze 2."},
		{"lllllrrr", Of("Ada", played(t, "rrrr")), []int{-20, -10}, "Ada wins by 10: lost in maze 1."},
		{"rrr", Of("Ada", played(t, "rrllllllllrr")), []int{0, 10}, "Ada wins by 10, lasting 0:02 longer."},
		{"rrrr", Of("Ada", played(t, "lrrrr")), []int{10, 10}, "A dead heat with Ada."},
		{"rrrr", Of("Me", played(t, "rrr")), []int{0, 10}, "You beat your old run by 10: won in maze 2."},
		{"lllllrrr", Of("Me", played(t, "rrrr")), []int{-20, -10}, "Your old run wins by 10: lost in maze 1."},
		{"rrrr", Figure("Ada", 100), []int{-80, -60}, "Ada wins by 60."},
	} {
		result := Compare(played(t, c.player), c.rival)
		var gaps []int
		for _, split := range result.Splits {
			gaps = append(gaps, split.Gap)
		}
		if !slices.Equal(gaps, c.gaps) || result.Verdict("Me") != c.verdict {
			t.Errorf("%s: %v, %q", c.player, gaps, result.Verdict("Me"))
		}
	}
}
