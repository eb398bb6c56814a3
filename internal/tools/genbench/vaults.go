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
	"pacmaze/internal/puzzle/generator/vaults"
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

// autopilotWins plays 20 games in the arena. Their seeds are not those by which the generator chose the fill.
func autopilotWins(level *levels.Level) (int, error) {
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
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "vaults, least/median/most\tmeet all\t% share\tcrystals\tdepots\t% pellets\tCPU ms\tmean share")
	plainWins := make([]int, len(maps))
	for i, plain := range maps {
		if _, playable := plain.Start(); playable {
			if plainWins[i], err = autopilotWins(plain); err != nil {
				return nil, err
			}
		}
	}
	meanShare := map[spec.Difficulty]int{}
	for _, difficulty := range spec.Difficulties() {
		var all []vaultsSample
		row := func(name string, samples []vaultsSample) (meeting, total int) {
			for _, s := range samples {
				total += s.share
				if s.meets(vaultsBounds[difficulty]) {
					meeting++
				}
			}
			fmt.Fprintf(table, "%s\t%d of %d", name, meeting, len(samples))
			for _, of := range []func(vaultsSample) int{
				func(s vaultsSample) int { return s.share }, func(s vaultsSample) int { return s.crystals },
				func(s vaultsSample) int { return s.depots }, func(s vaultsSample) int { return s.pelletsKept },
				func(s vaultsSample) int { return s.milliseconds },
			} {
				v := sortedBy(samples, of)
				fmt.Fprintf(table, "\t%d/%d/%d", v[0], atPercent(v, 50), v[len(v)-1])
			}
			fmt.Fprintf(table, "\t%d\n", total/len(samples))
			return meeting, total / len(samples)
		}
		for i, plain := range maps {
			first := len(all)
			for seed := range uint64(seeds) {
				s, err := sampleVaults(ctx, plain, plainWins[i], spec.Options{Style: spec.Vaults, Difficulty: difficulty, Seed: seed})
				if err != nil && !errors.Is(err, vaults.ErrNoRoom) {
					misses = append(misses, fmt.Sprintf("vaults %s seed %d, %s: %v", difficulty, seed, plain.Title, err))
				}
				all = append(all, s)
			}
			row(fmt.Sprintf("  %s (%d)", plain.Title, plainWins[i]), all[first:])
		}
		_, meanShare[difficulty] = row(string(difficulty), all)
	}
	return misses, table.Flush()
}
