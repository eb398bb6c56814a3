package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
)

// Snapshot is the store's content at one moment. The zero value is empty.
type Snapshot struct {
	Warning string // What the player should be told about the database, if anything.

	records records
}

// With returns the snapshot as it is after a change.
func (s Snapshot) With(c Change) Snapshot { return s.WithAll(c) }

// WithAll is With for several changes at once.
func (s Snapshot) WithAll(changes ...Change) Snapshot {
	return Snapshot{s.Warning, s.records.merged(s.records.stamped(changes))}
}

// Since returns what has been saved after an older snapshot. The changes keep none of this one in memory.
func (s Snapshot) Since(older Snapshot) (changes []Change) {
	known := older.records
	for _, r := range s.records {
		for len(known) > 0 && known[0].Key < r.Key {
			known = known[1:]
		}
		if len(known) == 0 || known[0].Key != r.Key || known[0].Written < r.Written {
			changes = append(changes, Change{record{r.Key, r.Written, bytes.Clone(r.Value)}})
		}
	}
	return changes
}

// Options returns the stored options, or nil.
func (s Snapshot) Options() json.RawMessage { return s.records.find(optionsKey).Value }

// Notes returns the values stored under a topic, by name.
func (s Snapshot) Notes(topic string) map[string]json.RawMessage {
	notes, prefix := map[string]json.RawMessage{}, notePrefix+topic+"/"
	for _, r := range s.records.withPrefix(prefix) {
		notes[r.Key[len(prefix):]] = r.Value
	}
	return notes
}

// Tables returns, in order, every table that has an entry or a puzzle's result.
func (s Snapshot) Tables() []variant.Category {
	var tables []variant.Category
	for _, prefix := range []string{scorePrefix, resultPrefix} {
		for _, r := range s.records.withPrefix(prefix) {
			tables = append(tables, variant.Category(path.Dir(r.Key[len(prefix):])))
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables)
}

// Entries yields all that have entered a table, in no order, each with the time by which it
// ranks among equal scores. One that was removed has nothing left but its Game.
func (s Snapshot) Entries(table variant.Category) iter.Seq2[Entry, time.Time] {
	return func(yield func(Entry, time.Time) bool) {
		prefix := entryKey(table, "")
		for _, r := range s.records.withPrefix(prefix) {
			var f filed
			if json.Unmarshal(r.Value, &f) != nil {
				f = filed{Entry: Entry{Game: r.Key[len(prefix):]}}
			}
			if !yield(f.Entry, f.turn()) {
				return
			}
		}
	}
}

// PutLatest is PutEntry for a game that ended after all those in the snapshot.
// It ranks below their equal scores even if the clock has been set back.
func (s Snapshot) PutLatest(table variant.Category, entry Entry) Change {
	latest, score := filed{Entry: entry}, fmt.Appendf(nil, `"score":%d,`, entry.Score)
	// A table may have thousands of entries, and only the equal ones are worth decoding.
	equal := slices.DeleteFunc(slices.Clone(s.records.withPrefix(entryKey(table, ""))), func(r record) bool { return !bytes.Contains(r.Value, score) })
	for _, other := range decodeAll[filed](equal) {
		if other.Score == entry.Score && !other.turn().Before(latest.turn()) {
			latest.Behind = other.turn().Add(time.Nanosecond)
		}
	}
	return change(entryKey(table, entry.Game), latest)
}

// Top returns a table's top five. Ties rank the earlier first.
func (s Snapshot) Top(table variant.Category) []Entry {
	entries := decodeAll[filed](s.records.withPrefix(entryKey(table, "")))
	slices.SortFunc(entries, func(a, b filed) int {
		return cmp.Or(b.Score-a.Score, a.turn().Compare(b.turn()), strings.Compare(a.Game, b.Game))
	})
	var top []Entry
	for _, f := range entries[:min(len(entries), places)] {
		top = append(top, f.Entry)
	}
	return top
}

// Qualifies reports whether a new score would enter a table.
func (s Snapshot) Qualifies(table variant.Category, score int) bool {
	top := s.Top(table)
	return score > 0 && (len(top) < places || score > top[places-1].Score)
}

// Ranked reports whether a game has ever entered a table.
func (s Snapshot) Ranked(table variant.Category, game string) bool {
	_, found := s.records.search(entryKey(table, game))
	return found
}

// Best returns the fewest moves and the highest score in any win of a puzzle.
func (s Snapshot) Best(puzzle variant.Category) (best Result, won bool) {
	return bestOf(s.records.withPrefix(resultPrefix + string(puzzle) + "/"))
}

// BestUnaided is Best among the wins without hints.
func (s Snapshot) BestUnaided(puzzle variant.Category) (best Result, won bool) {
	wins := slices.Clone(s.records.withPrefix(resultPrefix + string(puzzle) + "/"))
	return bestOf(slices.DeleteFunc(wins, func(r record) bool { return strings.HasSuffix(r.Key, hintedSuffix) }))
}

func bestOf(wins []record) (best Result, won bool) {
	for _, result := range decodeAll[Result](wins) {
		if !won {
			best, won = result, true
		}
		best = Result{min(best.Moves, result.Moves), max(best.Score, result.Score)}
	}
	return best, won
}

func decodeAll[T filed | Result](rs []record) []T {
	var values []T
	for _, r := range rs {
		var value T
		if json.Unmarshal(r.Value, &value) == nil {
			values = append(values, value)
		}
	}
	return values
}
