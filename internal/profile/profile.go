// Package profile joins the screens to a player's data. It keeps a snapshot in
// memory for them to read. Open waits for the disk a moment, for the first frame,
// as does AwaitScores; all other reading and writing is in the background. Levels are not its business.
//
// Data flows one way: screens tell the profile, and the profile tells the disk
// and, for the options, the App. It reads nothing back from the App but the time.
package profile

import (
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/store"
)

// firstLoadPatience lets the first frame have the player's theme, unless the database is locked.
const firstLoadPatience = 50 * time.Millisecond

// Profile is one player's data, as one running game sees it.
type Profile struct {
	App    *ui.App
	Home   home.Home
	Scores scores.Book
	// Notice is the latest trouble with the player's data, for the menu to show.
	Notice string
	// Club is nil unless a VisitClub has found the player to be in one.
	Club *Club

	store           store.Store
	saves           saveFolder
	database, files queue // Apart, so that a locked database holds up no saved game.
	options         ui.Options
	choices         choices

	stored scores.Book // What is on the disk. Only the database's jobs use it.

	loaded bool
	saved  []Saved
	shared []scores.Run
	copied []string // Run codes.
	told   []string
	visits visits

	// Scores has these too: changes on their way to the disk, in order, and those that it turned away.
	unsaved [][]store.Change
	refused []store.Change
}

// Open starts loading a player's data, applies their options to the app, and keeps those chosen there.
func Open(app *ui.App, data home.Home) *Profile {
	p := &Profile{App: app, Home: data, store: store.Store(data.Database()), saves: saveFolder{data}, database: queue{app: app}, files: queue{app: app}}
	p.options, p.choices.all, p.choices.unsaved = ui.DefaultOptions(), optionFields{}, optionFields{}
	app.Choose = p.choose
	deadline := time.Now().Add(firstLoadPatience)
	listing := p.files.add(func() func() {
		saved := p.saves.list()
		return func() { p.saved = saved }
	})
	loading := p.update("the scores", nothingNew, func(error) { p.applyOptions() })
	p.files.await(listing, deadline)
	p.database.await(loading, deadline)
	return p
}

// AwaitScores waits for the scores if Open gave up on them, for a choice that can't be made again.
func (p *Profile) AwaitScores() {
	const patience = 2 * time.Second
	if !p.loaded {
		p.database.await(p.update("the scores", nothingNew, func(error) {}), time.Now().Add(patience))
	}
}

// Refresh picks up what other games have saved.
func (p *Profile) Refresh() { p.update("the scores", nothingNew, func(error) {}) }

func nothingNew(scores.Book) []store.Change { return nil }

// update reads the database in the background, and there stores what decide makes of it. Then done is called.
func (p *Profile) update(what string, decide func(scores.Book) []store.Change, done func(error)) *job {
	return p.database.add(func() func() {
		var changes []store.Change
		warning, err := p.store.Update(func(fresh store.Snapshot) []store.Change {
			p.stored = p.stored.CaughtUp(fresh)
			changes = decide(p.stored)
			return changes
		})
		if err == nil {
			p.stored = p.stored.With(changes...)
		}
		book := p.stored
		return func() {
			p.tell(warning)
			if err != nil && changes == nil {
				p.tell(err.Error())
			} else if err != nil {
				p.failed(what, err)
				p.refused = append(p.refused, changes...)
			}
			p.loaded, p.Scores = true, book.With(slices.Concat(p.refused, slices.Concat(p.unsaved...))...)
			done(err)
		}
	})
}

// Standings returns the finished games and the puzzles' results.
func (p *Profile) Standings() scores.Book { return p.Scores }

// tell shows a notice in the menu, and again once the program has ended.
func (p *Profile) tell(notice string) {
	if notice != "" && !slices.Contains(p.told, notice) {
		p.Notice, p.told = notice, append(p.told, notice)
	}
}

// Notices returns every notice of this run.
func (p *Profile) Notices() []string { return p.told }

// Save stores changes together, in the background. They are visible in Scores at once.
// Done learns the outcome.
func (p *Profile) Save(what string, done func(error), changes ...store.Change) {
	p.unsaved, p.Scores = append(p.unsaved, changes), p.Scores.With(changes...)
	p.update(what, func(scores.Book) []store.Change { return changes }, func(err error) {
		p.unsaved = p.unsaved[1:]
		done(err)
	})
}

func (p *Profile) failed(what string, err error) {
	if err != nil {
		p.tell(fmt.Sprintf("Could not save %s: %v", what, err))
	}
}
