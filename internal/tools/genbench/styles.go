package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"syscall"
	"time"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// sample is what was found on one board of the style tight, depot or chase.
type sample struct {
	boxes, spare, protected, ghosts int
	setAsides                       int // That it needs.
	detour                          int // The moves that its ghosts add to the fewest.
	moves, walking                  int // In the solution; the percentage that push nothing.
	milliseconds                    int
	shape                           string // Its walls.
}

// bounds is what a style promises at a difficulty. Moves is a most, and the others are leasts.
var bounds = map[spec.Style]map[spec.Difficulty]sample{
	spec.Tight: {
		spec.Easy:   {protected: 1, setAsides: 1, moves: 50},
		spec.Normal: {protected: 1, setAsides: 2, moves: 80},
		spec.Hard:   {protected: 1, setAsides: 4, moves: 130},
	},
	spec.Depot: {
		spec.Easy:   {protected: 1, boxes: 6, spare: 1, setAsides: 1, moves: 80},
		spec.Normal: {protected: 1, boxes: 8, spare: 1, setAsides: 2, moves: 130},
		spec.Hard:   {protected: 1, boxes: 12, spare: 1, setAsides: 3, moves: 180},
	},
	spec.Chase: {
		spec.Easy:   {ghosts: 1, detour: 4, moves: 50},
		spec.Normal: {ghosts: 2, detour: 8, moves: 70},
		spec.Hard:   {ghosts: 2, detour: 14, moves: 100},
	},
}

// columns are a sample's figures. The first leasts of them have a least in bounds.
var columns = []struct {
	name string
	of   func(sample) int
}{
	{"boxes", func(s sample) int { return s.boxes }},
	{"spare", func(s sample) int { return s.spare }},
	{"protected", func(s sample) int { return s.protected }},
	{"set-asides", func(s sample) int { return s.setAsides }},
	{"ghosts", func(s sample) int { return s.ghosts }},
	{"detour", func(s sample) int { return s.detour }},
	{"moves", func(s sample) int { return s.moves }},
	{"% walking", func(s sample) int { return s.walking }},
}

const leasts = 6

// sweep is the boards of one style and difficulty, by seed.
type sweep struct {
	style      spec.Style
	difficulty spec.Difficulty
	samples    []sample
}

func sweepSeeds(ctx context.Context, style spec.Style, difficulty spec.Difficulty, seeds int) (sweep, error) {
	w := sweep{style: style, difficulty: difficulty}
	for seed := range uint64(seeds) {
		began := cpuTime()
		board, err := generator.Generate(ctx, levels.Size{}, spec.Options{Style: style, Difficulty: difficulty, Seed: seed})
		s := sample{milliseconds: int((cpuTime() - began).Milliseconds())}
		if err == nil {
			err = s.measure(ctx, board)
		}
		if err != nil {
			return w, fmt.Errorf("%s %s seed %d: %w", style, difficulty, seed, err)
		}
		w.samples = append(w.samples, s)
	}
	return w, nil
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It can't fail for oneself.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (s *sample) measure(ctx context.Context, board spec.Board) error {
	level := board.Level
	if len(level.Find(levels.Crystal)) == 0 || len(level.Find(levels.Exit)) == 0 || !solver.Wins(level, board.Solution) {
		return errors.New("there is no crystal or no exit, or the solution does not win")
	}
	state := solver.Start(level)
	for _, move := range board.Solution {
		state.Step(move)
	}
	s.boxes, s.spare, s.ghosts = len(level.Find(levels.Box)), len(state.Boxes()), len(level.Ghosts)
	s.moves, s.walking, s.protected = state.Moves, 100-100*state.Pushes/state.Moves, featuresOf(level).protected
	s.shape = fmt.Sprint(level.Find(levels.Wall))
	if s.ghosts == 0 {
		s.setAsides = setaside.Fewest(pushing.FromLevel(level), pushing.Far).SetAsides
		return nil
	}
	with, without := solver.SolveLevel(ctx, level, solver.Options{}), solver.SolveLevel(ctx, solver.WithoutGhosts(level), solver.Options{})
	if s.detour = len(with.Moves) - len(without.Moves); !with.Fewest || !without.Fewest {
		return errors.New("the solver can't prove the fewest moves")
	}
	return nil
}

func sortedBy[T any](samples []T, of func(T) int) []int {
	var values []int
	for _, s := range samples {
		values = append(values, of(s))
	}
	slices.Sort(values)
	return values
}

func (w sweep) milliseconds(percent int) int {
	return atPercent(sortedBy(w.samples, func(s sample) int { return s.milliseconds }), percent)
}

// misses lists the boards that are out of bounds.
func (w sweep) misses() (misses []string) {
	bound := bounds[w.style][w.difficulty]
	for seed, s := range w.samples {
		for i, c := range columns {
			if i < leasts && c.of(s) < c.of(bound) || i == leasts && c.of(s) > c.of(bound) {
				misses = append(misses, fmt.Sprintf("%s %s seed %d: %s: %d, not %d", w.style, w.difficulty, seed, c.name, c.of(s), c.of(bound)))
			}
		}
	}
	return misses
}

func (w sweep) print(out io.Writer) {
	var figures []string
	for _, c := range columns {
		if values := sortedBy(w.samples, c.of); slices.Max(values) > 0 {
			figures = append(figures, fmt.Sprintf("%s %d/%d/%d", c.name, values[0], atPercent(values, 50), slices.Max(values)))
		}
	}
	shapes := map[string]bool{}
	for _, s := range w.samples {
		shapes[s.shape] = true
	}
	fmt.Fprintf(out, "%s %s: %d boards in %d shapes; CPU ms, median %d, 95th percentile %d, most %d\n  least/median/most: %s\n",
		w.style, w.difficulty, len(w.samples), len(shapes), w.milliseconds(50), w.milliseconds(95), w.milliseconds(100), strings.Join(figures, ", "))
}
