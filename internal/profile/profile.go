// Package profile joins the screens to a player's data: scores, options, replays, saved games and the club.
//
// A [Profile] holds a copy in memory, which screens read at once. All work on the disk runs in background
// queues, and its outcome is delivered on the app's goroutine, usually to a function called done.
// Only Open and AwaitScores wait for the disk, and only for a moment.
//
// The screen of a game doesn't get the whole profile, but a [ResultStore], which decides how much of that
// game is kept. Data flows one way: from the screens to the profile, and from there to the disk and the app's options.
package profile

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// firstLoadPatience is how long Open waits for the options, so that the first frame has the player's theme.
const firstLoadPatience = 50 * time.Millisecond

// Profile is one player's data, as one running game sees it. Only the app's goroutine may use it.
type Profile struct {
	Scores scores.Book
	Saves  *SavedGames
	// Club is nil unless a VisitClub has found the player to be in one.
	Club *Club
	// Notice is the latest trouble with the player's data, for the menu to show.
	Notice string

	app      *ui.App
	home     home.Home
	replays  *archive.Folder
	database *scores.Database // Only the jobs of databaseQueue use it.
	// There are two queues so that a locked database holds up no saved game.
	databaseQueue, fileQueue queue
	// medalsLock lets one search for medals run at a time, since each may load a large pack.
	medalsLock sync.Mutex

	loaded  bool // Scores has been read from the disk.
	options ui.Options
	choices choices
	visits  visits
	// awaitingName is the id of a finished game whose name may still change. No visit sends it to the club.
	awaitingName string

	// Scores includes these: the changes of each save that is still queued, and those that could not be stored.
	queued   [][]scores.Change
	unstored []scores.Change

	// These are printed when the program ends.
	notices  []string
	bestRuns []scores.Run // The best of each variant with generated mazes.
	copied   []string     // Each run code that was copied, after a line that says what it is.
}

// Open starts loading a player's data, applies their options to the app, and stores those that are chosen there.
func Open(app *ui.App, data home.Home) *Profile {
	p := &Profile{
		app: app, home: data, replays: archive.Open(data), database: scores.Open(data),
		databaseQueue: queue{app: app}, fileQueue: queue{app: app},
		options: ui.DefaultOptions(), choices: choices{all: optionFields{}, unsaved: optionFields{}},
	}
	p.Saves = &SavedGames{player: p, folder: saves.Open(data)}
	app.ChangeOptions = p.choose
	deadline := time.Now().Add(firstLoadPatience)
	listing := p.Saves.afterWork(func() {}, func() {})
	loading := p.load(func(scores.Book) {}, p.applyOptions)
	p.fileQueue.await(listing, deadline)
	p.databaseQueue.await(loading, deadline)
	return p
}

// AwaitScores waits for the scores if they are still loading. It is for a caller that
// reads them only once, such as one that picks the table to open.
func (p *Profile) AwaitScores() {
	const patience = 2 * time.Second
	if !p.loaded {
		p.databaseQueue.await(p.load(func(scores.Book) {}, func() {}), time.Now().Add(patience))
	}
}

// LastName returns the name that the player last gave for a score, or "" if there is none.
func (p *Profile) LastName() string {
	p.AwaitScores()
	if name := p.Scores.LastUsed().Name; name != scores.Unnamed {
		return name
	}
	return ""
}

// Refresh picks up the scores that other windows have saved.
func (p *Profile) Refresh() { p.load(func(scores.Book) {}, func() {}) }

// Titles reloads the scores, and then gives done the title of every level and pack that has a row.
func (p *Profile) Titles(done func(map[variant.Category]string)) {
	titles := map[variant.Category]string{}
	p.load(func(book scores.Book) {
		for _, category := range book.LevelsAndPacks() {
			titles[category] = book.Title(category, p.replays)
		}
	}, func() { done(titles) })
}

// Medals works out the medal scores of a level or a pack in the background, and gives them to done.
func (p *Profile) Medals(of variant.Category, done func(variant.Medals)) (cancel func()) {
	book := p.Scores
	return p.app.Go(func(ctx context.Context) func() {
		p.medalsLock.Lock()
		defer p.medalsLock.Unlock()
		medals := book.Medals(ctx, of, p.replays, library.Of(p.home))
		return func() { done(medals) }
	})
}

// Remove takes a run, the player's or a friend's, out of every table.
func (p *Profile) Remove(run scores.Run) {
	p.save("the removal", func(book scores.Book) []scores.Change { return book.Remove(run) }, func(err error) {
		if err == nil && run.Owner == scores.Friend {
			p.fileQueue.add(func() func() {
				p.replays.RemoveCode(run.Code)
				return nil
			})
		}
	})
}

// Replay loads a run's game, and gives it to done.
func (p *Profile) Replay(run scores.Run, done func(replay.Playthrough, error)) {
	p.fileQueue.add(func() func() {
		played, err := run.Load(p.replays)
		return func() { done(played, err) }
	})
}

// Solution gives done the replay of the shortest win of a puzzle that is stored, if there is one.
func (p *Profile) Solution(puzzle variant.Category, done func(best replay.Recording, found bool)) {
	p.databaseQueue.add(func() func() { // Replays are stored in this queue, so a win of a moment ago is there.
		best, found := p.replays.BestSolution(puzzle)
		return func() { done(best, found) }
	})
}

// load reads the database and calls look with the result, both in the background. Then it
// updates Scores and calls done.
func (p *Profile) load(look func(scores.Book), done func()) *job {
	return p.databaseQueue.add(func() func() {
		book, err := p.database.Load()
		look(book)
		return func() {
			if p.setScores(book); err != nil {
				p.addNotice(err.Error())
			}
			done()
		}
	})
}

// save stores what decide makes of the scores. Decide is called twice: now, so that Scores shows
// the changes at once, and again in the background on the stored scores, which another window may have changed.
func (p *Profile) save(what string, decide func(scores.Book) []scores.Change, done func(error)) {
	expected := decide(p.Scores)
	p.queued = append(p.queued, expected)
	p.Scores = p.Scores.With(expected...)
	p.databaseQueue.add(func() func() {
		book, err := p.database.Update(decide)
		return func() {
			p.queued = p.queued[1:]
			p.afterUpdate(what, book, expected, err)
			done(err)
		}
	})
}

// afterUpdate shows the outcome of an update. Changes that could not be stored stay in Scores until the program ends.
func (p *Profile) afterUpdate(what string, book scores.Book, changes []scores.Change, err error) {
	if err != nil {
		p.unstored = append(p.unstored, changes...)
	}
	p.setScores(book)
	p.failed(what, err)
}

// setScores sets Scores to a book from the disk, plus the changes that are queued or could not be stored.
func (p *Profile) setScores(book scores.Book) {
	p.addNotice(book.Warning)
	p.Scores = book.With(slices.Concat(p.unstored, slices.Concat(p.queued...))...)
	p.loaded = true
}

// addNotice shows a notice in the menu, and again once the program has ended.
func (p *Profile) addNotice(notice string) {
	if notice != "" && !slices.Contains(p.notices, notice) {
		p.Notice = notice
		p.notices = append(p.notices, notice)
	}
}

func (p *Profile) failed(what string, err error) {
	if err != nil {
		p.addNotice(fmt.Sprintf("Could not save %s: %v", what, err))
	}
}

// Notices returns every notice since the program started.
func (p *Profile) Notices() []string { return p.notices }

// Results returns the line of the best run in each variant with generated mazes since the program started,
// and the run codes that were copied. They are printed when it ends, where the mouse is free to copy them.
func (p *Profile) Results() (lines []string) {
	for _, run := range p.bestRuns {
		lines = append(lines, p.Scores.Line(run))
	}
	return append(lines, p.copied...)
}
