package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"pacmaze/internal/text"
)

// inspection is what a look at the database's bytes found.
type inspection struct {
	usable  bool    // bbolt may open it, or create it.
	missing bool    // There is no file yet.
	found   records // The intact records.
	warning string  // For the player.
}

// inspect looks the database over, and rebuilds it if it is damaged. The
// records that wait outside it count among those that are kept.
func inspect(path string, waiting records) (inspection, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // A pipe would block.
		return inspection{warning: fmt.Sprintf("The scores can't be read: %s is not a regular file", path)}, nil
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return inspection{usable: true, missing: true}, nil
	} else if err != nil {
		return inspection{warning: fmt.Sprintf("The scores can't be read: %v", err)}, nil
	}
	defer file.Close()
	// Without the lock a save may be half done, which must not be taken for damage.
	locked := lock(file, syscall.LOCK_SH)
	data, err := readAll(file)
	if err != nil {
		return inspection{warning: fmt.Sprintf("The scores can't be read: %v", err)}, nil
	}
	found, sound := walkPages(data)
	if !sound || !locked {
		found = scavenge(data)
	}
	if err := found.checkVersion(path); err != nil {
		return inspection{}, err
	}
	if !locked || len(data) == 0 || sound {
		return inspection{usable: locked, found: found}, nil
	}
	if !lock(file, syscall.LOCK_EX) {
		return inspection{found: found}, nil
	}
	if replaced(file, path) { // Another game has just rebuilt it.
		return inspect(path, waiting)
	}
	found = found.merged(waiting)
	kept := text.Count(len(found.withPrefix(scorePrefix)), "score")
	aside, err := rebuild(path, found)
	if err != nil {
		return inspection{found: found, warning: fmt.Sprintf("The score database is damaged (%s still read) and can't be rebuilt: %v", kept, err)}, nil
	}
	warning := fmt.Sprintf("The score database was damaged: %s kept, and the old file set aside as %s", kept, filepath.Base(aside))
	return inspection{usable: true, found: found, warning: warning}, nil
}

// readAll is io.ReadAll with the room made beforehand.
func readAll(file *os.File) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(file)
	return data.Bytes(), err
}

// lock takes the same lock as bbolt. Closing the file gives it back.
func lock(file *os.File, how int) bool {
	for deadline := time.Now().Add(lockPatience); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if syscall.Flock(int(file.Fd()), how|syscall.LOCK_NB) == nil {
			return true
		}
	}
	return false
}

func replaced(file *os.File, path string) bool {
	opened, errOpened := file.Stat()
	current, errCurrent := os.Stat(path)
	return errOpened == nil && errCurrent == nil && !os.SameFile(opened, current)
}

// rebuild puts a new database with the given records in place of a damaged one.
// At no moment is there none, or another game would start an empty one.
func rebuild(path string, found records) (aside string, err error) {
	stamp := time.Now().Format("20060102-150405.000000")
	fresh, aside := path+newInfix+stamp, path+".damaged-"+stamp
	defer func() { _ = os.Remove(fresh) }() // It is gone already if all went well.
	if err := writeDatabase(fresh, found); err != nil {
		return "", err
	}
	if os.Link(path, aside) != nil { // Some file systems have no links.
		if err := os.Rename(path, aside); err != nil {
			return "", err
		}
	}
	return aside, os.Rename(fresh, path)
}
