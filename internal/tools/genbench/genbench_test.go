package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/levels"
)

func puzzle(t *testing.T, rows ...string) *levels.Level {
	t.Helper()
	file := fmt.Sprintf("a\nb\n%d\n%d\n%s\nmode: puzzle\n", len(rows), len(rows[0]), strings.Join(rows, "\n"))
	level, err := levels.Parse(t.Name(), []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestFirstSeedsMeetTheTable(t *testing.T) {
	for _, difficulty := range spec.Difficulties() {
		f, err := sampleHalls(t.Context(), difficulty, 30)
		if err != nil {
			t.Fatal(err)
		}
		for _, miss := range f.misses() {
			t.Error(miss)
		}
	}
}

func TestFirstSeedsOfEachStyleAreInBounds(t *testing.T) {
	for style := range sketchBounds {
		w, err := sampleSketchStyle(t.Context(), style, spec.Easy, 3)
		if err != nil {
			t.Fatal(err)
		}
		for _, miss := range w.misses() {
			t.Error(miss)
		}
	}
	if misses := (sketchSamples{spec.Tight, spec.Hard, []sketchSample{{protected: 1, setAsides: 3, moves: 131}}}).misses(); len(misses) != 2 {
		t.Errorf("too few set-asides and too many moves are missed as %q", misses)
	}
}

func TestFeatures(t *testing.T) {
	level := puzzle(t,
		"##########",
		"#p m  hh*#", // Two needed holes.
		"# m m ####",
		"#     h *#", // A protected crystal with two ways in: neither hole is needed.
		"#m    h  #",
		"#  *  ####",
		"#     >o##",
		"##########",
	)
	if got, want := featuresOf(level), (features{protected: 2, neededHoles: 2, depots: 1, doors: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHastyPlayer(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		wins bool
	}{
		"turns a box":                      {[]string{"p   ###", " m  ###", "    h*o"}, true},
		"wastes a box on the nearest hole": {[]string{"  h ###", "p m h*o", "    ###"}, false},
		"goes through a door too soon":     {[]string{"*   p>*o"}, false},
	} {
		if got := hastyPlayerWins(puzzle(t, c.rows...)); got != c.wins {
			t.Errorf("%s: wins is %v, want %v", name, got, c.wins)
		}
	}
}

func TestMissesAreReported(t *testing.T) {
	poor := hallsSample{features: features{protected: 4, neededHoles: 6, depots: 1, doors: 2}, hastyWins: true, time: 2 * time.Second}
	f := hallsSamples{spec.Hard, []hallsSample{poor}}
	got := strings.Join(append(f.misses(), f.timeMisses()...), "\n")
	want := "hard seed 0: Needed holes: 6, not 7\nhard: the hasty player wins 1 of 1, over 5%\nhard: 95 of 100 seeds take up to 2s, over 1s"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFirstVaultsMeetTheTable(t *testing.T) {
	maze, _ := levels.BuiltIn("level3")
	plainWins, err := autopilotWins(maze)
	if err != nil {
		t.Fatal(err)
	}
	for _, difficulty := range []spec.Difficulty{spec.Easy, spec.Hard} {
		s, err := sampleVaults(t.Context(), maze, plainWins, spec.Options{Style: spec.Vaults, Difficulty: difficulty})
		if err != nil || !s.meets(vaultsBounds[difficulty]) {
			t.Errorf("%s: %+v, %v", difficulty, s, err)
		}
	}
}
