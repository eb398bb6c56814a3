package scores

import (
	"iter"
	"maps"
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
