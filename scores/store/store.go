// Package store is a key-value store in a bbolt database that several running games share. Values are
// JSON, and package scores says what they mean. It is the only user of bbolt, and is made to lose nothing:
//
//   - [Store.Update] holds a lock file from its read to its write, so no other game's change comes between them.
//   - If the database can't be written, changes wait in a folder beside it. Reads include them,
//     and the next update that succeeds moves them in.
//   - Each record carries its key and a checksum. A read checks the whole file before bbolt sees it,
//     and a damaged database is set aside and rebuilt from the records that are intact.
package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"pacmaze/internal/storage/safefile"
)

// ScorePrefix starts the keys that the warning about a damaged database counts as scores.
const ScorePrefix = "score/"

// Store is the path of a database. Its methods may wait seconds for a lock, so
// a screen calls them in the background. They are safe for concurrent use.
type Store string

// Change is a new value for a key.
type Change struct{ record record }

// Put returns the change that stores a value, which must be one that encoding/json can always encode.
func Put[T any](key string, value T) Change {
	encoded, _ := json.Marshal(value)
	return Change{record{key, time.Now().UnixNano(), encoded}}
}

// Key returns the key that is changed.
func (c Change) Key() string { return c.record.Key }

// Load reads everything. It fails only for a database of a newer version.
func (s Store) Load() (Snapshot, error) {
	seen, err := s.inspect()
	if err == nil && seen.state == damaged { // Rebuilding it needs the lock that Update takes.
		err = s.Update(func(stored Snapshot) []Change {
			seen.Snapshot = stored
			return nil
		})
	}
	return seen.Snapshot, err
}

// Update reads everything, calls decide with it, and saves the changes that decide returns. A change replaces the value
// that decide saw, even if the clock has been set back. If the database is of a newer version, decide gets an empty
// snapshot, and nothing is saved.
func (s Store) Update(decide func(stored Snapshot) []Change) error {
	unlock, lockErr := s.lockForUpdate()
	defer unlock()
	seen, err := s.inspect()
	if err != nil {
		decide(seen.Snapshot)
		return err
	}
	if seen.state == damaged {
		seen.repair(string(s), lockErr)
	}
	fresh := seen.records.stamped(decide(seen.Snapshot))
	if len(fresh) == 0 {
		return nil
	}
	write := writeDatabase
	if seen.state == missing {
		write = replaceDatabase
	}
	if lockErr == nil && (seen.state == sound || seen.state == missing) && write(string(s), seen.waiting.merged(fresh)) == nil {
		for _, file := range seen.waitingFiles {
			_ = os.Remove(file) // If it stays, it is only saved again.
		}
		return nil
	}
	for _, r := range fresh {
		if err := safefile.Store(filepath.Join(s.waitingFolder(), rand.Text()+waitingSuffix), r.encode()); err != nil {
			return fmt.Errorf("can't write in %s: %w", filepath.Dir(string(s)), errors.Unwrap(err))
		}
	}
	return nil
}

// lockForUpdate keeps other games from updating until unlock is called, which is safe after an error too.
// The database's own lock won't do: the file may be missing or get replaced, and bbolt must be able to take that lock.
func (s Store) lockForUpdate() (unlock func(), err error) {
	const patience = 2 * time.Second // Long enough for several other games that are ahead in the queue.
	if err := safefile.MakeFolder(filepath.Dir(string(s))); err != nil {
		return func() {}, err
	}
	file, err := os.OpenFile(string(s)+".lock", os.O_RDWR|os.O_CREATE, 0o644) // NFS locks only what is open for writing.
	if err != nil {
		return func() {}, err
	}
	return func() { file.Close() }, flock(file, syscall.LOCK_EX, patience)
}

// flock waits for a lock on a file, which closing the file releases.
func flock(file *os.File, how int, patience time.Duration) error {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if err := syscall.Flock(int(file.Fd()), how|syscall.LOCK_NB); !errors.Is(err, syscall.EWOULDBLOCK) {
			return err
		}
	}
	return errors.New("another program has it locked")
}

const (
	waitingSuffix   = ".record"
	mostRecordBytes = 16 << 20
)

// waitingFolder is where changes wait, one to a file, while the database can't be written.
func (s Store) waitingFolder() string { return string(s) + ".waiting" }

// waiting returns the intact records in the waiting folder, and their files.
func (s Store) waiting() (found records, files []string) {
	entries, _ := os.ReadDir(s.waitingFolder()) // Usually there is no such folder.
	for _, entry := range entries {
		file := filepath.Join(s.waitingFolder(), entry.Name())
		data, _ := safefile.Read(file, mostRecordBytes) // Another game may have just moved it.
		if r, intact := decodeRecord(data); intact && filepath.Ext(file) == waitingSuffix {
			found, files = append(found, r), append(files, file)
		}
	}
	return latest(found), files
}
