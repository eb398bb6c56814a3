// Package saves is the folder of unfinished games, which CONTINUE lists.
//
// Each window saves its [Game] through a [Slot]. A file is never rewritten: a later state goes into a new
// file, and only the file that it grew from is then removed. So windows need no lock, and none can replace
// what another has played. A [Folder] lists the files by their [Header], and loads one for a slot to go on with.
// docs/formats.md describes the files.
package saves

import (
	"fmt"
	"os"
	"sync"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

// Game is an unfinished game at one moment.
type Game struct {
	Recording replay.Recording
	Screen    ScreenState
	Date      time.Time
}

// ScreenState is what a game's screen needs, beside the recording, to go on as it was.
type ScreenState struct {
	Retried      bool                  `json:"retried,omitempty"` // The moves were followed by a retry, which can be undone.
	Hinted       bool                  `json:"hinted,omitempty"`
	Label        string                `json:"label,omitempty"`
	Caption      string                `json:"caption,omitempty"`
	Solution     string                `json:"solution,omitempty"`
	Achievements []variant.Achievement `json:"marks,omitempty"` // What winning the puzzle earns.
	Origin

	RandomSeed bool        `json:"drawn,omitempty"` // As in variant.Source.
	Rival      *race.Rival `json:"rival,omitempty"`
}

// Origin says where a puzzle came from, so that a win can lead on to the next one.
type Origin struct {
	Pack      string `json:"pack,omitempty"`      // The pack's file.
	Generated string `json:"generated,omitempty"` // Its style, difficulty and seed, as players share them.
}

// Header is the first line of a saved game's file: all that a list of them shows.
// For a file that doesn't read, the ID is empty and the Title says so.
type Header struct {
	Format  int    `json:"pacmaze_save"`
	Follows string `json:"follows,omitempty"` // The file that held the game's previous state.

	ID      string           `json:"game"`
	Date    time.Time        `json:"date"`
	Kind    variant.Kind     `json:"kind"`
	Title   string           `json:"title"`
	Seed    uint64           `json:"seed"`
	Puzzle  variant.Category `json:"puzzle,omitempty"` // Empty for an arcade game.
	Label   string           `json:"label,omitempty"`
	Moves   int              `json:"moves"`
	Cheated bool             `json:"cheated,omitempty"`
	replay.Summary

	file file
}

func (g Game) header() Header {
	const mostLetters = 200 // Keeps the line short enough for one small read.
	r := g.Recording
	header := Header{
		Format: formatVersion, ID: r.ID, Date: g.Date, Kind: r.Source.Kind, Seed: r.Seed,
		Title: fmt.Sprintf("%.*s", mostLetters, r.Source.Title), Label: fmt.Sprintf("%.*s", mostLetters, g.Screen.Label),
		Moves: len(r.Inputs), Cheated: r.Cheated(), Summary: r.Summary,
	}
	if r.Source.Mode() == levels.Puzzle {
		header.Puzzle = r.Source.Category()
	}
	return header
}

// Slot saves the successive states of one window's game. It is safe for concurrent use.
// Set never waits for the disk, and the other methods do.
type Slot struct {
	folder Folder

	lock    sync.Mutex
	id      string // The game's, once it has been Set.
	latest  *Game
	pending bool // The disk doesn't have latest yet.

	disk sync.Mutex // Held while writing. It guards file.
	file file       // The state that was last written or loaded.
}

// NewSlot returns the slot for a new game.
func (f Folder) NewSlot() *Slot { return &Slot{folder: f} }

// Set gives the slot the state for its next Write. Nil means that there is nothing to continue.
func (s *Slot) Set(game *Game) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.latest, s.pending = game, true
	if game != nil {
		s.id = game.Recording.ID
	}
}

// Write stores the latest state if it is new, or removes the game's file if that state is nil.
// After a failure the state stays pending, for the next call.
func (s *Slot) Write() (err error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.lock.Lock()
	game, pending := s.latest, s.pending
	s.pending = false
	s.lock.Unlock()
	switch {
	case !pending:
	case game == nil:
		_ = s.file.remove() // If it stays and is finished again, the game's id keeps it to one row in the tables.
		s.file = file{}
	default:
		s.file, err = s.folder.put(*game, s.file)
	}
	if err != nil {
		s.lock.Lock()
		s.pending = true
		s.lock.Unlock()
	}
	return err
}

func (s *Slot) current() (id string, latest *Game) {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.id, s.latest
}

// Leave is Write for a game that the player leaves. A puzzle keeps only the attempt that was left last,
// so this removes the others, and writes its own again if another window has removed that meanwhile.
func (s *Slot) Leave() error {
	id, game := s.current()
	if game == nil || game.Recording.Source.Mode() != levels.Puzzle {
		return s.Write()
	}
	puzzle := game.Recording.Source.Category()
	if own, others := s.folder.attempts(puzzle, id); len(own) == 0 && len(others) > 0 {
		s.Set(game)
	}
	if err := s.Write(); err != nil {
		return err
	}
	s.disk.Lock()
	_, missing := os.Stat(s.file.path) // Another window may have played on from it.
	s.disk.Unlock()
	if missing == nil {
		s.RemoveOtherAttempts(puzzle)
	}
	return nil
}

// RemoveOtherAttempts removes the saved games on a puzzle, except for the slot's own game and those that don't load.
func (s *Slot) RemoveOtherAttempts(puzzle variant.Category) {
	id, _ := s.current()
	_, others := s.folder.attempts(puzzle, id)
	for _, other := range others {
		if _, err := other.read(); err == nil {
			_ = other.remove()
		}
	}
}
