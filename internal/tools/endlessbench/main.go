// Command endlessbench lets the autopilot play endless runs, and fails if they are too hard or too easy.
//
//	go run ./internal/tools/endlessbench -seeds 200
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
)

// tooFar is the maze that almost no run should pass.
const tooFar = 30

// mazeTally is what all the runs did in the maze of one number.
type mazeTally struct{ began, cleared, livesLost, crystals int }

// play adds one run to the tallies, and returns the number of its last maze.
func play(seed uint64, tallies *[tooFar + 1]mazeTally) int {
	run, pilot := game.NewCampaign(variant.EndlessKind.Variant().Source(seed), game.Setup{Seed: seed}), autopilot.New(seed)
	for ; run.Number() <= tooFar; run.Advance() {
		tally := &tallies[run.Number()]
		for tally.began++; run.Result == game.Playing; {
			if run.Step(pilot.Next(run.State)).Death != nil {
				tally.livesLost++
			}
		}
		tally.crystals += run.Crystals
		if run.Over() {
			tally.livesLost++
			break
		}
		tally.cleared++
	}
	return run.Number()
}

func main() {
	seeds := flag.Int("seeds", 200, "how many runs")
	flag.Parse()
	var tallies [tooFar + 1]mazeTally
	var ends []int
	for seed := range max(*seeds, 1) {
		ends = append(ends, play(uint64(seed+1), &tallies))
	}
	slices.Sort(ends)
	fmt.Println("Maze  Began  Cleared  Lives lost  Crystals")
	for number, t := range tallies {
		if t.began > 0 {
			fmt.Printf("%4d%7d%9d%12d%10d\n", number, t.began, t.cleared, t.livesLost, t.crystals)
		}
	}
	median := ends[len(ends)/2]
	fmt.Printf("The runs end in mazes %d to %d, and the median one in maze %d.\n", ends[0], ends[len(ends)-1], median)
	if 100*tallies[1].cleared < 90*len(ends) || median < 5 || median > 12 || 100*tallies[tooFar].cleared > len(ends) {
		fmt.Fprintf(os.Stderr, "missed: 90%% should clear maze 1, the median run end in 5 to 12, and 1%% at most pass %d\n", tooFar)
		os.Exit(1)
	}
}
