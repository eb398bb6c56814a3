// Package generator makes puzzles, on an empty board or in an author's map, and
// proves each one by a solution that it replays to a win.
//
// Five passes build a board, each in a file of its own. All budgets count tries
// and states, so a seed gives the same board on every machine.
package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"pacmaze/internal/game"
	"pacmaze/internal/plane"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Options says what to make.
type Options struct {
	Difficulty Difficulty // Normal if empty.
	Seed       uint64
	Ghosts     int // How many to add.
	// Progress, if given, is called on the caller's goroutine as the work goes on.
	Progress func(done, total int)
}

// Pass is the board as one pass left it.
type Pass struct {
	Name  string
	Level *levels.Level
}

// Board is a level with its proof.
type Board struct {
	Level *levels.Level
	// Solution wins the level with seed 0; an arcade level, without its ghosts.
	Solution game.Moves
	Passes   []Pass // Those that changed something. The last equals Level.
	Note     string // Says so if less was placed than the difficulty asks.
}

const leastWidth, leastHeight = 10, 8

// DefaultSize returns the size that the difficulties are defined for.
func DefaultSize() levels.Size { return levels.Size{Width: 22, Height: 16} }

// CheckSize says what is wrong with a size for Generate, if anything.
func CheckSize(size levels.Size) error {
	switch {
	case size.Width < leastWidth || size.Height < leastHeight:
		return fmt.Errorf("%dx%d is too small for a puzzle: the least is %dx%d", size.Width, size.Height, leastWidth, leastHeight)
	case size.Width > levels.MaxSide || size.Height > levels.MaxSide:
		return fmt.Errorf("%dx%d is too large: the most is %dx%d", size.Width, size.Height, levels.MaxSide, levels.MaxSide)
	}
	return nil
}

// Generate makes a new puzzle. It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, size levels.Size, o Options) (Board, error) {
	if err := cmp.Or(CheckSize(size), o.settle()); err != nil {
		return Board{}, err
	}
	blank := levels.New(size, levels.Puzzle)
	blank.Author, blank.Title = "Pacmaze", fmt.Sprintf("Puzzle %d (%s)", o.Seed, o.Difficulty)
	blank.RequiredCrystals.Given = true
	board, err := Fill(ctx, blank, nil, o)
	if err == nil && len(board.Level.Ghosts) < o.Ghosts {
		return Board{}, fmt.Errorf("there is room for only %d of %s on this %dx%d board: ask for fewer, or for a larger board",
			len(board.Level.Ghosts), text.Count(o.Ghosts, "ghost"), size.Width, size.Height)
	}
	return board, err
}

// Fill builds a puzzle into a copy of a level, inside area or, if that is nil,
// anywhere. It builds only on floor and plain pellets. A quota of crystals that
// the level gives rises by those that are added.
func Fill(ctx context.Context, level *levels.Level, area *plane.Area, o Options) (Board, error) {
	if err := cmp.Or(o.settle(), ctx.Err()); err != nil {
		return Board{}, err
	}
	bounds := plane.Whole(level.Size())
	if area != nil {
		bounds = plane.Span(area.Min, area.Max).Within(bounds)
	}
	if bounds.Size().Area() == 0 {
		return Board{}, errors.New("the selection lies outside the map")
	}
	site, err := survey(ctx, level, bounds)
	if err != nil {
		return Board{}, err
	}
	return newJob(site, o).run(ctx)
}

// settle checks the options and fills in their default.
func (o *Options) settle() (err error) {
	if o.Ghosts < 0 || o.Ghosts > levels.MaxGhosts {
		return fmt.Errorf("the number of ghosts is %d: it must be from 0 to %d", o.Ghosts, levels.MaxGhosts)
	}
	o.Difficulty, err = ParseDifficulty(string(cmp.Or(o.Difficulty, Normal)))
	return err
}
