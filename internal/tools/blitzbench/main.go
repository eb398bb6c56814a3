// Command blitzbench plays BLITZ with good players, poor ones and those who try to get
// round the scoring, and fails unless skill pays and nothing else does.
//
//	go run ./internal/tools/blitzbench -seeds 100
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
)

// lateGame leaves out the time in which the planner heats the game up for somebody else.
const lateGame = 2 * time.Minute

// A record is one player's games, added up.
type record struct {
	scores                                    []int
	total, late, ghostPoints, catches, chains int
}

func (r *record) play(p player, seed uint64) {
	c, next := game.NewCampaign(variant.BlitzKind.Variant().Source(seed), game.Setup{Seed: seed}), p.start(seed)
	for !c.Over() {
		before := c.Score
		c.Step(next(c.State))
		if c.Blitz.TimeLeft < lateGame {
			r.late += c.Score - before
		}
	}
	r.scores = append(r.scores, c.Score)
	r.total += c.Score
	r.ghostPoints += c.Tally.GhostPoints
	r.catches += c.Tally.Catches
	r.chains += c.Tally.LongestChain
}

func main() {
	seeds := flag.Int("seeds", 100, "games for each player, from seed 1")
	flag.Parse()
	n, totals := max(*seeds, 1), map[string]int{}
	fmt.Println("Player        Mean   Least    Most  Last 2 min  For ghosts  Caught  Longest chain")
	for _, p := range players {
		var r record
		for seed := range uint64(n) {
			r.play(p, seed+1)
		}
		totals[p.name] = r.total
		fmt.Printf("%-10s%8d%8d%8d%12d%12d%8.1f%15.1f\n", p.name, r.total/n, slices.Min(r.scores), slices.Max(r.scores),
			r.late/n, r.ghostPoints/n, float64(r.catches)/float64(n), float64(r.chains)/float64(n))
	}
	rivalled := slices.ContainsFunc(players[1:], func(p player) bool { return 2*totals[p.name] > totals["planner"] })
	if rivalled || totals["greedy"] < 4*totals["random"] {
		fmt.Fprintln(os.Stderr, "missed: the planner should score twice what any other does, and the greedy player four times what the random one does")
		os.Exit(1)
	}
}
