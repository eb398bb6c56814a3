// Package scores ranks a player's finished games: the all-time top fives, those of
// each seed, and the totals. All are views of one list of runs, so none can disagree.
package scores

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/scores/store"
)

// Book is a snapshot of the database with its runs decoded and ranked. It never
// changes, so any goroutine may have it. A later one decodes only what is new.
type Book struct {
	store.Snapshot

	runs map[variant.Category][]*Run // The best first.
}

// CaughtUp returns the book with all that a fresh snapshot has.
func (b Book) CaughtUp(fresh store.Snapshot) Book { return b.With(fresh.Since(b.Snapshot)...) }

// With returns the book as it is after some changes.
func (b Book) With(changes ...store.Change) Book {
	next := Book{b.WithAll(changes...), map[variant.Category][]*Run{}}
	maps.Copy(next.runs, b.runs)
	changed, fresh := b.decode(store.Snapshot{}.WithAll(changes...)), map[variant.Category][]*Run{}
	for _, run := range changed {
		if run.noted || run.entered {
			fresh[run.Table] = append(fresh[run.Table], run)
		}
	}
	for table, runs := range fresh {
		slices.SortFunc(runs, byRank)
		next.runs[table] = merge(slices.DeleteFunc(slices.Clone(b.runs[table]), func(r *Run) bool { return changed[r.ID] != nil }), runs)
	}
	return next
}

// decode returns the runs that some records are about, by id, as those records leave them.
func (b Book) decode(records store.Snapshot) map[string]*Run {
	changed := map[string]*Run{}
	edit := func(id string) *Run {
		if changed[id] == nil {
			run, _ := b.Find(id)
			run.ID, changed[id] = id, &run
		}
		return changed[id]
	}
	for id, note := range records.Notes(runTopic) {
		edit(id).note(note)
	}
	for _, table := range records.Tables() {
		for entry, turn := range records.Entries(table) {
			edit(entry.Game).enter(table, entry, turn)
		}
	}
	return changed
}

func byRank(a, b *Run) int {
	if a.Score != b.Score {
		return b.Score - a.Score
	}
	return cmp.Or(a.turn.Compare(b.turn), strings.Compare(a.ID, b.ID))
}

func merge(ranked, more []*Run) []*Run {
	all := make([]*Run, 0, len(ranked)+len(more))
	for _, run := range more {
		at, _ := slices.BinarySearchFunc(ranked, run, byRank)
		all, ranked = append(append(all, ranked[:at]...), run), ranked[at:]
	}
	return append(all, ranked...)
}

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

// Find returns the run of a game's id.
func (b Book) Find(game string) (run Run, found bool) {
	for run := range b.all() {
		if run.ID == game {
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

// Totals adds up the runs of some tables, or of all.
func (b Book) Totals(tables ...variant.Category) (t Totals) {
	for run := range b.all() {
		if len(tables) > 0 && !slices.Contains(tables, run.Table) {
			continue
		}
		t.Score, t.Mazes, t.Pellets = t.Score+run.Score, t.Mazes+run.Mazes, t.Pellets+run.Pellets
		t.Ghosts, t.Fruit, t.Seconds = t.Ghosts+run.Ghosts, t.Fruit+run.Fruit, t.Seconds+run.Seconds
		t.Games, t.MostMazes, t.Longest = t.Games+1, max(t.MostMazes, run.Mazes), max(t.Longest, run.Seconds)
		if run.Won {
			t.Wins++
		}
	}
	return t
}

// Scored returns the all-time tables that have a row: the built-in games' in their order, and then the others.
func (b Book) Scored() (tables []variant.Category) {
	for _, g := range variant.BuiltIn() {
		tables = append(tables, g.Category())
	}
	for _, table := range slices.Sorted(maps.Keys(b.runs)) {
		if !variant.OfCategory(table).BuiltIn() {
			tables = append(tables, table)
		}
	}
	return slices.DeleteFunc(tables, func(t variant.Category) bool { return len(b.Top(AllTime(t))) == 0 })
}
