// Package variant has the table of game types. A [Variant] is one row: the normal game, ENDLESS, DAILY, BLITZ, a
// single level or a pack. It says where the levels come from, how the seed is chosen and shown, and what the
// [Medals] take. Menus, commands and score tables all read that table, so a new type of game is a new row.
//
// A [Source] is the levels of one particular game, and its [Category] says which scores it can be compared with.
package variant

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Source is the levels of one game, with what it takes to record, continue and rank it. It implements the game
// package's source of levels.
type Source struct {
	Kind  Kind
	Title string
	Seed  uint64 // Picks the generated mazes.
	// Levels holds all the levels or, if they are generated, those that a recording has reached.
	Levels game.Levels

	// Replays store neither of these.
	File       string // Where a pack was read from, if anywhere.
	RandomSeed bool   // The Seed was drawn at random, and not chosen by anybody.

	// These two cache a pack's Category and Medals, which are slow to work out for a large one.
	packCategory func() Category
	packMedals   func() Medals
}

// Normal returns the four built-in mazes.
func Normal() Source { return NormalKind.Variant().Source(0) }

// Single returns one level, of either mode.
func Single(level *levels.Level) Source {
	return Source{Kind: SingleKind, Title: level.Title, Levels: game.Levels{level}}
}

// PackPrefix starts the Category of a pack.
const PackPrefix = "pack-"

// Pack returns a pack's levels.
func Pack(title string, maps []*levels.Level) Source {
	pack := Source{Kind: PackKind, Title: title, Levels: maps}
	pack.packMedals = sync.OnceValue(pack.Medals) // This copy has no packMedals yet, so it does the work.
	pack.packCategory = sync.OnceValue(func() Category {
		hash := sha256.New()
		for _, level := range maps {
			fmt.Fprintln(hash, level.Fingerprint())
		}
		return Category(fmt.Sprintf("%s%x", PackPrefix, hash.Sum(nil)[:12]))
	})
	return pack
}

// Variant returns the row of the table for its Kind.
func (s Source) Variant() *Variant { return s.Kind.Variant() }

// Generated reports whether levels beyond Levels come from the seed.
func (s Source) Generated() bool { return s.Variant().Generated() }

// Level returns the level of a number, from 1.
func (s Source) Level(number int) *levels.Level {
	if number > len(s.Levels) {
		return s.Variant().Maze(s.Seed, number)
	}
	return s.Levels.Level(number)
}

// Mode returns the mode that all its levels have.
func (s Source) Mode() levels.Mode {
	if len(s.Levels) == 0 {
		return levels.Arcade
	}
	return s.Levels[0].Mode
}

// Count returns how many levels there are.
func (s Source) Count() int {
	if s.Generated() {
		return s.Variant().Mazes
	}
	return len(s.Levels)
}

// Timed reports whether it is played by the rules of BLITZ.
func (s Source) Timed() bool { return s.Variant().Timed }

// Category returns the key under which its scores are stored. For a level or a pack that is a hash of the content.
func (s Source) Category() Category {
	switch s.Kind {
	case SingleKind:
		return Category(s.Levels[0].Fingerprint())
	case PackKind:
		return s.packCategory()
	}
	return s.Variant().Category()
}

var normalCategories = sync.OnceValue(func() (tables []Category) {
	for _, level := range game.NormalGame() {
		tables = append(tables, Single(level).Category())
	}
	return tables
})

// LevelsBefore returns how many of the normal game's mazes come before the one with this category, or 0 for any
// other level. Such a maze played alone is shown with its number in the normal game, though its fruit scores as in a
// first level.
func LevelsBefore(table Category) int { return max(slices.Index(normalCategories(), table), 0) }

// Valid reports whether a source that was read from a file has a known kind, and a number of levels that suits it.
func (s Source) Valid() bool {
	v, n := s.Variant(), len(s.Levels)
	return v.Kind != "" && n >= 1 && (v.Mazes == 0 || n <= v.Mazes)
}
