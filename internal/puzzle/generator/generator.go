// Package generator makes puzzles, on an empty board or in an author's map, and
// proves each one by a solution that it replays to a win.
//
// All budgets count tries and states, so a seed gives the same board on every machine.
package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/puzzle/generator/halls"
	"pacmaze/internal/puzzle/generator/rooms"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/generator/vaults"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const author = "Pacmaze"

// Generate makes a new level. With no size, it has the one that suits its style.
// It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, size levels.Size, o spec.Options) (spec.Board, error) {
	if err := cmp.Or(spec.CheckSize(cmp.Or(size, spec.DefaultSize())), o.Settle()); err != nil {
		return spec.Board{}, err
	}
	switch o.Style {
	case spec.Halls:
		blank := blankPuzzle(size, fmt.Sprintf("Puzzle %d (%s)", o.Seed, o.Difficulty))
		return withSolution(halls.Generate(ctx, blank, o))
	case spec.Rooms:
		return withSolution(rooms.Generate(ctx, blankPuzzle(size, title(o)), o))
	case spec.Vaults:
		level, err := endless.Sized(o.Seed, 1, cmp.Or(size, maze.DefaultSize()))
		if err != nil {
			return spec.Board{}, err
		}
		level.Title, level.Caption = title(o), ""
		return Fill(ctx, level, nil, o)
	default:
		return withSolution(generateCompact(ctx, size, o))
	}
}

func blankPuzzle(size levels.Size, title string) *levels.Level {
	blank := levels.New(cmp.Or(size, spec.DefaultSize()), levels.Puzzle)
	blank.Author, blank.Title = author, title
	blank.RequiredCrystals.Given = true
	return blank
}

// Fill builds a puzzle into a copy of a level, inside area or, if that is nil, anywhere.
//
// The styles halls and vaults build only on floor and plain pellets, and raise the level's quota
// of crystals, if it gives one, by those that they add. The style rooms does the same, but first
// takes off the pellets and ghosts, and makes the level turn-based. The other styles do that too,
// and keep only the level's walls.
func Fill(ctx context.Context, level *levels.Level, area *plane.Area, o spec.Options) (spec.Board, error) {
	if err := cmp.Or(o.Settle(), ctx.Err()); err != nil {
		return spec.Board{}, err
	}
	bounds := plane.Whole(level.Size())
	if area != nil {
		bounds = plane.Span(area.Min, area.Max).Within(bounds)
	}
	if bounds.Size().Area() == 0 {
		return spec.Board{}, errors.New("the selection lies outside the map")
	}
	level = level.WithoutSolution()
	switch o.Style {
	case spec.Halls:
		return withSolution(halls.Fill(ctx, level, bounds, o))
	case spec.Rooms:
		return withSolution(rooms.Fill(ctx, level, bounds, o))
	case spec.Vaults:
		return withSolution(vaults.Fill(ctx, level, bounds, o))
	default:
		return withSolution(fillCompact(ctx, level, bounds, o))
	}
}

// withSolution stores a board's solution in its level, so that it is saved with it.
func withSolution(board spec.Board, err error) (spec.Board, error) {
	if err != nil {
		return spec.Board{}, err
	}
	board.Level.Solution = board.Solution.String()
	board.Passes[len(board.Passes)-1].Level.Solution = board.Level.Solution
	return board, nil
}
