package scores

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
	"pacmaze/scores/store"
)

// Places is the length of a table.
const Places = 5

// Table names a top five: the all-time one of a category, or that of one seed's mazes.
type Table struct {
	Of     variant.Category `json:"of"`
	Seed   uint64           `json:"seed,omitempty"`
	OfSeed bool             `json:"of_seed,omitempty"`
}

// AllTime returns the table of every run in a category.
func AllTime(of variant.Category) Table { return Table{Of: of} }

// OnMazes returns the table of the runs on the mazes that a category has with a seed.
// Where the mazes don't depend on the seed, that is the all-time table.
func OnMazes(of variant.Category, seed uint64) Table {
	if !variant.OfCategory(of).Generated() {
		return AllTime(of)
	}
	return Table{of, seed, true}
}

// Main returns the table that a game competes in, and that the panel's HIGH comes from: that of its seed for a game
// that goes by the day or the week, and else the all-time one.
func Main(of variant.Category, seed uint64) Table {
	if variant.OfCategory(of).Period == nil {
		return AllTime(of)
	}
	return OnMazes(of, seed)
}

// covers reports whether a run of the table's category competes in it, in the top five or not.
func (t Table) covers(r *Run) bool {
	return r.status != removed && (!t.OfSeed || r.status != scoreOnly && r.Seed == t.Seed)
}

// seedChosen reports whether the run's seed was picked by the player or the calendar, and not at random.
// Only such a run gives its seed a table.
func (r *Run) seedChosen() bool { return r.status != scoreOnly && !r.RandomSeed }

// first returns the best runs that a table covers and that pass a test, up to some number.
func (b Book) first(t Table, most int, wanted func(*Run) bool) (runs []Run) {
	for _, run := range b.runs[t.Of] {
		if t.covers(run) && wanted(run) {
			if runs = append(runs, *run); len(runs) == most {
				break
			}
		}
	}
	return runs
}

// Leaders is Top, but also returns the runs on a seed that has only ever been drawn at random, which Top hides.
func (b Book) Leaders(t Table) []Run {
	// A run on a random seed that missed the all-time table has no entry, but belongs in its seed's table.
	return b.first(t, Places, func(r *Run) bool { return r.hasEntry() || t.OfSeed && r.Score > 0 })
}

// NotResigned returns the best runs that a table covers, up to some number, without those known to have been given up.
func (b Book) NotResigned(t Table, most int) []Run {
	return b.first(t, most, func(r *Run) bool { return r.Score > 0 && !r.Resigned })
}

// Top returns a table's rows. A seed has none until it has been played by choice.
func (b Book) Top(t Table) []Run {
	if !b.isShown(t) {
		return nil
	}
	return b.Leaders(t)
}

// isShown reports false for the table of a seed that has never been played by choice.
func (b Book) isShown(t Table) bool {
	choseIt := func(r *Run) bool { return r.Seed == t.Seed && r.seedChosen() }
	return !t.OfSeed || slices.ContainsFunc(b.runs[t.Of], choseIt)
}

// Players returns each name's best run in a table, the highest first. Unlike Top, it
// also lists runs that were never in a top five.
func (b Book) Players(t Table) []Run {
	if !b.isShown(t) {
		return nil
	}
	isNew := newNames()
	return b.first(t, math.MaxInt, func(r *Run) bool { return r.Score > 0 && isNew(r.Name) })
}

// newNames returns a function that reports whether it is given a name for the first time, in any spelling.
func newNames() (isNew func(name string) bool) {
	spellings, keys := map[string]bool{}, map[string]bool{}
	return func(name string) bool {
		if spellings[name] { // NameKey is too slow to call for every run.
			return false
		}
		key := text.NameKey(name)
		isFirst := !keys[key]
		spellings[name], keys[key] = true, true
		return isFirst
	}
}

// Names returns the names that have a score, in order, with one spelling of each. It leaves out Unnamed.
func (b Book) Names() []string {
	spellings := map[string]bool{}
	for run := range b.all() {
		if run.Competes() && run.Name != Unnamed {
			spellings[run.Name] = true
		}
	}
	isNew := newNames()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(spellings)), func(name string) bool { return !isNew(name) })
}

// High returns the best score in a table, or 0.
func (b Book) High(t Table) int {
	if top := b.Top(t); len(top) > 0 {
		return top[0].Score
	}
	return 0
}

// InTable reports whether the game with an id is in a top five or is a name's best. Its replay must then be kept.
func (b Book) InTable(id string) bool {
	run, _ := b.Find(id)
	allTime, onMazes := AllTime(run.Category), OnMazes(run.Category, run.Seed)
	rows := slices.Concat(b.Top(allTime), b.Top(onMazes), b.Players(allTime), b.Players(onMazes))
	return slices.ContainsFunc(rows, func(r Run) bool { return r.ID == id })
}

// Place returns where a run stands among all that a table covers, in the top five or not.
func (b Book) Place(t Table, run Run) (place, of int) {
	place, of = 1, 1
	for _, other := range b.runs[t.Of] {
		if t.covers(other) && other.ID != run.ID {
			of++
			if other.Score >= run.Score {
				place++
			}
		}
	}
	return place, of
}

// Ranking is how a new run compares with those in a book.
type Ranking struct {
	Table     Table // The table that the run enters, or else comes nearest to entering.
	Place, Of int   // Its place, and the number of runs, counting those outside the top five too.
	Entered   bool  // It enters a top five.
	Record    bool  // It beats all earlier runs in its category, on any seed.
	// Repeat says that another window has finished the same game, with at least this score.
	// A game has one row, so this run gets none.
	Repeat bool
}

// Rank compares a new run with the book's.
func (b Book) Rank(run Run) Ranking {
	r := Ranking{Table: Main(run.Category, run.Seed)}
	if earlier, found := b.Find(run.ID); found && earlier.Score >= run.Score {
		r.Repeat = true
		return r
	}
	enters := func(t Table) bool {
		top := b.Leaders(t)
		return run.Score > 0 && (!t.OfSeed || !run.RandomSeed) && (len(top) < Places || run.Score > top[Places-1].Score)
	}
	allTime, onMazes := AllTime(run.Category), OnMazes(run.Category, run.Seed)
	// A run on a chosen seed that misses the all-time table is compared with the runs on that seed.
	if !run.RandomSeed && !enters(allTime) || !enters(r.Table) && enters(onMazes) {
		r.Table = onMazes
	}
	r.Place, r.Of = b.Place(r.Table, run)
	r.Entered = enters(allTime) || enters(onMazes)
	place, of := b.Place(allTime, run)
	r.Record = place == 1 && of > 1
	return r
}

// Seeds returns the tables of a category's seeds that have a row, the one last played first.
func (b Book) Seeds(of variant.Category) (tables []Table) {
	last, chosen := map[uint64]time.Time{}, map[uint64]bool{}
	for _, run := range b.runs[of] {
		chosen[run.Seed] = chosen[run.Seed] || run.seedChosen()
		if (Table{of, run.Seed, true}).covers(run) && run.Score > 0 && run.Date.After(last[run.Seed]) {
			last[run.Seed] = run.Date
		}
	}
	seeds := slices.Sorted(maps.Keys(last))
	slices.SortStableFunc(seeds, func(a, b uint64) int { return last[b].Compare(last[a]) })
	for _, seed := range seeds {
		if t := OnMazes(of, seed); t.OfSeed && chosen[seed] {
			tables = append(tables, t)
		}
	}
	return tables
}

// LastUsed is the name that the player last used, and the table last played for.
type LastUsed struct {
	Name  string `json:"name"`
	Table Table  `json:"table"`
}

// Put returns the change that stores the name and the table.
func (l LastUsed) Put() Change { return store.Put(lastUsedKey, l) }

// LastUsed returns what was stored last. Where an earlier release stored nothing, it goes by the dates of the runs.
func (b Book) LastUsed() LastUsed {
	last := LastUsed{Unnamed, AllTime(variant.NormalCategory)}
	if json.Unmarshal(b.records.Get(lastUsedKey), &last) == nil {
		return last
	}
	var played, named time.Time
	for run := range b.all() {
		if run.Date.After(played) {
			played, last.Table = run.Date, Main(run.Category, run.Seed)
		}
		if run.Name != Unnamed && run.Date.After(named) {
			named, last.Name = run.Date, run.Name
		}
	}
	return last
}
