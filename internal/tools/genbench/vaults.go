package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"pacmaze/internal/bots/arena"
	"pacmaze/internal/game"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// vaultsSample is what was measured on one fill of the style vaults.
type vaultsSample struct {
	share        int // The autopilot's wins, as a percentage of its wins on the plain map.
	crystals     int // The protected ones that were added.
	depots       int
	pelletsKept  int // A percentage.
	milliseconds int
}

var vaultsBounds = map[spec.Difficulty]vaultsSample{
	spec.Easy:   {share: 75, crystals: 2, pelletsKept: 80},
	spec.Normal: {share: 50, crystals: 3, pelletsKept: 80},
	spec.Hard:   {share: 25, crystals: 4, pelletsKept: 80},
}

func (s vaultsSample) meets(least vaultsSample) bool {
	return s.share >= least.share && s.crystals >= least.crystals && s.pelletsKept >= least.pelletsKept
}

// pacManMaps returns the maps in a folder, or else the built-in mazes and some endless ones.
func pacManMaps(folder string) ([]*levels.Level, error) {
	if folder != "" {
		return loadSites(folder)
	}
	var maps []*levels.Level
	for i, name := range []string{"default", "level1", "level2", "level3", "level4"} {
		level, _ := levels.BuiltIn(name)
		maps = append(maps, level, endless.Level(1, i+1))
	}
	return maps, nil
}

// autopilotWins plays 20 games in the arena. Their seeds differ from those by which the generator chose the fill, so
// that a lucky choice does not count.
func autopilotWins(level *levels.Level) (int, error) {
	if _, hasPlayer := level.Start(); !hasPlayer {
		return 0, nil
	}
	games, err := arena.Match{
		Source:    func(uint64) variant.Source { return variant.Single(level) },
		FirstSeed: 100, Games: 20, Workers: 1, MaxTicks: 10_000,
		Finished: func(arena.Game, replay.Recording) error { return nil },
	}.Play()
	return arena.Summarize(games).Won, err
}

func sampleVaults(ctx context.Context, plain *levels.Level, plainWins int, o spec.Options) (s vaultsSample, err error) {
	began := cpuTime()
	board, err := generator.Fill(ctx, plain, nil, o)
	s.milliseconds = int((cpuTime() - began).Milliseconds())
	if err != nil {
		return s, err
	}
	state, died := game.New(board.Level, game.Setup{}), false
	for _, move := range board.Solution {
		died = state.Step(move).Death != nil || died
	}
	if died || state.Result != game.Won {
		return s, errors.New("the solution does not win with no life lost")
	}
	before, after := featuresOf(plain), featuresOf(board.Level)
	s.crystals, s.depots = after.protected-before.protected, after.depots-before.depots
	s.pelletsKept, s.share = 100, 100
	if pellets := game.New(plain, game.Setup{}).Pellets; pellets > 0 {
		s.pelletsKept = 100 * game.New(board.Level, game.Setup{}).Pellets / pellets
	}
	wins, err := autopilotWins(board.Level)
	if plainWins > 0 {
		s.share = 100 * wins / plainWins
	}
	return s, err
}

func measureVaults(ctx context.Context, out io.Writer, maps []*levels.Level, seeds int) (misses []string, err error) {
	const mostMilliseconds = 2000
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "vaults, least/median/most\tmeet all\tmean share\t% share\tcrystals\tdepots\t% pellets\tCPU ms, median/95th")
	all := map[spec.Difficulty]vaultsSamples{}
	for _, plain := range maps {
		plainWins, err := autopilotWins(plain)
		if err != nil {
			return misses, err
		}
		for _, difficulty := range spec.Difficulties() {
			var samples vaultsSamples
			for seed := range uint64(seeds) {
				s, err := sampleVaults(ctx, plain, plainWins, spec.Options{Style: spec.Vaults, Difficulty: difficulty, Seed: seed})
				if err != nil {
					misses = append(misses, fmt.Sprintf("vaults %s seed %d, %s: %v", difficulty, seed, plain.Title, err))
				}
				samples = append(samples, s)
			}
			samples.print(table, fmt.Sprintf("  %s (%d wins), %s", plain.Title, plainWins, difficulty), difficulty)
			all[difficulty] = append(all[difficulty], samples...)
		}
	}
	for _, difficulty := range spec.Difficulties() {
		samples := all[difficulty]
		samples.print(table, string(difficulty), difficulty)
		if good := samples.meeting(difficulty); 10*good < 9*len(samples) {
			misses = append(misses, fmt.Sprintf("vaults %s: only %d of %d fills meet all bounds", difficulty, good, len(samples)))
		}
		if took := samples.milliseconds(95); took > mostMilliseconds {
			misses = append(misses, fmt.Sprintf("vaults %s: 95 of 100 fills take up to %d ms", difficulty, took))
		}
	}
	if all[spec.Hard].meanShare() >= all[spec.Easy].meanShare() {
		misses = append(misses, "vaults: hard is no harder than easy")
	}
	return misses, table.Flush()
}

type vaultsSamples []vaultsSample

func (all vaultsSamples) meeting(difficulty spec.Difficulty) int {
	return lists.Count(all, func(s vaultsSample) bool { return s.meets(vaultsBounds[difficulty]) })
}

func (all vaultsSamples) milliseconds(percent int) int {
	return percentile(all, percent, func(s vaultsSample) int { return s.milliseconds })
}

func (all vaultsSamples) meanShare() int {
	total := 0
	for _, s := range all {
		total += s.share
	}
	return total / len(all)
}

func (all vaultsSamples) print(out io.Writer, name string, difficulty spec.Difficulty) {
	fmt.Fprintf(out, "%s\t%d of %d\t%d", name, all.meeting(difficulty), len(all), all.meanShare())
	for _, of := range []func(vaultsSample) int{
		func(s vaultsSample) int { return s.share }, func(s vaultsSample) int { return s.crystals },
		func(s vaultsSample) int { return s.depots }, func(s vaultsSample) int { return s.pelletsKept },
	} {
		fmt.Fprint(out, "\t", spread(all, of))
	}
	fmt.Fprintf(out, "\t%d/%d\n", all.milliseconds(50), all.milliseconds(95))
}
