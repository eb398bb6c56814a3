package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/solver"
)

// hallsBound is what the style halls promises at one difficulty.
type hallsBound struct {
	least        features
	hastyPercent int           // At most.
	time         time.Duration // For 95 of 100 seeds, at most.
}

var hallsBounds = map[spec.Difficulty]hallsBound{
	spec.Easy:   {features{protected: 2, neededHoles: 2}, 100, 100 * time.Millisecond},
	spec.Normal: {features{protected: 3, neededHoles: 4, depots: 1, doors: 1}, 50, 300 * time.Millisecond},
	spec.Hard:   {features{protected: 4, neededHoles: 7, depots: 1, doors: 2}, 5, time.Second},
}

// hallsSample is what was found on one board.
type hallsSample struct {
	features
	hastyWins bool
	moves     int
	time      time.Duration
}

var counted = []struct {
	name string
	of   func(hallsSample) int
}{
	{"Protected crystals", func(m hallsSample) int { return m.protected }},
	{"Needed holes", func(m hallsSample) int { return m.neededHoles }},
	{"Depots", func(m hallsSample) int { return m.depots }},
	{"One-way doors", func(m hallsSample) int { return m.doors }},
}

// hallsSamples is what was found on the boards of one difficulty.
type hallsSamples struct {
	difficulty spec.Difficulty
	boards     []hallsSample // By seed.
}

func sampleHalls(ctx context.Context, difficulty spec.Difficulty, seeds int) (hallsSamples, error) {
	f := hallsSamples{difficulty: difficulty}
	for seed := range uint64(seeds) {
		began := time.Now()
		board, err := generator.Generate(ctx, spec.DefaultSize(), spec.Options{Difficulty: difficulty, Seed: seed})
		took := time.Since(began)
		if err != nil {
			return f, fmt.Errorf("%s seed %d: %w", difficulty, seed, err)
		}
		if !solver.Wins(board.Level, board.Solution) {
			return f, fmt.Errorf("%s seed %d: the solution does not win", difficulty, seed)
		}
		f.boards = append(f.boards, hallsSample{featuresOf(board.Level), hastyPlayerWins(board.Level), len(board.Solution), took})
	}
	return f, nil
}

func (f hallsSamples) time(percent int) time.Duration {
	return percentile(f.boards, percent, func(m hallsSample) time.Duration { return m.time })
}

// misses lists the promises that are not met, other than the time.
func (f hallsSamples) misses() []string {
	var misses []string
	promised := hallsBounds[f.difficulty]
	for _, c := range counted {
		least := c.of(hallsSample{features: promised.least})
		if seed := slices.IndexFunc(f.boards, func(m hallsSample) bool { return c.of(m) < least }); seed >= 0 {
			misses = append(misses, fmt.Sprintf("%s seed %d: %s: %d, not %d", f.difficulty, seed, c.name, c.of(f.boards[seed]), least))
		}
	}
	if wins := f.hastyWins(); 100*wins > promised.hastyPercent*len(f.boards) {
		misses = append(misses, fmt.Sprintf("%s: the hasty player wins %d of %d, over %d%%", f.difficulty, wins, len(f.boards), promised.hastyPercent))
	}
	return misses
}

func (f hallsSamples) timeMisses() []string {
	if took, most := f.time(95), hallsBounds[f.difficulty].time; took > most {
		return []string{fmt.Sprintf("%s: 95 of 100 seeds take up to %v, over %v", f.difficulty, took, most)}
	}
	return nil
}

func measureHalls(ctx context.Context, seeds int) (misses []string, err error) {
	var all []hallsSamples
	for _, difficulty := range spec.Difficulties() {
		f, err := sampleHalls(ctx, difficulty, seeds)
		if err != nil {
			return misses, err
		}
		all = append(all, f)
		misses = slices.Concat(misses, f.misses(), f.timeMisses())
	}
	printTable(os.Stdout, all)
	return misses, nil
}

func printTable(out io.Writer, all []hallsSamples) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(name string, value func(hallsSamples) string) {
		fmt.Fprint(table, name)
		for _, f := range all {
			fmt.Fprint(table, "\t", value(f))
		}
		fmt.Fprintln(table)
	}
	size := spec.DefaultSize()
	row(fmt.Sprintf("halls, at %dx%d", size.Width, size.Height), func(f hallsSamples) string { return string(f.difficulty) })
	row("Boards replayed to a win", func(f hallsSamples) string { return fmt.Sprint(len(f.boards)) })
	for _, c := range counted {
		row(c.name+", fewest to most", func(f hallsSamples) string {
			return fmt.Sprintf("%d to %d", percentile(f.boards, 0, c.of), percentile(f.boards, 100, c.of))
		})
	}
	row("Boards that the hasty player wins", func(f hallsSamples) string { return fmt.Sprint(f.hastyWins()) })
	row("Moves in the proof, median", func(f hallsSamples) string {
		return fmt.Sprint(percentile(f.boards, 50, func(m hallsSample) int { return m.moves }))
	})
	row("Time, median", func(f hallsSamples) string { return f.time(50).Round(100 * time.Microsecond).String() })
	row("Time, 95th percentile", func(f hallsSamples) string { return f.time(95).Round(100 * time.Microsecond).String() })
	if err := table.Flush(); err != nil {
		fmt.Fprintln(os.Stderr, "genbench:", err)
	}
}

func (f hallsSamples) hastyWins() int {
	return lists.Count(f.boards, func(m hallsSample) bool { return m.hastyWins })
}
