// Package scores keeps the high scores, the puzzle progress and the options in
// a bbolt database that several games share. It is made to lose nothing: a
// locked database is written to later, and a damaged one is rebuilt from the
// records that still read.
package scores

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"pacmaze/internal/home"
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
func (s Store) Load() (Snapshot, error) {
	waiting, _ := s.waiting() // First, since a save moves them into the database.
	seen, err := inspect(string(s), waiting)
	if err != nil {
		return Snapshot{}, err
	}
	all := records{}
	if !seen.usable || seen.empty || readDatabase(string(s), all) != nil {
		all = seen.found
	}
	all.addAll(waiting)
	return Snapshot{Warning: seen.warning, records: all}, nil
}

// Save stores a change for good, or says why it can't. The warning, if any, is for the player.
// It replaces what was saved before under its key, even if the clock has been set back since.
func (s Store) Save(c Change) (warning string, err error) { return s.SaveAll(c) }

// SaveAll is Save for several changes at once.
func (s Store) SaveAll(changes ...Change) (warning string, err error) {
	fresh, files := s.waiting()
	seen, err := inspect(string(s), fresh)
	if err != nil {
		return "", err
	}
	for _, c := range changes {
		r := c.record
		r.Written = max(r.Written, seen.found[r.Key].Written+1, fresh[r.Key].Written+1)
		fresh.add(r)
	}
	write := writeDatabase
	if seen.missing {
		write = createDatabase
	}
	if seen.usable && write(string(s), fresh) == nil {
		removeUnfinished(string(s))
		for _, file := range files {
			_ = os.Remove(file) // If it stays, it is only saved again.
		}
		return seen.warning, nil
	}
	for _, c := range changes {
		if err := home.Store(filepath.Join(s.waitingRoom(), rand.Text()+waitingSuffix), fresh[c.record.Key].encode()); err != nil {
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
	found = records{}
	entries, _ := os.ReadDir(s.waitingRoom()) // Usually there is no such folder.
	for _, entry := range entries {
		file := filepath.Join(s.waitingRoom(), entry.Name())
		data, _ := home.ReadFile(file, mostRecordBytes) // Another game may have just moved it.
		if r, intact := decodeRecord(data); intact && filepath.Ext(file) == waitingSuffix {
			found.add(r)
			files = append(files, file)
		}
	}
	return found, files
}
