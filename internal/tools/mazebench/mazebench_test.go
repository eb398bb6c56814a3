package main

import (
	"testing"

	"pacmaze/internal/game/maze"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestMazesKeepTheRules(t *testing.T) {
	check := func(seeds, number int, size levels.Size) {
		t.Helper()
		if s, err := takeSurvey(seeds, number, size); err != nil || len(s.misses()) > 0 {
			t.Errorf("maze %d at %v: %v %v", number, size, err, s.misses())
		}
	}
	check(200, 1, maze.DefaultSize())
	check(20, 7, maze.DefaultSize())
	for width := 15; width <= 28; width++ {
		for height := 13; height <= 22; height++ {
			check(1, 1+(width+height)%6, levels.Size{Width: width, Height: height})
		}
	}
	for _, size := range []levels.Size{{Width: 15, Height: 256}, {Width: 256, Height: 13}, {Width: 90, Height: 70}} {
		check(1, 7, size)
	}
}

func TestTheMeasureFindsFaults(t *testing.T) {
	got := measure(leveltest.Parse(t, "#########/ psss#s# /#s#ss####/#ssss####/##s######/#########"))
	got.walls = ""
	want := shape{deadEnds: 2, openBlocks: 2, pellets: 12, shortestRun: 1, longestRun: 3, shortestLoop: 4, tunnels: 1, lost: 1}
	if want.meanRun = got.meanRun; got != want {
		t.Errorf("got %+v", got)
	}
	if mean := measure(leveltest.Parse(t, "#######/#pssss#/#s#s#s#/#sssss#/#######")).meanRun; mean < 4.66 || mean > 4.67 {
		t.Errorf("runs of 6, 2 and 6 have the mean %v", mean)
	}
}
