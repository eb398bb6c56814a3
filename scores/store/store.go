// Package store keeps the high scores, the puzzle progress and the options in
// a bbolt database that several games share. It is made to lose nothing: a
// locked database is written to later, and a damaged one is rebuilt from the
// records that still read.
package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"pacmaze/internal/storage/safefile"
)

// Store is the path of a database. Its methods may wait a second for a lock, so
// a screen calls them in the background. They are safe for concurrent use.
type Store string

// Change is one thing to save.
type Change struct{ record record }

func change[T filed | Result | json.RawMessage](key string, value T) Change {
	encoded, _ := json.Marshal(value) // These types always encode.
	return Change{record{key, time.Now().UnixNano(), encoded}}
}

// Load reads everything. It fails only for a database of a newer version.
func (s Store) Load() (loaded Snapshot, err error) {
	_, err = s.Update(func(stored Snapshot) []Change {
		loaded = stored
		return nil
	})
	return loaded, err
}

// Save stores a change for good, or says why it can't. The warning, if any, is for the player.
// It replaces what was saved before under its key, even if the clock has been set back since.
func (s Store) Save(c Change) (warning string, err error) { return s.SaveAll(c) }

// SaveAll is Save for several changes at once.
func (s Store) SaveAll(changes ...Change) (warning string, err error) {
	return s.Update(func(Snapshot) []Change { return changes })
}

// Update is Load and SaveAll in one reading of the database: it saves what decide makes
// of the content. Of a database of a newer version, decide is shown nothing.
func (s Store) Update(decide func(stored Snapshot) []Change) (warning string, err error) {
	waiting, files := s.waiting() // First, since a save moves them into the database.
	seen, err := inspect(string(s), waiting)
	if err != nil {
		decide(Snapshot{})
		return "", err
	}
	all := seen.found.merged(waiting)
	fresh := all.stamped(decide(Snapshot{seen.warning, all}))
	if len(fresh) == 0 {
		return seen.warning, nil
	}
	write := writeDatabase
	if seen.missing {
		write = createDatabase
	}
	if seen.usable && write(string(s), waiting.merged(fresh)) == nil {
		removeUnfinished(string(s))
		for _, file := range files {
			_ = os.Remove(file) // If it stays, it is only saved again.
		}
		return seen.warning, nil
	}
	for _, r := range fresh {
		if err := safefile.Store(filepath.Join(s.waitingRoom(), rand.Text()+waitingSuffix), r.encode()); err != nil {
			return seen.warning, fmt.Errorf("can't write in %s: %w", filepath.Dir(string(s)), errors.Unwrap(err))
		}
	}
	return seen.warning, nil
}

const (
	waitingSuffix   = ".record"
	mostRecordBytes = 16 << 20
)

// waitingRoom is the folder where changes wait, one to a file, while the database can't be written.
func (s Store) waitingRoom() string { return string(s) + ".waiting" }

func (s Store) waiting() (found records, files []string) {
	entries, _ := os.ReadDir(s.waitingRoom()) // Usually there is no such folder.
	for _, entry := range entries {
		file := filepath.Join(s.waitingRoom(), entry.Name())
		data, _ := safefile.Read(file, mostRecordBytes) // Another game may have just moved it.
		if r, intact := decodeRecord(data); intact && filepath.Ext(file) == waitingSuffix {
			found, files = append(found, r), append(files, file)
		}
	}
	return latest(found), files
}
