package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// tester is what testing.T and rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkBoard checks what every board promises.
func checkBoard(t tester, board spec.Board, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
	drawing := board.Level.Encode(levels.Pac)
	if report := board.Level.Check(ghosts.Names()); !report.Playable() {
		t.Fatalf("%s\n%s", report.Problems[0].Message, drawing)
	}
	if !solver.Wins(board.Level, board.Solution) {
		t.Fatalf("%s does not win\n%s", board.Solution, drawing)
	}
	if board.Level.Solution != board.Solution.String() {
		t.Fatalf("the level does not carry its solution\n%s", drawing)
	}
	if n := len(board.Passes); n > 5 || !board.Passes[n-1].Level.Equal(board.Level) {
		t.Fatalf("%d passes don't end in the board\n%s", n, drawing)
	}
}

func generate(t *testing.T, size levels.Size, o spec.Options) spec.Board {
	t.Helper()
	board, err := Generate(t.Context(), size, o)
	checkBoard(t, board, err)
	return board
}

func countDoors(level *levels.Level) int {
	doors := 0
	for _, d := range levels.Dirs() {
		doors += len(level.Find(levels.Door(d)))
	}
	return doors
}

func TestGeneratedLevelIsALabelledPuzzle(t *testing.T) {
	board := generate(t, spec.DefaultSize(), spec.Options{Difficulty: spec.Hard, Seed: 42})
	level := board.Level
	want := levels.Settings{
		Author: "Pacmaze", Title: "Puzzle 42 (hard)", Mode: levels.Puzzle, Solution: board.Solution.String(),
		RequiredCrystals: levels.Number{Value: len(level.Find(levels.Crystal)), Given: true},
	}
	if level.Settings != want {
		t.Errorf("settings are %+v, want %+v", level.Settings, want)
	}
	for cell, tile := range level.Cells() {
		if !plane.Whole(level.Size()).Grown(-1).Contains(cell) && tile != levels.Wall {
			t.Errorf("the boundary has a %v at %v", tile, cell)
		}
	}
	for i, tile := range []levels.Tile{levels.Wall, levels.Wall, levels.Hole, levels.Box, levels.Exit} {
		if pass := board.Passes[i]; len(pass.Level.Find(tile)) == 0 || i > 1 && len(board.Passes[i-1].Level.Find(tile)) > 0 {
			t.Errorf("the pass %q is not the one that adds the %v", pass.Name, tile)
		}
	}
}

func TestBoardsDifferInOutlineAndFaceEveryWay(t *testing.T) {
	const seeds = 30
	outlines := map[string]bool{}
	var facing levels.DirSet
	for seed := range uint64(seeds) {
		board := generate(t, spec.DefaultSize(), spec.Options{Seed: seed})
		outlines[fmt.Sprint(board.Passes[0].Level.Find(levels.Wall))] = true
		for state := game.New(board.Level, game.Setup{}); state.Status == game.Playing; {
			events := state.Step(board.Solution[state.Moves]).Events
			if slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.HoleFilled }) {
				facing = facing.With(state.Facing)
			}
		}
	}
	if len(outlines) < seeds-2 {
		t.Errorf("%d seeds gave only %d outlines", seeds, len(outlines))
	}
	for _, d := range levels.Dirs() {
		if !facing.Has(d) {
			t.Errorf("no box is sunk by a push %v", d)
		}
	}
}

func TestAnySizeGetsItsCounts(t *testing.T) {
	sizes := []levels.Size{{Width: 10, Height: 8}, {Width: 11, Height: 13}, {Width: 17, Height: 9}, {Width: 90, Height: 8}, {Width: 10, Height: 70}, {Width: 41, Height: 29}}
	for _, size := range sizes {
		for _, difficulty := range spec.Difficulties() {
			if board := generate(t, size, spec.Options{Difficulty: difficulty, Seed: 1}); board.Note != "" {
				t.Errorf("%v, %s: %s", size, difficulty, board.Note)
			}
		}
	}
}

func TestLargestBoardStopsAtTenTimesTheTable(t *testing.T) {
	level := generate(t, levels.Size{Width: levels.MaxSide, Height: levels.MaxSide}, spec.Options{Difficulty: spec.Normal}).Level
	if holes, boxes, doors := len(level.Find(levels.Hole)), len(level.Find(levels.Box)), countDoors(level); holes != 40 || boxes != 40 || doors != 10 {
		t.Errorf("%d holes, %d boxes and %d doors, want 40, 40 and 10", holes, boxes, doors)
	}
}

func TestSmallBoardsCanBeWon(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		size := levels.Size{Width: rapid.IntRange(10, 24).Draw(t, "width"), Height: rapid.IntRange(8, 16).Draw(t, "height")}
		o := spec.Options{Difficulty: rapid.SampledFrom(spec.Difficulties()).Draw(t, "difficulty"), Seed: rapid.Uint64().Draw(t, "seed")}
		board, err := Generate(t.Context(), size, o)
		checkBoard(t, board, err)
	})
}

func TestSolverSolvesGeneratedBoards(t *testing.T) {
	for _, difficulty := range spec.Difficulties() {
		level := generate(t, spec.DefaultSize(), spec.Options{Difficulty: difficulty, Seed: 5}).Level
		if answer := solver.SolveLevel(t.Context(), level, solver.Options{MaxStates: 1_000_000, AnySolution: true}); answer.Result != solver.Solved {
			t.Errorf("%s: %s", difficulty, answer.Result)
		}
	}
}

func TestGhostsGetInTheWay(t *testing.T) {
	const seeds, asked = 8, 3
	chasers := 0
	for seed := range uint64(seeds) {
		board := generate(t, spec.DefaultSize(), spec.Options{Seed: seed, Ghosts: asked})
		if len(board.Level.Ghosts) != asked {
			t.Fatalf("seed %d has %d ghosts", seed, len(board.Level.Ghosts))
		}
		visited := map[levels.Cell]bool{}
		for state := game.New(board.Level, game.Setup{}); state.Status == game.Playing; visited[state.Player] = true {
			state.Step(board.Solution[state.Moves])
		}
		for _, ghost := range board.Level.Ghosts {
			g := pushing.FromLevel(board.Level)
			_, meets := g.Find(pushing.GhostWalk, g.Cell(ghost.Start), pushing.Far, func(c pushing.Cell) bool { return visited[g.XY(c)] })
			if ghost.AI == "chaser" {
				chasers++
			} else if ghost.AI != levels.Patrol || len(ghost.Route) < 2 {
				t.Errorf("seed %d has a %s with the route %v", seed, ghost.AI, ghost.Route)
			}
			if !meets {
				t.Errorf("seed %d: the %s at %v is locked away", seed, ghost.AI, ghost.Start)
			}
		}
	}
	if chasers < seeds/2 {
		t.Errorf("%d boards have only %d chasers", seeds, chasers)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		size levels.Size
		o    spec.Options
		want string
	}{
		{levels.Size{Width: 9, Height: 8}, spec.Options{}, "a puzzle can't be 9x8: it must be from 10x8 to 256x256"},
		{levels.Size{Width: 10, Height: 7}, spec.Options{}, "can't be 10x7"},
		{levels.Size{Width: 257, Height: 8}, spec.Options{}, "can't be 257x8"},
		{spec.DefaultSize(), spec.Options{Difficulty: "cruel"}, "use easy, normal or hard"},
		{spec.DefaultSize(), spec.Options{Ghosts: -1}, "from 0 to 64"},
		{spec.DefaultSize(), spec.Options{Ghosts: 65}, "from 0 to 64"},
		{levels.Size{Width: 10, Height: 8}, spec.Options{Ghosts: 30}, "of 30 ghosts on this 10x8 board"},
	} {
		if _, err := Generate(t.Context(), c.size, c.o); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, %+v: got %v, want %q", c.size, c.o, err, c.want)
		}
	}
}

func TestParseDifficultyIgnoresCase(t *testing.T) {
	if d, err := spec.ParseDifficulty(" Hard"); d != spec.Hard || err != nil {
		t.Errorf("got %q, %v", d, err)
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	var reports []int
	generate(t, spec.DefaultSize(), spec.Options{Progress: func(done, total int) { reports = append(reports, total-done) }})
	if len(reports) < 2 || reports[len(reports)-1] != 0 || !slices.IsSortedFunc(reports, func(a, b int) int { return b - a }) {
		t.Errorf("the work left went %v", reports)
	}
}

func TestCancellingStopsWithinThePass(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := Generate(ctx, spec.DefaultSize(), spec.Options{Progress: func(int, int) { reports++; cancel() }})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []levels.Size{spec.DefaultSize(), {Width: 70, Height: 50}, {Width: 256, Height: 256}} {
		for _, difficulty := range spec.Difficulties() {
			b.Run(fmt.Sprintf("%dx%d/%s", size.Width, size.Height, difficulty), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					if _, err := Generate(b.Context(), size, spec.Options{Difficulty: difficulty, Seed: seed}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
