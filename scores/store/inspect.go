package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
)

// fileState is the condition of the database's file.
type fileState uint8

const (
	unavailable fileState = iota // It can't be read, or another program has it locked.
	missing
	damaged
	sound // Only then may bbolt open it.
)

// inspection is what a read of the database's file found. The Snapshot includes the records in the waiting folder.
type inspection struct {
	Snapshot
	state fileState

	waiting      records
	waitingFiles []string
}

// inspect reads the database without bbolt, and changes nothing. It fails only for a database of a newer version.
func (s Store) inspect() (seen inspection, err error) {
	seen.waiting, seen.waitingFiles = s.waiting() // These come first, because an update moves them into the database.
	found, state, err := readDatabase(string(s))
	if err != nil {
		seen.Warning, seen.Partial = fmt.Sprintf("The scores can't be read: %v", err), true
	} else if err := found.checkVersion(string(s)); err != nil {
		return inspection{Snapshot: Snapshot{Partial: true}}, err
	}
	seen.state, seen.records = state, found.merged(seen.waiting)
	return seen, nil
}

// readDatabase returns the intact records in a database's file.
func readDatabase(path string) (records, fileState, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // A pipe would block.
		return nil, unavailable, fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, missing, nil
	} else if err != nil {
		return nil, unavailable, err
	}
	defer file.Close()
	lockErr := flock(file, syscall.LOCK_SH, lockPatience) // bbolt holds this lock while it writes.
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, unavailable, err
	} else if lockErr != nil { // A write may be half done, which must not be taken for damage.
		return scavenge(data), unavailable, nil
	}
	if found, isSound := walkPages(data); isSound || len(data) == 0 {
		return found, sound, nil
	}
	return scavenge(data), damaged, nil
}

// repair rebuilds a damaged database and sets the warning that says how that went. If lockErr is set, it only warns.
func (seen *inspection) repair(path string, lockErr error) {
	kept := text.Count(len(seen.records.withPrefix(ScorePrefix)), "score")
	aside, err := "", lockErr
	if err == nil {
		aside, err = rebuild(path, seen.records)
	}
	if err != nil {
		seen.Warning = fmt.Sprintf("The score database is damaged (%s still read) and can't be rebuilt: %v", kept, err)
		return
	}
	seen.state = sound
	seen.Warning = fmt.Sprintf("The score database was damaged: %s kept, and the old file set aside as %s", kept, filepath.Base(aside))
}

// rebuild copies a damaged database aside, and puts a new one with the given records in its place.
func rebuild(path string, found records) (aside string, err error) {
	aside = path + ".damaged-" + time.Now().Format("20060102-150405.000000")
	data, err := os.ReadFile(path)
	if err == nil {
		err = safefile.Create(aside, data)
	}
	if err != nil {
		return "", err
	}
	if err := replaceDatabase(path, found); err != nil {
		return "", errors.Join(err, os.Remove(aside)) // The damaged file is still in place.
	}
	return aside, nil
}
