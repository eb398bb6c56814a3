package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// sketchSample is what was found on one board of the style tight, depot or chase.
type sketchSample struct {
	boxes, spare, protected, ghosts int
	setAsides                       int // The fewest with which it can be won.
	detour                          int // The moves that its ghosts add to the fewest.
	moves, walking                  int // The moves of the solution, and the percentage of them that push nothing.
	milliseconds                    int
	shape                           string // Its walls.
}

// sketchBounds is what each style promises at each difficulty. Moves is an upper bound, and the other fields are
// lower bounds.
var sketchBounds = map[spec.Style]map[spec.Difficulty]sketchSample{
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

// columns lists a sample's figures. The first columnsWithLeast have a lower bound, and the next one an upper bound.
var columns = []struct {
	name string
	of   func(sketchSample) int
}{
	{"boxes", func(s sketchSample) int { return s.boxes }},
	{"spare", func(s sketchSample) int { return s.spare }},
	{"protected", func(s sketchSample) int { return s.protected }},
	{"set-asides", func(s sketchSample) int { return s.setAsides }},
	{"ghosts", func(s sketchSample) int { return s.ghosts }},
	{"detour", func(s sketchSample) int { return s.detour }},
	{"moves", func(s sketchSample) int { return s.moves }},
	{"% walking", func(s sketchSample) int { return s.walking }},
}

const columnsWithLeast = 6

// sketchSamples is the boards of one style and difficulty, by seed.
type sketchSamples struct {
	style      spec.Style
	difficulty spec.Difficulty
	samples    []sketchSample
}

func sampleSketchStyle(ctx context.Context, style spec.Style, difficulty spec.Difficulty, seeds int) (sketchSamples, error) {
	w := sketchSamples{style: style, difficulty: difficulty}
	for seed := range uint64(seeds) {
		began := cpuTime()
		board, err := generator.Generate(ctx, levels.Size{}, spec.Options{Style: style, Difficulty: difficulty, Seed: seed})
		s := sketchSample{milliseconds: int((cpuTime() - began).Milliseconds())}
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

func (s *sketchSample) measure(ctx context.Context, board spec.Board) error {
	level := board.Level
	if len(level.Find(levels.Crystal)) == 0 || len(level.Find(levels.Exit)) == 0 || !solver.Wins(level, board.Solution) {
		return errors.New("there is no crystal or no exit, or the solution does not win")
	}
	state := solver.Start(level)
	for _, move := range board.Solution {
		state.Step(move)
	}
	s.boxes, s.spare = len(level.Find(levels.Box)), len(state.Boxes())
	s.moves, s.walking = state.Moves, 100-100*state.Pushes/state.Moves
	s.ghosts = len(level.Ghosts)
	s.protected = featuresOf(level).protected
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

func (w sketchSamples) milliseconds(percent int) int {
	return percentile(w.samples, percent, func(s sketchSample) int { return s.milliseconds })
}

// misses lists the boards that are out of bounds.
func (w sketchSamples) misses() (misses []string) {
	bound := sketchBounds[w.style][w.difficulty]
	for seed, s := range w.samples {
		for i, c := range columns {
			if i < columnsWithLeast && c.of(s) < c.of(bound) || i == columnsWithLeast && c.of(s) > c.of(bound) {
				misses = append(misses, fmt.Sprintf("%s %s seed %d: %s: %d, not %d", w.style, w.difficulty, seed, c.name, c.of(s), c.of(bound)))
			}
		}
	}
	return misses
}

func (w sketchSamples) print(out io.Writer) {
	var figures []string
	for _, c := range columns {
		if percentile(w.samples, 100, c.of) > 0 {
			figures = append(figures, c.name+" "+spread(w.samples, c.of))
		}
	}
	shapes := map[string]bool{}
	for _, s := range w.samples {
		shapes[s.shape] = true
	}
	fmt.Fprintf(out, "%s %s: %d boards in %d shapes; CPU ms, median %d, 95th percentile %d, most %d\n  least/median/most: %s\n",
		w.style, w.difficulty, len(w.samples), len(shapes), w.milliseconds(50), w.milliseconds(95), w.milliseconds(100), strings.Join(figures, ", "))
}

func measureSketchStyle(ctx context.Context, style spec.Style, seeds int) (misses []string, err error) {
	const mostMilliseconds = 1000
	for _, difficulty := range spec.Difficulties() {
		w, err := sampleSketchStyle(ctx, style, difficulty, seeds)
		if err != nil {
			return misses, err
		}
		w.print(os.Stdout)
		if misses = append(misses, w.misses()...); w.milliseconds(95) > mostMilliseconds {
			misses = append(misses, fmt.Sprintf("%s %s: 95 of 100 seeds take up to %d ms", style, difficulty, w.milliseconds(95)))
		}
	}
	return misses, nil
}
