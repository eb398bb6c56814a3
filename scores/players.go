package scores

import (
	"iter"
	"maps"
	"math"
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
)

// Runs returns all the player's runs in a category, the best first. Those that were removed from the tables are among them.
func (b Book) Runs(of variant.Category) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for _, run := range b.runs[of] {
			if !yield(*run) {
				return
			}
		}
	}
}

// Competes reports whether a run scored, and has not been removed from the tables.
func (r Run) Competes() bool { return r.Score > 0 && r.status != removed }

// Players returns each name's best run in a table, the highest first. Unlike Top, it
// also lists runs that were never in a top five.
func (b Book) Players(t Table) []Run {
	if !b.isShown(t) {
		return nil
	}
	spellings, listed := map[string]bool{}, map[string]bool{}
	return b.first(t, math.MaxInt, func(r *Run) bool {
		if r.Score <= 0 || spellings[r.Name] { // NameKey is too slow to call for every run.
			return false
		}
		key := text.NameKey(r.Name)
		isFirst := !listed[key]
		spellings[r.Name], listed[key] = true, true
		return isFirst
	})
}

// Names returns the names that have a score, in order, with one spelling of each. It leaves out Unnamed.
func (b Book) Names() []string {
	spellings := map[string]bool{}
	for run := range b.all() {
		if run.Competes() && run.Name != Unnamed {
			spellings[run.Name] = true
		}
	}
	byKey := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(spellings)) {
		byKey[text.NameKey(name)] = name
	}
	return slices.Sorted(maps.Values(byKey))
}
