// Package source says where a game's levels come from, and which table its score is filed under.
package source

import (
	"crypto/sha256"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"pacmaze/internal/endless"
	"pacmaze/internal/game"
	"pacmaze/internal/home"
	"pacmaze/levels"
	"pacmaze/scores"
)

// Kind is a sort of game. Replays store these names.
type Kind string

// The kinds.
const (
	NormalKind  Kind = "normal"
	SingleKind  Kind = "level"
	PackKind    Kind = "pack"
	EndlessKind Kind = "endless"
	DailyKind   Kind = "daily"
)

// DailyMazes is the length of the daily run.
const DailyMazes = 5

// Source is a game.Source that a game can be recorded, continued and ranked by.
type Source struct {
	Kind  Kind
	Title string
	// Seed picks the generated mazes. A daily run's is its date's digits, year first.
	Seed uint64
	// Levels is all of them or, where they are generated, those that a recording has reached.
	Levels game.Levels
	// File is where a pack was read from, if anywhere. Replays don't store it.
	File string
}

// Normal returns the four built-in mazes.
func Normal() Source {
	return Source{Kind: NormalKind, Title: "Normal game", Levels: game.NormalGame()}
}

// Single returns one level, of either mode.
func Single(level *levels.Level) Source {
	return Source{Kind: SingleKind, Title: level.Title, Levels: game.Levels{level}}
}

// Pack returns a pack's levels.
func Pack(title string, maps []*levels.Level) Source {
	return Source{Kind: PackKind, Title: title, Levels: maps}
}

// Of returns the game that a file holds: a pack or a level.
func Of(content home.Content) Source {
	if content.Pack == nil {
		return Single(content.Level)
	}
	from := Pack(content.Pack.Title, content.Pack.Levels)
	from.File, _ = filepath.Abs(content.Path) // With no working folder it has none.
	return from
}

// Endless returns a seed's endless run.
func Endless(seed uint64) Source { return Source{Kind: EndlessKind, Title: "Endless", Seed: seed} }

// Daily returns the run of a date. Its game is played with the same seed, so that the ghosts' luck is everyone's too.
func Daily(date time.Time) Source {
	return Source{Kind: DailyKind, Title: "Daily " + date.Format(time.DateOnly), Seed: DateSeed(date)}
}

// DateSeed returns a date's digits, year first.
func DateSeed(date time.Time) uint64 {
	return uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())
}

// Generated reports whether levels beyond Levels come from the seed.
func (s Source) Generated() bool { return s.Kind == EndlessKind || s.Kind == DailyKind }

// Level returns the level of a number, from 1.
func (s Source) Level(number int) *levels.Level {
	if number > len(s.Levels) {
		return endless.Level(s.Seed, number)
	}
	return s.Levels.Level(number)
}

// Count returns how many levels there are.
func (s Source) Count() int {
	switch s.Kind {
	case EndlessKind:
		return math.MaxInt
	case DailyKind:
		return DailyMazes
	}
	return len(s.Levels)
}

// Table returns the top five that a game is filed under. For a level or a pack it goes by the content.
func (s Source) Table() scores.Table {
	switch s.Kind {
	case NormalKind:
		return scores.NormalGame
	case SingleKind:
		return scores.Table(s.Levels[0].Fingerprint())
	case PackKind:
		hash := sha256.New()
		for _, level := range s.Levels {
			fmt.Fprintln(hash, level.Fingerprint())
		}
		return scores.Table(fmt.Sprintf("pack-%x", hash.Sum(nil)[:12]))
	}
	return scores.Table(s.Kind)
}

var normalTables = sync.OnceValue(func() (tables []scores.Table) {
	for _, level := range game.NormalGame() {
		tables = append(tables, Single(level).Table())
	}
	return tables
})

// LevelsBefore returns how many of the normal game's mazes come before the one whose table
// this is, or else 0. Played alone, such a maze is shown by its own number, and scores as a first.
func LevelsBefore(table scores.Table) int { return max(slices.Index(normalTables(), table), 0) }

// Valid reports whether a source that was read from a file is one that a game can have.
func (s Source) Valid() bool {
	switch n := len(s.Levels); s.Kind {
	case SingleKind:
		return n == 1
	case NormalKind, PackKind, EndlessKind, DailyKind:
		return n >= 1 && n <= s.Count()
	}
	return false
}
