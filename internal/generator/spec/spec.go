// Package spec says what is asked of the generator and what it gives back, for its
// front and for all that stands behind it.
package spec

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/text"
	"pacmaze/levels"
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
	Note     string // Follows "with": what had to be left out, or was taken off the author's map.
}

// The size of the smallest board.
const (
	LeastWidth  = 10
	LeastHeight = 8
)

// DefaultSize returns the size that the difficulties are defined for.
func DefaultSize() levels.Size { return levels.Size{Width: 22, Height: 16} }

// CheckSize says what is wrong with a size for Generate, if anything.
func CheckSize(size levels.Size) error {
	switch {
	case size.Width < LeastWidth || size.Height < LeastHeight:
		return fmt.Errorf("%dx%d is too small for a puzzle: the least is %dx%d", size.Width, size.Height, LeastWidth, LeastHeight)
	case size.Width > levels.MaxSide || size.Height > levels.MaxSide:
		return fmt.Errorf("%dx%d is too large: the most is %dx%d", size.Width, size.Height, levels.MaxSide, levels.MaxSide)
	}
	return nil
}

// Difficulty says how much a board holds, and how tangled its depots are.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// ParseDifficulty reads a difficulty's name, in either case.
func ParseDifficulty(s string) (Difficulty, error) {
	d := Difficulty(strings.ToLower(strings.TrimSpace(s)))
	if !slices.Contains(Difficulties(), d) {
		return "", fmt.Errorf("there is no difficulty %s: use %s", text.Excerpt(s), text.Choices(Difficulties()))
	}
	return d, nil
}

// Style is a kind of board.
type Style string
