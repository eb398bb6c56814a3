package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Unfinished is a game that can be continued.
type Unfinished struct {
	Recording replay.Recording
	Attempt   Attempt
}

// Attempt is what a game's screen needs, beside the moves, to go on as it was.
type Attempt struct {
	Retried  bool   `json:"retried,omitempty"` // The moves were followed by a retry, which can be undone.
	Hinted   bool   `json:"hinted,omitempty"`
	Label    string `json:"label,omitempty"`
	Caption  string `json:"caption,omitempty"`
	Solution string `json:"solution,omitempty"`
	Marks    []Mark `json:"marks,omitempty"`
	Origin

	Drawn bool        `json:"drawn,omitempty"` // As in variant.Source.
	Rival *race.Rival `json:"rival,omitempty"`
}

// Origin is where a puzzle came from, and so where the one after it does.
type Origin struct {
	Pack      string `json:"pack,omitempty"`      // A file.
	Generated string `json:"generated,omitempty"` // As it is shared.
}

// Saved is an unfinished game as a list shows it.
type Saved struct {
	Format  int    `json:"pacmaze_save"`
	Follows string `json:"follows,omitempty"` // The file that held its state before.

	Game    string           `json:"game"`
	Date    time.Time        `json:"date"`
	Kind    variant.Kind     `json:"kind"`
	Title   string           `json:"title"`
	Seed    uint64           `json:"seed"`
	Puzzle  variant.Category `json:"puzzle,omitempty"` // Empty for an arcade game.
	Label   string           `json:"label,omitempty"`
	Moves   int              `json:"moves"`
	Cheated bool             `json:"cheated,omitempty"`
	replay.Summary

	saveFile
}

func describe(game Unfinished, date time.Time) Saved {
	r, from := game.Recording, game.Recording.Source
	saved := Saved{
		Format: saveFormat, Game: r.ID, Date: date, Kind: from.Kind, Seed: r.Seed, Moves: len(r.Inputs), Summary: r.Summary,
		Title: shorten(from.Title), Label: shorten(game.Attempt.Label), Cheated: r.Cheated(),
	}
	if from.Level(1).Mode == levels.Puzzle {
		saved.Puzzle = from.Category()
	}
	return saved
}

// shorten counts letters as well as columns, since combining marks take no room.
func shorten(title string) string {
	const mostColumns, mostLetters = 60, 200
	return ui.Clip(fmt.Sprintf("%.*s", mostLetters, title), mostColumns)
}

// SavedGames returns the games that wait under CONTINUE, the latest first, as last listed.
func (p *Profile) SavedGames() []Saved { return p.saved }

// Attempt returns the attempt at a puzzle that waits under CONTINUE.
func (p *Profile) Attempt(puzzle variant.Category) (saved Saved, waits bool) {
	if i := slices.IndexFunc(p.saved, func(s Saved) bool { return s.Puzzle == puzzle }); i >= 0 {
		return p.saved[i], true
	}
	return saved, false
}

// withSaves does some work on the saved games, lists them anew, and then calls done.
func (p *Profile) withSaves(work, done func()) {
	p.files.add(func() func() {
		work()
		saved := p.saves.list()
		return func() {
			p.saved = saved
			done()
		}
	})
}

// ListSaved picks up the games that other windows have saved, and then calls done.
func (p *Profile) ListSaved(done func()) { p.withSaves(func() {}, done) }

// Forget removes a saved game, and then calls done.
func (p *Profile) Forget(saved Saved, done func()) {
	var err error
	p.withSaves(func() { err = saved.remove() }, func() {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			p.tell("Could not give the game up: " + err.Error())
		}
		done()
	})
}

// Resumed is a saved game, ready to play on. An arcade game has a Recorder, and a puzzle a History.
type Resumed struct {
	Unfinished
	Recorder *replay.Recorder
	History  *replay.History
	Slot     Slot
	Pack     variant.Source // A puzzle's, if it had one that can still be played.
}

// Resume loads a saved game, and gives it to done.
func (p *Profile) Resume(saved Saved, done func(Resumed, error)) {
	var resumed Resumed
	var err error
	p.withSaves(func() { resumed, err = p.resume(saved) }, func() { done(resumed, err) })
}

func (p *Profile) resume(saved Saved) (resumed Resumed, err error) {
	resumed.Unfinished, err = saved.load()
	if errors.Is(err, fs.ErrNotExist) {
		for _, later := range p.saves.list() {
			if later.Game == saved.Game && later.path != saved.path {
				return p.resume(later)
			}
		}
		return resumed, errors.New("that game has been finished in another window")
	} else if err != nil {
		return resumed, err
	}
	resumed.Recording.Source.RandomSeed = resumed.Attempt.Drawn
	resumed.Slot = &slot{player: p, file: saved.saveFile}
	if resumed.Recording.Source.Level(1).Mode == levels.Puzzle {
		resumed.History, resumed.Pack = replay.ResumeHistory(resumed.Recording), readPack(resumed.Attempt.Pack)
		return resumed, nil
	}
	if resumed.Recorder, err = replay.Resume(resumed.Recording); err == nil && resumed.Recorder.Over() {
		err = errors.New("the saved game is over already")
	}
	return resumed, err
}

func readPack(path string) variant.Source {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // A pipe would block.
		return variant.Source{}
	}
	content, err := library.Location{Path: path}.Read()
	if err != nil || content.Pack == nil || content.Playable(path) != nil {
		return variant.Source{}
	}
	return content.Source()
}
