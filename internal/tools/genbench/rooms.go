package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"text/tabwriter"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

//go:embed sites/*.pac
var ownSites embed.FS

// roomsSample is what was found on one board of the style rooms.
type roomsSample struct {
	kept, used       int // The percentage of the floor that is kept, and of that within three steps of the solution.
	stroll, moves    int // A stroll is the longest run of moves with no push and no crystal.
	setAsides, boxes int
	hastyWins        bool
	milliseconds     int
}

func (f roomsSample) movesPerSetAside() int { return (f.moves-1)/max(f.setAsides, 1) + 1 }

var roomsBounds = map[spec.Difficulty]struct{ moves, movesPerSetAside int }{
	spec.Easy: {150, 80}, spec.Normal: {220, 45}, spec.Hard: {300, 35},
}

func (f roomsSample) meets(difficulty spec.Difficulty) bool {
	most := roomsBounds[difficulty]
	return f.kept >= 60 && f.used >= 75 && f.stroll <= 30 && f.moves <= most.moves &&
		f.moves <= f.setAsides*most.movesPerSetAside && (difficulty == spec.Easy || !f.hastyWins)
}

func measureRoomsBoard(before *levels.Level, board spec.Board) (f roomsSample, err error) {
	level := board.Level
	if !solver.Wins(level, board.Solution) || featuresOf(level).protected == 0 {
		return f, errors.New("there is no protected crystal, or the solution does not win")
	}
	state, t := solver.Start(level), pushing.NewGrid(level).TerrainOf(level)
	path, stroll := []pushing.Cell{t.Cell(state.Player)}, 0
	reached := level.Reachable(state.Player)
	for _, move := range board.Solution {
		done := state.Pushes + state.Crystals
		if state.Step(move); state.Pushes+state.Crystals > done {
			stroll = -1
		}
		stroll++
		path = append(path, t.Cell(state.Player))
		f.stroll = max(f.stroll, stroll)
	}
	t.Fill(pushing.ToWalls, path...)
	floor, kept, used := 0, 0, 0
	for cell, tile := range before.Cells() {
		if tile == levels.Wall {
			continue
		}
		if floor++; reached[t.Cell(cell)] {
			if kept++; t.Steps[t.Cell(cell)] <= 3 {
				used++
			}
		}
	}
	f.kept, f.used = 100*kept/floor, 100*used/kept
	f.moves, f.boxes = state.Moves, len(level.Find(levels.Box))
	f.hastyWins = hastyPlayerWins(level)
	f.setAsides, err = setAsidesNeeded(level)
	return f, err
}

// loadSites returns the maps in a folder. With no folder it returns our own, the editor's first map, and nil, which
// stands for generating without a map.
func loadSites(folder string) ([]*levels.Level, error) {
	files, pattern, sites := os.DirFS(folder), "*.pac", []*levels.Level{}
	if folder == "" {
		house, _ := levels.BuiltIn("default")
		files, pattern, sites = ownSites, "sites/*.pac", append(sites, nil, house)
	}
	names, err := fs.Glob(files, pattern)
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		level, err := levels.Parse(name, data)
		if err != nil {
			return nil, err
		}
		sites = append(sites, level)
	}
	if len(sites) == 0 {
		return nil, fmt.Errorf("there is no .pac file in %s", folder)
	}
	return sites, err
}

// fillSite fills a map with the style rooms, and measures the board. With nil it generates one from nothing.
func fillSite(ctx context.Context, site *levels.Level, o spec.Options) (roomsSample, error) {
	var board spec.Board
	var err error
	began := cpuTime()
	if site != nil {
		board, err = generator.Fill(ctx, site, nil, o)
	} else if board, err = generator.Generate(ctx, levels.Size{}, o); err == nil {
		site = board.Passes[0].Level
	}
	took := cpuTime() - began
	if err != nil {
		return roomsSample{}, err
	}
	f, err := measureRoomsBoard(site, board)
	f.milliseconds = int(took.Milliseconds())
	return f, err
}

func measureRooms(ctx context.Context, out io.Writer, sites []*levels.Level, seeds int) (misses []string, err error) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "rooms, least/median/most\tmeet all\t% kept\t% used\tstroll\tmoves\tset-asides\tmoves for each\tboxes\thasty wins\tCPU ms, median/95th")
	for _, difficulty := range spec.Difficulties() {
		var all roomsSamples
		for _, site := range sites {
			name, first := "no map", len(all)
			if site != nil {
				name = site.Title
			}
			for seed := range uint64(seeds) {
				f, err := fillSite(ctx, site, spec.Options{Style: spec.Rooms, Difficulty: difficulty, Seed: seed})
				if err != nil {
					return misses, fmt.Errorf("rooms %s seed %d, %s: %w", difficulty, seed, name, err)
				}
				all = append(all, f)
			}
			all[first:].print(table, "  "+name, difficulty)
		}
		all.print(table, string(difficulty), difficulty)
		misses = append(misses, all.misses(difficulty)...)
	}
	return misses, table.Flush()
}

type roomsSamples []roomsSample

func (all roomsSamples) meeting(difficulty spec.Difficulty) int {
	return lists.Count(all, func(f roomsSample) bool { return f.meets(difficulty) })
}

func (all roomsSamples) milliseconds(percent int) int {
	return percentile(all, percent, func(f roomsSample) int { return f.milliseconds })
}

func (all roomsSamples) misses(difficulty spec.Difficulty) (misses []string) {
	const mostMilliseconds = 2000
	if good := all.meeting(difficulty); 10*good < 9*len(all) {
		misses = append(misses, fmt.Sprintf("rooms %s: only %d of %d boards meet all bounds", difficulty, good, len(all)))
	}
	if took := all.milliseconds(95); took > mostMilliseconds {
		misses = append(misses, fmt.Sprintf("rooms %s: 95 of 100 seeds take up to %d ms", difficulty, took))
	}
	return misses
}

func (all roomsSamples) print(out io.Writer, name string, difficulty spec.Difficulty) {
	fmt.Fprintf(out, "%s\t%d of %d", name, all.meeting(difficulty), len(all))
	for _, of := range []func(roomsSample) int{
		func(f roomsSample) int { return f.kept }, func(f roomsSample) int { return f.used }, func(f roomsSample) int { return f.stroll },
		func(f roomsSample) int { return f.moves }, func(f roomsSample) int { return f.setAsides }, roomsSample.movesPerSetAside,
		func(f roomsSample) int { return f.boxes },
	} {
		fmt.Fprint(out, "\t", spread(all, of))
	}
	fmt.Fprintf(out, "\t%d\t%d/%d\n", lists.Count(all, func(f roomsSample) bool { return f.hastyWins }), all.milliseconds(50), all.milliseconds(95))
}
