package generator_test

// These tests hold each style to its bounds, as measured on the finished level alone. Every run tries a few seeds.
// For many, on our maps or on the .pac files in a folder:
//
//	go test ./internal/puzzle/generator -run Quality -v -timeout 0 -sweep 100 [-maps /FOLDER]

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

var mapsFolder = flag.String("maps", "", "fill the .pac files in this `folder`, given by its full path, in place of our maps")

// sweeping reports whether this is a long run. Only such a run checks times, and compares the difficulties.
func sweeping() bool { return seeded.Cases(1) > 1 }

// batch makes the boards of one style and difficulty.
type batch struct {
	*testing.T
	options spec.Options
	times   []time.Duration // Of CPU, for each board.
}

// eachDifficulty runs a subtest for each difficulty. Its rank is 0 for easy, 1 for normal and 2 for hard.
func eachDifficulty(t *testing.T, style spec.Style, test func(b *batch, rank int)) {
	t.Helper()
	for rank, difficulty := range spec.Difficulties() {
		t.Run(string(difficulty), func(t *testing.T) {
			test(&batch{T: t, options: spec.Options{Style: style, Difficulty: difficulty}}, rank)
		})
	}
}

// build fills a map or, with nil, generates a board. Its solution must win.
func (b *batch) build(site *levels.Level, seed int) (board spec.Board, err error) {
	b.options.Seed = uint64(seed)
	began := cpuTime()
	if site == nil {
		board, err = generator.Generate(b.Context(), levels.Size{}, b.options)
	} else {
		board, err = generator.Fill(b.Context(), site, nil, b.options)
	}
	b.times = append(b.times, cpuTime()-began)
	if err == nil && !solver.Wins(board.Level, board.Solution) {
		b.Fatalf("seed %d: the solution does not win\n%s", seed, board.Level.Encode(levels.Pac))
	}
	return board, err
}

func (b *batch) generate(seed int) spec.Board {
	board, err := b.build(nil, seed)
	if err != nil {
		b.Fatalf("seed %d: %v", seed, err)
	}
	return board
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It can't fail for oneself.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// expectTime checks that 95 boards of 100 took no longer.
func (b *batch) expectTime(most time.Duration) {
	slices.Sort(b.times)
	took := b.times[(95*len(b.times)-1)/100].Round(time.Millisecond)
	b.Logf("%d boards, of which 95%% took up to %v", len(b.times), took)
	if sweeping() && took > most {
		b.Errorf("that is over %v", most)
	}
}

// expectNineInTen shares seeds among maps, and checks that nine fills in ten meet their bounds. Judge returns a
// description of a fill that doesn't, or "". A short run fills one map, starting from the given one.
func (b *batch) expectNineInTen(maps []*levels.Level, first int, judge func(site *levels.Level, board spec.Board) string) {
	fills, missed := seeded.Cases(1), 0
	if *mapsFolder != "" {
		maps = loadMaps(b.T, *mapsFolder)
		fills = max(fills, len(maps))
	}
	for i := range fills {
		site, seed := maps[(first+i)%len(maps)], i/len(maps)
		board, err := b.build(site, seed)
		miss := fmt.Sprint(err)
		if err == nil {
			miss = judge(site, board)
		}
		if miss != "" {
			missed++
			b.Logf("%s, seed %d: %s", titleOf(site), seed, miss)
		}
	}
	b.Logf("%d of %d fills meet every bound", fills-missed, fills)
	if 10*missed > fills {
		b.Error("that is under nine in ten")
	}
}

func titleOf(site *levels.Level) string {
	if site == nil {
		return "no map"
	}
	return site.Title
}

func loadMaps(t *testing.T, folder string) (maps []*levels.Level) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.pac"))
	if len(paths) == 0 {
		t.Fatalf("there is no .pac file in %s: %v", folder, err)
	}
	for _, path := range paths {
		level, err := levels.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		maps = append(maps, level)
	}
	return maps
}

// smallBoard is what is measured on a board of the style tight, depot or chase.
type smallBoard struct {
	boxes, spare, protected, ghosts int
	setAsides                       int // That it needs.
	detour                          int // The moves that its ghosts add to the fewest.
	moves                           int // In its solution.
}

// smallBounds has the most moves, and the least of all else, by difficulty.
var smallBounds = map[spec.Style][3]smallBoard{
	spec.Tight: {
		{protected: 1, setAsides: 1, moves: 50},
		{protected: 1, setAsides: 2, moves: 80},
		{protected: 1, setAsides: 4, moves: 130},
	},
	spec.Depot: {
		{protected: 1, boxes: 6, spare: 1, setAsides: 1, moves: 80},
		{protected: 1, boxes: 8, spare: 1, setAsides: 2, moves: 130},
		{protected: 1, boxes: 12, spare: 1, setAsides: 3, moves: 180},
	},
	spec.Chase: {
		{ghosts: 1, detour: 4, moves: 50},
		{ghosts: 2, detour: 8, moves: 70},
		{ghosts: 2, detour: 14, moves: 100},
	},
}

func (s smallBoard) meets(bound smallBoard) bool {
	return s.boxes >= bound.boxes && s.spare >= bound.spare && s.protected >= bound.protected && s.ghosts >= bound.ghosts &&
		s.setAsides >= bound.setAsides && s.detour >= bound.detour && s.moves <= bound.moves
}

func (b *batch) measureSmall(board spec.Board) smallBoard {
	level := board.Level
	if len(level.Find(levels.Crystal)) == 0 || len(level.Find(levels.Exit)) == 0 {
		b.Errorf("seed %d has no crystal or no exit", b.options.Seed)
	}
	s := smallBoard{
		boxes: len(level.Find(levels.Box)), spare: len(solver.AfterWithoutGhosts(level, board.Solution).Boxes()),
		protected: featuresOf(level).protected, ghosts: len(level.Ghosts), moves: len(board.Solution),
	}
	if s.ghosts == 0 {
		s.setAsides = setaside.Fewest(pushing.FromLevel(level), pushing.Far).SetAsides
		return s
	}
	with := solver.SolveLevel(b.Context(), level.WithoutSolution(), solver.Options{})
	without := solver.SolveLevel(b.Context(), solver.WithoutGhosts(level).WithoutSolution(), solver.Options{})
	if !with.Fewest || !without.Fewest {
		b.Errorf("seed %d: the solver can't prove the fewest moves", b.options.Seed)
	}
	s.detour = len(with.Moves) - len(without.Moves)
	return s
}

func TestQualityOfSmallBoards(t *testing.T) {
	for _, style := range []spec.Style{spec.Tight, spec.Depot, spec.Chase} {
		t.Run(string(style), func(t *testing.T) {
			eachDifficulty(t, style, func(b *batch, rank int) {
				seeds, shapes := seeded.Cases(2), map[string]bool{}
				for seed := range seeds {
					board := b.generate(seed)
					shapes[fmt.Sprint(board.Level.Find(levels.Wall))] = true
					if got, bound := b.measureSmall(board), smallBounds[style][rank]; !got.meets(bound) {
						b.Errorf("seed %d: got %+v, want %+v", seed, got, bound)
					}
				}
				if 10*len(shapes) < 9*seeds {
					b.Errorf("%d boards have only %d shapes", seeds, len(shapes))
				}
				b.expectTime(time.Second)
			})
		})
	}
}

func TestQualityOfHalls(t *testing.T) {
	bounds := [...]struct {
		least        features
		hastyPercent int // At most.
		time         time.Duration
	}{
		{features{protected: 2, neededHoles: 2}, 100, 100 * time.Millisecond},
		{features{protected: 3, neededHoles: 4, depots: 1, doors: 1}, 50, 300 * time.Millisecond},
		{features{protected: 4, neededHoles: 7, depots: 1, doors: 2}, 5, time.Second},
	}
	eachDifficulty(t, spec.Halls, func(b *batch, rank int) {
		bound, seeds, hastyWins := bounds[rank], 20+seeded.Cases(10), 0
		for seed := range seeds {
			board := b.generate(seed).Level
			got, least := featuresOf(board), bound.least
			if got.protected < least.protected || got.neededHoles < least.neededHoles ||
				got.depots < least.depots || got.doors < least.doors {
				b.Errorf("seed %d: got %+v, want %+v", seed, got, least)
			}
			if hastyPlayerWins(board) {
				hastyWins++
			}
		}
		if 100*hastyWins > bound.hastyPercent*seeds {
			b.Errorf("the hasty player wins %d of %d", hastyWins, seeds)
		}
		b.expectTime(bound.time)
	})
}

// judgeRooms describes a board of the style rooms if it misses a bound.
func (b *batch) judgeRooms(site *levels.Level, board spec.Board) string {
	most := map[spec.Difficulty]struct{ moves, perSetAside int }{
		spec.Easy: {150, 80}, spec.Normal: {220, 45}, spec.Hard: {300, 35},
	}[b.options.Difficulty]
	if site == nil {
		site = board.Passes[0].Level
	}
	f, err := measureRoomsBoard(site, board)
	if err != nil {
		b.Fatalf("%s, seed %d: %v", site.Title, b.options.Seed, err)
	}
	if f.kept >= 60 && f.used >= 75 && f.stroll <= 30 && f.moves <= min(most.moves, f.setAsides*most.perSetAside) &&
		(b.options.Difficulty == spec.Easy || !f.hastyWins) {
		return ""
	}
	return fmt.Sprintf("%+v", f)
}

func TestQualityOfRooms(t *testing.T) {
	house, _ := levels.BuiltIn("default")
	maps := append(loadMaps(t, "testdata/sites"), house, nil)
	eachDifficulty(t, spec.Rooms, func(b *batch, rank int) {
		b.expectNineInTen(maps, (rank+1)%3, b.judgeRooms)
		b.expectTime(2 * time.Second)
	})
}

func TestAMapOfLongCorridorsGetsMoreTriesToAvoidAStroll(t *testing.T) {
	site := puzzle(t,
		"###########################",
		"#      ###########        #",
		"# p    ###########        #",
		"#                         #",
		"#      ###### ####        #",
		"#      ###### ####        #",
		"#### ######## ####        #",
		"#### ######## ######## ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ################# ####",
		"##       ##########      ##",
		"##       ##########      ##",
		"##       ##########      ##",
		"##                     o ##",
		"##       ##########      ##",
		"##       ##################",
		"###########################",
	)
	b := &batch{T: t, options: spec.Options{Style: spec.Rooms, Difficulty: spec.Hard}}
	board, err := b.build(site, 6)
	if err != nil {
		t.Fatal(err)
	}
	if miss := b.judgeRooms(site, board); miss != "" {
		t.Error(miss)
	}
}

// autopilotWins plays 20 games. Their seeds are not those by which the generator chooses a fill.
func autopilotWins(level *levels.Level) (wins int) {
	if _, hasPlayer := level.Start(); !hasPlayer {
		return 0
	}
	const firstSeed, games, mostTicks = 100, 20, 10_000
	for seed := uint64(firstSeed); seed < firstSeed+games; seed++ {
		state, pilot := game.New(level, game.Setup{Seed: seed}), autopilot.New(seed)
		for state.Status == game.Playing && state.Ticks < mostTicks {
			state.Step(pilot.Next(state))
		}
		if state.Status == game.Won {
			wins++
		}
	}
	return wins
}

// winsUnharmed reports whether a board's solution wins among its ghosts with no life lost.
func winsUnharmed(board spec.Board) bool {
	state := game.New(board.Level, game.Setup{})
	died := slices.ContainsFunc(board.Solution, func(move game.Input) bool { return state.Step(move).Death != nil })
	return !died && state.Status == game.Won
}

func TestQualityOfVaults(t *testing.T) {
	var maps []*levels.Level
	for i, name := range []string{"default", "level1", "level2", "level3", "level4"} {
		level, _ := levels.BuiltIn(name)
		maps = append(maps, level, endless.Level(1, i+1))
	}
	// A share is the autopilot's wins on the filled map, as a percentage of its wins on the plain one.
	leastShares, leastCrystals := [...]int{75, 50, 25}, [...]int{2, 3, 4}
	var totalWins [3]int // Wins are added up, since a share can be huge where the plain map is seldom won.
	plainWins := map[string]int{}
	eachDifficulty(t, spec.Vaults, func(b *batch, rank int) {
		b.expectNineInTen(maps, 6, func(plain *levels.Level, board spec.Board) string {
			if !winsUnharmed(board) {
				b.Errorf("%s, seed %d: the solution loses a life", plain.Title, b.options.Seed)
			}
			id := plain.Fingerprint()
			if _, played := plainWins[id]; !played {
				plainWins[id] = autopilotWins(plain)
			}
			wins := autopilotWins(board.Level)
			share := percent(wins, plainWins[id])
			totalWins[rank] += wins
			crystals := featuresOf(board.Level).protected - featuresOf(plain).protected
			pellets := percent(game.New(board.Level, game.Setup{}).Pellets, game.New(plain, game.Setup{}).Pellets)
			if share >= leastShares[rank] && crystals >= leastCrystals[rank] && pellets >= 80 {
				return ""
			}
			return fmt.Sprintf("a share of %d%%, %d protected crystals, %d%% of the pellets", share, crystals, pellets)
		})
		b.Logf("the autopilot wins %d games", totalWins[rank])
		b.expectTime(2 * time.Second)
	})
	if easy, hard := totalWins[0], totalWins[2]; sweeping() && easy > 0 && hard >= easy {
		t.Error("hard is no harder than easy")
	}
}

// percent is 100 if the whole is 0.
func percent(part, whole int) int {
	if whole == 0 {
		return 100
	}
	return 100 * part / whole
}
