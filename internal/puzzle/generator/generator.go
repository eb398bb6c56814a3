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

	"pacmaze/internal/puzzle/generator/halls"
	"pacmaze/internal/puzzle/generator/rooms"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const author = "Pacmaze"

// Generate makes a new puzzle. With no size, it has the one that suits its style.
// It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, size levels.Size, o spec.Options) (spec.Board, error) {
	if err := cmp.Or(spec.CheckSize(cmp.Or(size, spec.DefaultSize())), o.Settle()); err != nil {
		return spec.Board{}, err
	}
	if _, small := compact[o.Style]; small {
		return generateCompact(ctx, size, o)
	}
	size = cmp.Or(size, spec.DefaultSize())
	blank := levels.New(size, levels.Puzzle)
	blank.Author, blank.Title = author, fmt.Sprintf("Puzzle %d (%s)", o.Seed, o.Difficulty)
	blank.RequiredCrystals.Given = true
	if o.Style == spec.Rooms {
		blank.Title = title(o)
		return rooms.Generate(ctx, blank, o)
	}
	return halls.Generate(ctx, blank, o)
}

// Fill builds a puzzle into a copy of a level, inside area or, if that is nil,
// anywhere. Halls builds only on floor and plain pellets, and a quota of crystals that
// the level gives rises by those that are added. Rooms does the same, but first takes
// off the pellets and ghosts, and makes the level turn-based. The other styles do that
// too, and keep only its walls.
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
	switch o.Style {
	case spec.Halls:
		return halls.Fill(ctx, level, bounds, o)
	case spec.Rooms:
		return rooms.Fill(ctx, level, bounds, o)
	default:
		return fillCompact(ctx, level, bounds, o)
	}
}
