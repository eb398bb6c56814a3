// Package scores holds a player's score tables and totals, with their puzzle results, streaks and options.
//
// A finished arcade game is a [Run]. A [Book] is all the runs at one moment, ranked. Every top five
// ([Table]) and every total is computed from that one list, so they can't disagree. A book never changes:
// a method such as [Book.Add] returns store changes, which [Database.Update] saves and [Book.With] applies.
//
// Package store keeps the records in bbolt, and package club shares tables with other players.
package scores

import (
	"cmp"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/scores/store"
)

// The database's keys. Each game has keys of its own, and no total is stored.
const (
	figuresPrefix     = "note/run/"       // + id: a Run.
	entryPrefix       = store.ScorePrefix // + category/id: an entry, or removedValue.
	friendPrefix      = "note/friend/"    // + category/id: a friendsRecord, or removedValue.
	winPrefix         = "puzzle/"         // + category/moves-score: a PuzzleWin.
	achievementPrefix = "note/mark:"      // + set:/name: true.
	lastUsedKey       = "note/player/habit"
	optionsKey        = "options"

	removedValue = "removed"
)

// Change is one thing to save.
type Change = store.Change

// Database is the stored scores of a data folder. It keeps the book that it last read, so that
// the next read decodes only what is new. One goroutine at a time may use it.
type Database struct {
	store store.Store
	book  Book
}

// Open returns the database of a data folder. It doesn't touch the disk.
func Open(data home.Home) *Database { return &Database{store: store.Store(data.Database())} }

// Load returns the stored book. It fails only for a database of a newer version.
func (d *Database) Load() (Book, error) {
	fresh, err := d.store.Load()
	d.catchUp(fresh)
	return d.book, err
}

// Update calls decide with the stored book, saves the changes that it returns, and returns the resulting book. No other
// window can save anything in between.
func (d *Database) Update(decide func(Book) []Change) (Book, error) {
	var changes []Change
	err := d.store.Update(func(fresh store.Snapshot) []Change {
		d.catchUp(fresh)
		changes = decide(d.book)
		return changes
	})
	if err == nil {
		d.book = d.book.With(changes...)
	}
	return d.book, err
}

// catchUp brings the book up to date with what has just been read.
func (d *Database) catchUp(fresh store.Snapshot) {
	d.book = d.book.With(fresh.Since(d.book.records)...)
	d.book.Warning, d.book.Partial = fresh.Warning, fresh.Partial
}

// Book is the database's content at one moment, with the runs decoded and ranked.
// It never changes, so any goroutine may have it. The zero value is empty.
type Book struct {
	Warning string // What the player should be told about the database, if anything.
	Partial bool   // The database could not be read, so it may hold more than this.

	records store.Snapshot
	runs    map[variant.Category][]*Run // The player's own, the best first.
}

// With returns the book as it is after some changes. It decodes only the runs that they touch.
func (b Book) With(changes ...Change) Book {
	touched := make(map[string]variant.Category, len(changes)) // By id. Only an entry's key names the category.
	for _, change := range changes {
		if id, found := strings.CutPrefix(change.Key(), figuresPrefix); found {
			if _, known := touched[id]; !known {
				touched[id] = ""
			}
		} else if rest, found := strings.CutPrefix(change.Key(), entryPrefix); found {
			category, id, _ := strings.Cut(rest, "/")
			touched[id] = variant.Category(category)
		}
	}
	next := b
	next.records, next.runs = b.records.With(changes...), map[variant.Category][]*Run{}
	maps.Copy(next.runs, b.runs)
	fresh := map[variant.Category][]*Run{}
	for id, category := range touched {
		if run, found := decodeRun(next.records, id, category); found {
			fresh[run.Category] = append(fresh[run.Category], run)
		}
	}
	for category, runs := range fresh {
		untouched := slices.DeleteFunc(slices.Clone(b.runs[category]), func(r *Run) bool {
			_, found := touched[r.ID]
			return found
		})
		next.runs[category] = append(untouched, runs...)
		slices.SortFunc(next.runs[category], byRank)
	}
	return next
}

func byRank(a, b *Run) int {
	if a.Score != b.Score {
		return b.Score - a.Score
	}
	return cmp.Or(a.tieBreak.Compare(b.tieBreak), strings.Compare(a.ID, b.ID))
}

// all yields the player's runs of every category, in no order.
func (b Book) all() iter.Seq[*Run] {
	return func(yield func(*Run) bool) {
		for _, runs := range b.runs {
			for _, run := range runs {
				if !yield(run) {
					return
				}
			}
		}
	}
}

// Runs yields all the player's runs in a category, the best first, even those removed from the tables.
func (b Book) Runs(of variant.Category) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for _, run := range b.runs[of] {
			if !yield(*run) {
				return
			}
		}
	}
}

// Find returns the player's run with a game's id.
func (b Book) Find(id string) (run Run, found bool) {
	for run := range b.all() {
		if run.ID == id {
			return *run, true
		}
	}
	return run, false
}

// Totals is the sums of some runs, removed ones included.
type Totals struct {
	Figures
	Games, Wins        int
	MostMazes, Longest int // In one run. The longest is in seconds.
}

// Totals adds up the runs in some categories, or in all if none is given.
func (b Book) Totals(categories ...variant.Category) (t Totals) {
	for run := range b.all() {
		if len(categories) > 0 && !slices.Contains(categories, run.Category) {
			continue
		}
		t.Score += run.Score
		t.Mazes += run.Mazes
		t.Pellets += run.Pellets
		t.Ghosts += run.Ghosts
		t.Fruit += run.Fruit
		t.Seconds += run.Seconds
		t.Games++
		if run.Won {
			t.Wins++
		}
		t.MostMazes = max(t.MostMazes, run.Mazes)
		t.Longest = max(t.Longest, run.Seconds)
	}
	return t
}

// Options returns the player's options as JSON, or nil.
func (b Book) Options() json.RawMessage { return b.records.Get(optionsKey) }

// PutOptions returns the change that replaces the options.
func PutOptions(options json.RawMessage) Change { return store.Put(optionsKey, options) }
