package generator

import (
	"context"
	"errors"
	"strings"
	"testing"

	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

func TestAStyleTakesASizeButNoGhosts(t *testing.T) {
	size := levels.Size{Width: 12, Height: 9}
	for style := range sketchStyles {
		if level := generate(t, size, spec.Options{Style: style, Difficulty: spec.Easy}).Level; level.Size() != size {
			t.Errorf("%s is %v", style, level.Size())
		}
		if _, err := Generate(t.Context(), size, spec.Options{Style: style, Ghosts: 1}); err == nil {
			t.Errorf("%s took a number of ghosts", style)
		}
	}
}

func TestAStyleMakesAShortPuzzleBetweenTheAuthorsWalls(t *testing.T) {
	house, _ := levels.BuiltIn("default")
	for _, level := range []*levels.Level{house, levels.New(levels.Size{Width: 25, Height: 19}, levels.Arcade)} {
		for style := range sketchStyles {
			board, err := Fill(t.Context(), level, nil, spec.Options{Style: style, Difficulty: spec.Easy, Seed: 1})
			checkBoard(t, board, err)
			if filled := board.Level; filled.Mode != levels.Puzzle || len(board.Solution) > 80 || (board.Note != "") != (level == house) {
				t.Errorf("%s: a %s of %d moves, with %q", style, filled.Mode, len(board.Solution), board.Note)
			}
			for _, wall := range level.Find(levels.Wall) {
				if board.Level.Tile(wall) != levels.Wall {
					t.Errorf("%s took the wall at %v", style, wall)
				}
			}
		}
	}
}

func TestAStyleBuildsInTheMiddleOfAnEmptyMap(t *testing.T) {
	size := levels.Size{Width: 40, Height: 30}
	for seed := range uint64(5) {
		board, err := Fill(t.Context(), levels.New(size, levels.Puzzle), nil, spec.Options{Style: spec.Tight, Difficulty: spec.Easy, Seed: seed})
		checkBoard(t, board, err)
		walls := board.Level.Find(levels.Wall)
		first, last := walls[0], walls[len(walls)-1]
		if opposite := (levels.Cell{X: size.Width - 1 - last.X, Y: size.Height - 1 - last.Y}); first.Distance(opposite) > 2 {
			t.Errorf("seed %d: the block is from %v to %v", seed, first, last)
		}
	}
}

func TestAStyleKeepsToTheSelection(t *testing.T) {
	blank, area := levels.New(levels.Size{Width: 30, Height: 20}, levels.Puzzle), plane.Span(levels.Cell{X: 15, Y: 8}, levels.Cell{X: 26, Y: 17})
	board, err := Fill(t.Context(), blank, &area, spec.Options{Style: spec.Tight, Difficulty: spec.Easy})
	checkBoard(t, board, err)
	for cell, tile := range board.Level.Cells() {
		if tile != levels.Floor && !area.Contains(cell) {
			t.Errorf("a %v at %v", tile, cell)
		}
	}
	area.Max = levels.Cell{X: 18, Y: 11}
	if _, err := Fill(t.Context(), blank, &area, spec.Options{Style: spec.Depot}); !errors.Is(err, sketch.ErrNoRoom) {
		t.Errorf("in 4x4: %v", err)
	}
}

func TestAStyleOnASelectionLeavesTheGameOutsideIt(t *testing.T) {
	house, _ := levels.BuiltIn("default")
	area := plane.Span(levels.Cell{X: 2, Y: 11}, levels.Cell{X: 22, Y: 17})
	for _, style := range []spec.Style{spec.Tight, spec.Depot} {
		board, err := Fill(t.Context(), house, &area, spec.Options{Style: style, Difficulty: spec.Easy, Seed: 1})
		checkBoard(t, board, err)
		for cell, tile := range house.Cells() {
			if !area.Contains(cell) && board.Level.Tile(cell) != tile {
				t.Errorf("%s changed the %v at %v", style, tile, cell)
			}
		}
		change := Compare(house, board.Level)
		if board.Level.Mode != levels.Arcade || change.Ghosts > 0 || change.Built.Within(area) != change.Built {
			t.Errorf("%s: %+v\n%s", style, change, board.Level.Encode(levels.Pac))
		}
	}
	_, err := Fill(t.Context(), house, &area, spec.Options{Style: spec.Chase, Difficulty: spec.Easy, Seed: 1})
	if !errors.Is(err, sketch.ErrUnproved) || !strings.Contains(err.Error(), "ghosts") {
		t.Errorf("a chase for 212 pellets: %v", err)
	}
}

func TestCompareSaysWhatIsGone(t *testing.T) {
	house, _ := levels.BuiltIn("default")
	board, err := Fill(t.Context(), house, nil, spec.Options{Style: spec.Tight, Difficulty: spec.Easy})
	checkBoard(t, board, err)
	if change := Compare(house, board.Level); !change.StartMoved || change.Removed() != "341 pellets, 1 fruit and 2 ghosts" {
		t.Errorf("%+v: %s", change, change.Removed())
	}
}

func TestAStyleRefusesToDestroyAPuzzle(t *testing.T) {
	level, _ := levels.BuiltIn("puzzle3")
	if _, err := Fill(t.Context(), level, nil, spec.Options{Style: spec.Tight}); err == nil || !strings.Contains(err.Error(), "box at 4,3") {
		t.Errorf("filling a puzzle: %v", err)
	}
}

func TestAStyleStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(ctx, levels.Size{}, spec.Options{Style: spec.Chase}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
