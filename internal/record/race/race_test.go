package race_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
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
	rival := played(t, "rrrr").AsRival("Ada")
	for millis, want := range map[time.Duration]int{0: 0, 99: 0, 100: 10, 399: 20, 400: 30, 600: 40, 60_000: 40} {
		if got := rival.At(millis * time.Millisecond); got != want {
			t.Errorf("after %d ms it has %d, not %d", millis, got, want)
		}
	}
}

func TestARaceIsSplitByMazesAndSaysWhereItWasDecided(t *testing.T) {
	for _, c := range []struct {
		player  string
		rival   *race.Rival
		gaps    []int
		verdict string
	}{
		{"rrrr", played(t, "rrr").AsRival("Ada"), []int{0, 10}, "You beat Ada by 10: won in maze 2."},
		{"lllllrrr", played(t, "rrrr").AsRival("Ada"), []int{-20, -10}, "Ada wins by 10: lost in maze 1."},
		{"rrr", played(t, "rrllllllllrr").AsRival("Ada"), []int{0, 10}, "Ada wins by 10, lasting 0:02 longer."},
		{"rrrr", played(t, "lrrrr").AsRival("Ada"), []int{10, 10}, "A dead heat with Ada."},
		{"rrrr", played(t, "rrr").AsRival("Me"), []int{0, 10}, "You beat your old run by 10: won in maze 2."},
		{"lllllrrr", played(t, "rrrr").AsRival("Me"), []int{-20, -10}, "Your old run wins by 10: lost in maze 1."},
		{"rrrr", race.ScoreOnly("Ada", 100), []int{-80, -60}, "Ada wins by 60."},
	} {
		result := race.Compare(played(t, c.player).AsRival(""), c.rival)
		var gaps []int
		for _, split := range result.Splits {
			gaps = append(gaps, split.Gap)
		}
		if !slices.Equal(gaps, c.gaps) || result.Verdict("Me") != c.verdict {
			t.Errorf("%s: %v, %q", c.player, gaps, result.Verdict("Me"))
		}
	}
}

func TestTheDecidingMazeIsWhereTheLeadLastChanged(t *testing.T) {
	player := &race.Rival{
		Millis: []int64{100, 200, 300, 400}, Scores: []int{50, 110, 200, 9000},
		Path: race.Path{{Millis: 100, Maze: 1}, {Millis: 200, Maze: 2}, {Millis: 300, Maze: 3}, {Millis: 400, Maze: 4}},
	}
	for want, scores := range map[string][]int{
		"You beat Ada by 8900: won in maze 2.": {60, 100, 100}, // The largest gain comes in maze 4.
		"You beat Ada by 8800: won in maze 1.": {10, 110, 200}, // Ada only draws level.
		"You beat Ada by 8700: won in maze 4.": {10, 100, 300},
		"Ada wins by 500: lost in maze 3.":     {60, 100, 9500},
	} {
		rival := &race.Rival{Name: "Ada", Millis: []int64{100, 200, 300}, Scores: scores}
		if got := race.Compare(player, rival).Verdict("Me"); got != want {
			t.Errorf("%v: %q, not %q", scores, got, want)
		}
	}
}

func TestARivalIsStoredWithItsPath(t *testing.T) {
	raced := played(t, "rrr").Recording
	raced.Rival = played(t, "lrrrr").AsRival("Ada")
	read, err := replay.Read(raced.Encode())
	if err != nil || !reflect.DeepEqual(read.Rival, raced.Rival) || len(read.Rival.Path) != 5 {
		t.Errorf("read %+v (%v)", read.Rival, err)
	}
}
