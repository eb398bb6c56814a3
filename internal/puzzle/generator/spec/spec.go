// Package spec holds the types that the generator shares with the packages of its styles: Options, which asks for a
// level, and Board, the answer.
package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Options says what to make.
type Options struct {
	Style      Style      // Halls if empty.
	Difficulty Difficulty // Normal if empty.
	Seed       uint64
	Ghosts     int // How many to add. Only halls takes any.
	// Progress, if given, is called on the caller's goroutine as the work goes on. Done only rises.
	Progress func(done, total int)
}

// Normalize checks the options, fills in their defaults, and puts the names in lower case.
func (o *Options) Normalize() (err error) {
	o.Progress = rising(o.Progress)
	if o.Ghosts < 0 || o.Ghosts > levels.MaxGhosts {
		return fmt.Errorf("the number of ghosts is %d: it must be from 0 to %d", o.Ghosts, levels.MaxGhosts)
	}
	if o.Style, err = ParseStyle(string(cmp.Or(o.Style, Halls))); err != nil {
		return err
	}
	if o.Style != Halls && o.Ghosts > 0 {
		return fmt.Errorf("the style %s chooses its own ghosts: only halls takes a number of them", o.Style)
	}
	o.Difficulty, err = ParseDifficulty(string(cmp.Or(o.Difficulty, Normal)))
	return err
}

// rising returns a function that passes on only new highs, since a style starts again from 0 with each attempt.
func rising(progress func(done, total int)) func(done, total int) {
	highest := 0
	return func(done, total int) {
		if progress != nil && done > highest {
			highest = done
			progress(done, total)
		}
	}
}

// Pass is the level as it stood after one step of building it. The editor shows the passes one after another.
type Pass struct {
	Name  string
	Level *levels.Level
}

// Board is a generated level with its solution.
type Board struct {
	Level *levels.Level
	// Solution wins the level with seed 0, and the level carries it too. In an arcade level only that of the style
	// vaults is sure to get past the ghosts.
	Solution game.Moves
	Passes   []Pass // Those that changed something. The last equals Level.
	Note     string // What had to be left out, or was taken off the author's map.
}

// AddPass makes a level the board's, and its last pass, unless the pass has changed nothing.
func (b *Board) AddPass(name string, level *levels.Level) {
	if b.Level == nil || !level.Equal(b.Level) {
		b.Level = level
		b.Passes = append(b.Passes, Pass{name, level})
	}
}

// DefaultSize returns the size that the difficulties are defined for.
func DefaultSize() levels.Size { return levels.Size{Width: 22, Height: 16} }

// CheckSize says what is wrong with a size for Generate, if anything.
func CheckSize(size levels.Size) error {
	return plane.CheckSize("a puzzle", size, levels.Size{Width: 10, Height: 8})
}

// Style is a kind of board.
type Style string

// The styles.
const (
	Tight  Style = "tight"
	Depot  Style = "depot"
	Chase  Style = "chase"
	Rooms  Style = "rooms"
	Halls  Style = "halls"
	Vaults Style = "vaults"
)

// Styles lists the styles, in the order in which to offer them.
func Styles() []Style { return []Style{Tight, Depot, Chase, Rooms, Halls, Vaults} }

// OnlyAdds reports whether a style keeps a map's pellets, ghosts and mode. The others turn it into a turn-based puzzle.
func (s Style) OnlyAdds() bool { return s == Halls || s == Vaults }

// Summary says in a few words what a style is.
func Summary(style Style) string {
	return map[Style]string{
		Tight:  "a few boxes in each other's way",
		Depot:  "a field of boxes, to cross and to harvest",
		Chase:  "ghosts to time, to lure and to trap",
		Rooms:  "small puzzles that lead on, room by room",
		Halls:  "wide rooms and long hauls",
		Vaults: "crystals to raid among your ghosts, in real time",
	}[style]
}

// Difficulty says how hard a board is. Each style has a recipe for each.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// ParseStyle reads a style's name, in either case.
func ParseStyle(s string) (Style, error) { return parse("style", s, Styles()) }

// ParseDifficulty reads a difficulty's name, in either case.
func ParseDifficulty(s string) (Difficulty, error) { return parse("difficulty", s, Difficulties()) }

func parse[Name ~string](what, s string, names []Name) (Name, error) {
	name := Name(strings.ToLower(strings.TrimSpace(s)))
	if !slices.Contains(names, name) {
		return "", fmt.Errorf("there is no %s %s: use %s", what, text.Excerpt(s), text.Choices(names))
	}
	return name, nil
}
