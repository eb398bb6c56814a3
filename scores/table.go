package scores

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/scores/store"
)

// Places is the length of a table.
const Places = 5

// Table names a top five: that of all time for a game, a level or a pack, or that of one seed's mazes.
type Table struct {
	Of     variant.Category `json:"of"`
	Seed   uint64           `json:"seed,omitempty"`
	OfSeed bool             `json:"of_seed,omitempty"`
}

// AllTime returns the table of every run of a game.
func AllTime(of variant.Category) Table { return Table{Of: of} }

// OnMazes returns the table of a game's runs on the very mazes that it has with a seed.
func OnMazes(of variant.Category, seed uint64) Table {
	if !variant.OfCategory(of).Generated() {
		return AllTime(of)
	}
	return Table{of, seed, true}
}

// Main returns the table that a run is played for, which HIGH comes from: its day's or week's if it has one.
func Main(of variant.Category, seed uint64) Table {
	if variant.OfCategory(of).Period == nil {
		return AllTime(of)
	}
	return OnMazes(of, seed)
}

func (t Table) holds(r *Run) bool { return !r.removed && (!t.OfSeed || r.noted && r.Seed == t.Seed) }

func (b Book) first(t Table, most int, also func(*Run) bool) (runs []Run) {
	for _, run := range b.runs[t.Of] {
		if t.holds(run) && also(run) {
			if runs = append(runs, *run); len(runs) == most {
				break
			}
		}
	}
	return runs
}

// Leaders is Top, even for a seed that has no table yet.
func (b Book) Leaders(t Table) []Run {
	// A seed's table has the runs that fell short of the all-time one, before there was another to enter.
	return b.first(t, Places, func(r *Run) bool { return r.entered || t.OfSeed && r.Score > 0 })
}

// Top returns a table's rows. A seed has none until it has been played by choice.
func (b Book) Top(t Table) []Run {
	if t.OfSeed && !slices.ContainsFunc(b.runs[t.Of], func(r *Run) bool { return r.noted && r.Seed == t.Seed && !r.Drawn }) {
		return nil
	}
	return b.Leaders(t)
}

// High returns the top of a table, or 0.
func (b Book) High(t Table) int {
	if top := b.Top(t); len(top) > 0 {
		return top[0].Score
	}
	return 0
}

// Enters reports whether a new run ranks in a table.
func (b Book) Enters(t Table, run Run) bool {
	top := b.Leaders(t)
	return run.Score > 0 && (!t.OfSeed || !run.Drawn) && (len(top) < Places || run.Score > top[Places-1].Score)
}

// Place returns where a run stands among all of a table's, in the top five or not.
func (b Book) Place(t Table, run Run) (place, of int) {
	place, of = 1, 1
	for _, other := range b.runs[t.Of] {
		if t.holds(other) && other.ID != run.ID {
			of++
			if other.Score >= run.Score {
				place++
			}
		}
	}
	return place, of
}

// Seeds returns the tables of a game's seeds that have a row, the one last played first.
func (b Book) Seeds(of variant.Category) (tables []Table) {
	last, chosen := map[uint64]time.Time{}, map[uint64]bool{}
	for _, run := range b.runs[of] {
		chosen[run.Seed] = chosen[run.Seed] || run.noted && !run.Drawn
		if run.noted && !run.removed && run.Score > 0 && run.Date.After(last[run.Seed]) {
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

const habitTopic, habitName = "player", "habit"

// LastUsed is the name that the player last used, and the table last played for.
type LastUsed struct {
	Name  string `json:"name"`
	Table Table  `json:"table"`
}

// Put returns the change that stores it.
func (h LastUsed) Put() store.Change {
	encoded, _ := json.Marshal(h) // Text and numbers always encode.
	return store.PutNote(habitTopic, habitName, encoded)
}

// LastUsed returns what was stored last. Where an earlier release stored none, the dates of the runs tell.
func (b Book) LastUsed() LastUsed {
	habit := LastUsed{Unnamed, AllTime(variant.NormalCategory)}
	if json.Unmarshal(b.Notes(habitTopic)[habitName], &habit) == nil {
		return habit
	}
	var played, named time.Time
	for run := range b.all() {
		if run.Date.After(played) {
			played, habit.Table = run.Date, Main(run.Table, run.Seed)
		}
		if run.Name != Unnamed && run.Date.After(named) {
			named, habit.Name = run.Date, run.Name
		}
	}
	return habit
}
