// Package spec says what is asked of the generator and what it gives back, for its
// front and for all that stands behind it.
package spec

import (
	"cmp"
	"fmt"

	"pacmaze/internal/game"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Options says what to make.
type Options struct {
	Style      Style      // Halls if empty.
	Difficulty Difficulty // Normal if empty.
	Seed       uint64
	Ghosts     int // How many to add. Only halls takes any.
	// Progress, if given, is called on the caller's goroutine as the work goes on.
	Progress func(done, total int)
}

// Settle checks the options, and fills in their defaults.
func (o *Options) Settle() (err error) {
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
	Note     string // What had to be left out, or was taken off the author's map.
}

// DefaultSize returns the size that the difficulties are defined for.
func DefaultSize() levels.Size { return levels.Size{Width: 22, Height: 16} }

// CheckSize says what is wrong with a size for Generate, if anything.
func CheckSize(size levels.Size) error {
	return plane.CheckSize("a puzzle", size, levels.Size{Width: 10, Height: 8})
}
