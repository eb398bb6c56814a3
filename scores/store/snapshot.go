package store

import (
	"bytes"
	"encoding/json"
	"iter"
)

// Snapshot is the store's content at one moment. It never changes, and the zero value is empty.
type Snapshot struct {
	Warning string // What the player should be told about the database, if anything.
	// Partial says that the database could not be read, so a key that is absent here may yet have a value.
	Partial bool

	records records
}

// Get returns the value of a key, or nil.
func (s Snapshot) Get(key string) json.RawMessage { return s.records.find(key).Value }

// Under yields, in order, the keys that start with a prefix, without that prefix, and their values.
func (s Snapshot) Under(prefix string) iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		for _, r := range s.records.withPrefix(prefix) {
			if !yield(r.Key[len(prefix):], r.Value) {
				return
			}
		}
	}
}

// With returns the snapshot as it is after some changes.
func (s Snapshot) With(changes ...Change) Snapshot {
	s.records = s.records.merged(s.records.stamped(changes))
	return s
}

// Since returns what has been saved after an older snapshot was taken.
// The values are copies, so that they don't keep the whole database file in memory.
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
