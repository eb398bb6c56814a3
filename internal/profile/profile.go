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

	"pacmaze/internal/home"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// firstLoadPatience lets the first frame have the player's theme, unless the database is locked.
const firstLoadPatience = 50 * time.Millisecond

// Profile is one player's data, as one running game sees it.
type Profile struct {
	App    *ui.App
	Home   home.Home
	Scores scores.Snapshot
	// Notice is the latest trouble with the player's data, for the menu to show.
	Notice string

	store           scores.Store
	saves           saveFolder
	database, files queue // Apart, so that a locked database holds up no saved game.
	options         ui.Options
	choices         choices

	loaded  bool
	saved   []Saved
	shared  []Run
	changes []scores.Change // This run's, which a snapshot may be too old for.
	told    []string

	// Kept until Scores changes, since every frame asks.
	highs map[scores.Table]int
	runs  map[string]Run
}

// Open starts loading a player's data, applies their options to the app, and keeps those chosen there.
func Open(app *ui.App, data home.Home) *Profile {
	p := &Profile{App: app, Home: data, store: scores.Store(data.Database()), saves: saveFolder{data}, database: queue{app: app}, files: queue{app: app}}
	p.options, p.choices.all, p.choices.unsaved = ui.DefaultOptions(), optionFields{}, optionFields{}
	app.KeepChoice = p.choose
	deadline := time.Now().Add(firstLoadPatience)
	listing := p.files.add(func() func() {
		saved := p.saves.list()
		return func() { p.saved = saved }
	})
	loading := p.database.add(func() func() {
		snapshot, err := p.store.Load()
		return func() {
			p.adopt(snapshot, err)
			p.applyOptions()
		}
	})
	p.files.await(listing, deadline)
	p.database.await(loading, deadline)
	return p
}

// AwaitScores waits for the scores if Open gave up on them, for a choice that can't be made again.
func (p *Profile) AwaitScores() {
	const patience = 2 * time.Second
	if !p.loaded {
		p.database.await(p.database.add(p.load), time.Now().Add(patience))
	}
}

// Refresh picks up what other games have saved.
func (p *Profile) Refresh() { p.database.add(p.load) }

func (p *Profile) load() (then func()) {
	snapshot, err := p.store.Load()
	return func() { p.adopt(snapshot, err) }
}

func (p *Profile) adopt(snapshot scores.Snapshot, err error) {
	if err != nil {
		p.Tell(err.Error())
	}
	p.Tell(snapshot.Warning)
	p.loaded = true
	for _, change := range p.changes {
		snapshot = snapshot.With(change)
	}
	p.Scores, p.highs, p.runs = snapshot, nil, nil
}

// Top returns a table's top five, with the levels numbered as they are shown.
func (p *Profile) Top(table scores.Table) []scores.Entry {
	top := p.Scores.Top(table)
	for i := range top {
		top[i].Level += source.LevelsBefore(table)
	}
	return top
}

// Best returns the fewest moves and the highest score in any win of a puzzle.
func (p *Profile) Best(puzzle scores.Table) (best scores.Result, won bool) {
	return p.Scores.Best(puzzle)
}

// HighScore returns the top of a table, or 0.
func (p *Profile) HighScore(table scores.Table) int {
	high, known := p.highs[table]
	if !known {
		if top := p.Scores.Top(table); len(top) > 0 {
			high = top[0].Score
		}
		p.highs = map[scores.Table]int{table: high}
	}
	return high
}

// Tell shows a notice in the menu, and again once the program has ended.
func (p *Profile) Tell(notice string) {
	if notice != "" && !slices.Contains(p.told, notice) {
		p.Notice, p.told = notice, append(p.told, notice)
	}
}

// Told returns every notice of this run.
func (p *Profile) Told() []string { return p.told }

// Save stores a change in the background. It is visible in Scores at once.
// Done learns the outcome.
func (p *Profile) Save(what string, change scores.Change, done func(error)) {
	p.remember(change)
	p.database.add(func() func() {
		warning, err := p.store.Save(change)
		return func() {
			p.Tell(warning)
			p.failed(what, err)
			done(err)
		}
	})
}

func (p *Profile) remember(change scores.Change) {
	p.changes, p.Scores, p.highs, p.runs = append(p.changes, change), p.Scores.With(change), nil, nil
}

func (p *Profile) failed(what string, err error) {
	if err != nil {
		p.Tell(fmt.Sprintf("Could not save %s: %v", what, err))
	}
}
