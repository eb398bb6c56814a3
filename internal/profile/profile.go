// Package profile joins the screens to a player's data. It keeps a snapshot in
// memory for them to read, and does all waiting on the disk in the background.
//
// Data flows one way: screens tell the profile, and the profile tells the disk
// and, for the options, the App. It reads nothing back from the App but the time.
package profile

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"pacmaze/internal/home"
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

	store   scores.Store
	changes []scores.Change // This run's, which a snapshot may be too old for.
	told    []string
	highs   map[scores.Table]int // Since every frame asks.
}

// Open starts loading a player's data, and applies their options to the app.
func Open(app *ui.App, data home.Home) *Profile {
	p := &Profile{App: app, Home: data, store: scores.Store(data.Database())}
	load, loaded := sync.OnceValues(p.store.Load), make(chan struct{})
	adopt := sync.OnceFunc(func() {
		p.adopt(load())
		options := ui.DefaultOptions()
		_ = json.Unmarshal(p.Scores.Options(), &options) // With none stored, the defaults stay.
		app.Options = options
	})
	app.Go(func(context.Context) func() {
		_, _ = load()
		close(loaded)
		return adopt
	})
	select {
	case <-loaded:
		adopt()
	case <-time.After(firstLoadPatience):
	}
	return p
}

// Refresh picks up what other games have saved.
func (p *Profile) Refresh() {
	p.App.Go(func(context.Context) func() {
		snapshot, err := p.store.Load()
		return func() { p.adopt(snapshot, err) }
	})
}

func (p *Profile) adopt(snapshot scores.Snapshot, err error) {
	if err != nil {
		p.Tell(err.Error())
	}
	p.Tell(snapshot.Warning)
	for _, change := range p.changes {
		snapshot = snapshot.With(change)
	}
	p.Scores, p.highs = snapshot, nil
}

// Top returns a table's top five.
func (p *Profile) Top(table scores.Table) []scores.Entry { return p.Scores.Top(table) }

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
	p.App.Go(func(context.Context) func() {
		warning, err := p.store.Save(change)
		return func() {
			p.Tell(warning)
			p.failed(what, err)
			done(err)
		}
	})
}

func (p *Profile) remember(change scores.Change) {
	p.changes, p.Scores, p.highs = append(p.changes, change), p.Scores.With(change), nil
}

func (p *Profile) failed(what string, err error) {
	if err != nil {
		p.Tell(fmt.Sprintf("Could not save %s: %v", what, err))
	}
}

// SetOptions stores the options, and applies them to the app. Nothing else may change the app's.
func (p *Profile) SetOptions(options ui.Options) {
	p.App.Options = options
	encoded, _ := json.Marshal(options) // Strings and booleans always encode.
	p.Save("the options", scores.PutOptions(encoded), func(error) {})
}
