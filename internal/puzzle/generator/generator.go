// Package generator makes levels that are proved winnable: from nothing with Generate, or inside an author's map with
// Fill.
//
// Both take spec.Options, hand the work to the package of the style that is asked for, and return a spec.Board: the
// level, a solution that has been replayed to a win, and the level after each of at most five passes. The styles work
// in four ways:
//
//   - tight, depot and chase change a small random board (package sketch) one cell at a time, and keep a change
//     unless a search rates the board worse.
//   - rooms cuts a map into rooms that no box can leave, and makes each of them such a small puzzle.
//   - halls builds rooms, crystals behind holes and boxes for those holes, in such a way that the solution follows
//     from the construction. rooms, sketch and vaults use some of its packages.
//   - vaults copies ready-drawn designs into a Pac-Man map, lets the autopilot choose among some layouts, and finds a
//     solution among the ghosts.
//
// All chance comes from package dice, and all budgets count tries and states, never time. So a seed gives the same
// board on every machine, and any change to the order of the random draws changes released boards.
package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/puzzle/generator/chase"
	"pacmaze/internal/puzzle/generator/depot"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls"
	"pacmaze/internal/puzzle/generator/rooms"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/generator/tight"
	"pacmaze/internal/puzzle/generator/vaults"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const author = "Pacmaze"

// Generate makes a new level. With no size, it has the one that suits its style.
// It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, size levels.Size, o spec.Options) (spec.Board, error) {
	if err := cmp.Or(spec.CheckSize(cmp.Or(size, spec.DefaultSize())), o.Normalize()); err != nil {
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
		return withSolution(generateSketch(ctx, size, o))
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
	if err := cmp.Or(o.Normalize(), ctx.Err()); err != nil {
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
		return withSolution(fillSketch(ctx, level, bounds, o))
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

// sketchStyles holds the styles whose board is one small sketch.
var sketchStyles = map[spec.Style]sketch.Style{spec.Tight: tight.Style, spec.Depot: depot.Style, spec.Chase: chase.Style}

func generateSketch(ctx context.Context, size levels.Size, o spec.Options) (spec.Board, error) {
	var site *sketch.Site
	if size != (levels.Size{}) {
		site = sketch.SolidSite(size)
	}
	board, err := buildSketch(ctx, site, o)
	for _, pass := range board.Passes {
		pass.Level.Author, pass.Level.Title = author, title(o)
	}
	return board, err
}

func title(o spec.Options) string {
	return fmt.Sprint(strings.ToUpper(string(o.Style[:1])), o.Style[1:], " ", o.Difficulty, " ", o.Seed)
}

func fillSketch(ctx context.Context, level *levels.Level, area plane.Area, o spec.Options) (spec.Board, error) {
	site, err := sketch.NewSite(level, area)
	if err != nil {
		return spec.Board{}, err
	}
	board, err := buildSketch(ctx, site, o)
	if site.Cleared {
		board.Note = sketch.ClearedNote
	}
	return board, err
}

func buildSketch(ctx context.Context, site *sketch.Site, o spec.Options) (spec.Board, error) {
	return sketchStyles[o.Style].Build(ctx, site, o.Difficulty, dice.New(o.Seed, fmt.Sprint(o.Style, " ", o.Difficulty)))
}
