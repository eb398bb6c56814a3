// Command mazebench generates many mazes, measures them from the finished levels
// alone, and fails if one breaks a rule.
//
//	go run ./internal/tools/mazebench -seeds 5000
package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// A rule bounds a figure of every maze.
type rule struct {
	name        string
	least, most float64
	anySize     bool
	of          func(shape) float64
}

const unbounded = math.MaxInt32

var rules = []rule{
	{"Mirrored", 1, 1, true, func(s shape) float64 { return float64(count(s.mirrored)) }},
	{"Ghosts behind a ghost door", 1, 1, true, func(s shape) float64 { return float64(count(s.penned)) }},
	{"Dead ends", 0, 0, true, func(s shape) float64 { return float64(s.deadEnds) }},
	{"Open 2x2 blocks", 0, 0, true, func(s shape) float64 { return float64(s.openBlocks) }},
	{"Pellets out of reach", 0, 0, true, func(s shape) float64 { return float64(s.lost) }},
	{"Pellets", 150, unbounded, false, func(s shape) float64 { return float64(s.pellets) }},
	{"Power pellets", 4, 4, false, func(s shape) float64 { return float64(s.powerPellets) }},
	{"Shortest run", 2, unbounded, true, func(s shape) float64 { return float64(s.shortestRun) }},
	{"Mean run", 4.5, unbounded, true, func(s shape) float64 { return s.meanRun }},
	{"Longest run", 0, 20, true, func(s shape) float64 { return float64(s.longestRun) }},
	{"Shortest loop", 12, unbounded, true, func(s shape) float64 { return float64(s.shortestLoop) }},
	{"Tunnels", 1, 2, true, func(s shape) float64 { return float64(s.tunnels) }},
}

// survey is the mazes of one size and number, over seeds from 1.
type survey struct {
	size   levels.Size
	shapes []shape
	times  []time.Duration
}

func takeSurvey(seeds, number int, size levels.Size) (survey, error) {
	s := survey{size: size}
	for seed := range seeds {
		began := time.Now()
		level, err := endless.Sized(uint64(seed+1), number, size)
		if err != nil {
			return s, err
		}
		s.times = append(s.times, time.Since(began))
		s.shapes = append(s.shapes, measure(level))
	}
	slices.Sort(s.times)
	return s, nil
}

func (s survey) different() int {
	seen := map[string]bool{}
	for _, shape := range s.shapes {
		seen[shape.walls] = true
	}
	return len(seen)
}

// misses lists the rules that were broken, but for that of time.
func (s survey) misses() []string {
	var misses []string
	usual := s.size == maze.DefaultSize()
	for _, r := range rules {
		breaks := func(s shape) bool { return r.of(s) < r.least || r.of(s) > r.most }
		if i := slices.IndexFunc(s.shapes, breaks); i >= 0 && (usual || r.anySize) {
			misses = append(misses, fmt.Sprintf("%s is %.3g with seed %d", r.name, r.of(s.shapes[i]), i+1))
		}
	}
	if usual && 100*s.different() < 99*len(s.shapes) {
		misses = append(misses, "fewer than 99% are different")
	}
	return misses
}

func main() {
	seeds, number := flag.Int("seeds", 5000, "how many mazes"), flag.Int("number", 1, "which maze of each run")
	size := maze.DefaultSize()
	flag.IntVar(&size.Width, "width", size.Width, "columns")
	flag.IntVar(&size.Height, "height", size.Height, "rows")
	flag.Parse()
	s, err := takeSurvey(max(*seeds, 1), max(*number, 1), size)
	if err != nil {
		fmt.Fprintln(os.Stderr, "mazebench:", err)
		os.Exit(2)
	}
	for _, r := range rules {
		var values []float64
		for _, shape := range s.shapes {
			values = append(values, r.of(shape))
		}
		slices.Sort(values)
		fmt.Printf("%-28s%.4g to %.4g, median %.4g\n", r.name, values[0], values[len(values)-1], values[len(values)/2])
	}
	median, misses := s.times[len(s.times)/2], s.misses()
	fmt.Printf("%-28s%d of %d\n%-28s%v\n", "Different", s.different(), len(s.shapes), "Median time", median.Round(10*time.Microsecond))
	if size == maze.DefaultSize() && median >= time.Millisecond {
		misses = append(misses, "the median time is not under 1 ms")
	}
	for _, miss := range misses {
		fmt.Fprintln(os.Stderr, "missed:", miss)
	}
	os.Exit(count(len(misses) > 0))
}
