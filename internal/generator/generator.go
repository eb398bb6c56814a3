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

	"pacmaze/internal/generator/halls"
	"pacmaze/internal/generator/spec"
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// The types of package spec.
type (
	// Options says what to make.
	Options = spec.Options
	// Style is a kind of board.
	Style = spec.Style
	// Board is a level with its proof.
	Board = spec.Board
	// Difficulty says how much a board holds, and how tangled it is.
	Difficulty = spec.Difficulty
)

// The difficulties.
const (
	Easy   = spec.Easy
	Normal = spec.Normal
	Hard   = spec.Hard
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return spec.Difficulties() }

// ParseDifficulty reads a difficulty's name, in either case.
func ParseDifficulty(s string) (Difficulty, error) { return spec.ParseDifficulty(s) }

// DefaultSize returns the size that the difficulties are defined for.
func DefaultSize() levels.Size { return spec.DefaultSize() }

// CheckSize says what is wrong with a size for Generate, if anything.
func CheckSize(size levels.Size) error { return spec.CheckSize(size) }

const author = "Pacmaze"

// Generate makes a new puzzle. With no size, it has the one that suits its style.
// It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, size levels.Size, o Options) (Board, error) {
	if err := cmp.Or(CheckSize(cmp.Or(size, DefaultSize())), settle(&o)); err != nil {
		return Board{}, err
	}
	if o.Style != Halls {
		return generateCompact(ctx, size, o)
	}
	size = cmp.Or(size, DefaultSize())
	blank := levels.New(size, levels.Puzzle)
	blank.Author, blank.Title = author, fmt.Sprintf("Puzzle %d (%s)", o.Seed, o.Difficulty)
	blank.RequiredCrystals.Given = true
	return halls.Generate(ctx, blank, o)
}

// Fill builds a puzzle into a copy of a level, inside area or, if that is nil,
// anywhere. Halls builds only on floor and plain pellets, and a quota of crystals that
// the level gives rises by those that are added. The other styles keep only the
// level's walls, and make it turn-based.
func Fill(ctx context.Context, level *levels.Level, area *plane.Area, o Options) (Board, error) {
	if err := cmp.Or(settle(&o), ctx.Err()); err != nil {
		return Board{}, err
	}
	bounds := plane.Whole(level.Size())
	if area != nil {
		bounds = plane.Span(area.Min, area.Max).Within(bounds)
	}
	if bounds.Size().Area() == 0 {
		return Board{}, errors.New("the selection lies outside the map")
	}
	if o.Style != Halls {
		return fillCompact(ctx, level, bounds, o)
	}
	return halls.Fill(ctx, level, bounds, o)
}

// settle checks the options and fills in their default.
func settle(o *Options) (err error) {
	if o.Ghosts < 0 || o.Ghosts > levels.MaxGhosts {
		return fmt.Errorf("the number of ghosts is %d: it must be from 0 to %d", o.Ghosts, levels.MaxGhosts)
	}
	if o.Style, err = ParseStyle(string(cmp.Or(o.Style, Halls))); err != nil {
		return err
	}
	if o.Style != Halls && o.Ghosts > 0 {
		return fmt.Errorf("the style %s settles its own ghosts: only halls takes a number of them", o.Style)
	}
	o.Difficulty, err = ParseDifficulty(string(cmp.Or(o.Difficulty, Normal)))
	return err
}
