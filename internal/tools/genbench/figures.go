package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/solver"
)

// promise is a difficulty's column of the table.
type promise struct {
	least        features
	hastyPercent int           // At most.
	time         time.Duration // For 95 of 100 seeds, at most.
}

var promises = map[spec.Difficulty]promise{
	spec.Easy:   {features{protected: 2, neededHoles: 2}, 100, 100 * time.Millisecond},
	spec.Normal: {features{protected: 3, neededHoles: 4, depots: 1, doors: 1}, 50, 300 * time.Millisecond},
	spec.Hard:   {features{protected: 4, neededHoles: 7, depots: 1, doors: 2}, 5, time.Second},
}

// measures is what was found on one board.
type measures struct {
	features
	hastyWins bool
	moves     int
	time      time.Duration
}

var counted = []struct {
	name string
	of   func(measures) int
}{
	{"Protected crystals", func(m measures) int { return m.protected }},
	{"Needed holes", func(m measures) int { return m.neededHoles }},
	{"Depots", func(m measures) int { return m.depots }},
	{"One-way doors", func(m measures) int { return m.doors }},
}

// figures is what was found on the boards of one difficulty.
type figures struct {
	difficulty spec.Difficulty
	boards     []measures // By seed.
}

func measureSeeds(ctx context.Context, difficulty spec.Difficulty, seeds int) (figures, error) {
	f := figures{difficulty: difficulty}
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
		f.boards = append(f.boards, measures{featuresOf(board.Level), hastyPlayerWins(board.Level), len(board.Solution), took})
	}
	return f, nil
}

func percentile[T cmp.Ordered](f figures, percent int, of func(measures) T) T {
	values := make([]T, len(f.boards))
	for i, m := range f.boards {
		values[i] = of(m)
	}
	slices.Sort(values)
	return atPercent(values, percent)
}

func atPercent[T any](sorted []T, percent int) T {
	return sorted[max((len(sorted)*percent+99)/100-1, 0)]
}

func (f figures) time(percent int) time.Duration {
	return percentile(f, percent, func(m measures) time.Duration { return m.time })
}

func (f figures) hastyWins() int {
	wins := 0
	for _, m := range f.boards {
		if m.hastyWins {
			wins++
		}
	}
	return wins
}

// misses lists the rows of the table that are not met, the time aside.
func (f figures) misses() []string {
	var misses []string
	promised := promises[f.difficulty]
	for _, c := range counted {
		least := c.of(measures{features: promised.least})
		if seed := slices.IndexFunc(f.boards, func(m measures) bool { return c.of(m) < least }); seed >= 0 {
			misses = append(misses, fmt.Sprintf("%s seed %d: %s: %d, not %d", f.difficulty, seed, c.name, c.of(f.boards[seed]), least))
		}
	}
	if wins := f.hastyWins(); 100*wins > promised.hastyPercent*len(f.boards) {
		misses = append(misses, fmt.Sprintf("%s: the hasty player wins %d of %d, over %d%%", f.difficulty, wins, len(f.boards), promised.hastyPercent))
	}
	return misses
}

func (f figures) timeMisses() []string {
	if took, most := f.time(95), promises[f.difficulty].time; took > most {
		return []string{fmt.Sprintf("%s: 95 of 100 seeds take up to %v, over %v", f.difficulty, took, most)}
	}
	return nil
}
