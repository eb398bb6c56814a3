package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
)

// Trash returns the folder of deleted levels. Each has a folder of its own, numbered in the order of deleting.
func (lib Library) Trash() string { return lib.home.Trash() }

// Deleted lists the levels in the trash, the latest first.
func (lib Library) Deleted() []Location {
	var deleted []Location
	folders, _ := os.ReadDir(lib.Trash()) // No folder, nothing deleted.
	for _, folder := range folders {
		deleted = append(deleted, LevelsIn(filepath.Join(lib.Trash(), folder.Name()))...)
	}
	slices.SortStableFunc(deleted, func(a, b Location) int { return cmp.Compare(b.trashNumber(), a.trashNumber()) })
	return deleted
}

func (l Location) trashNumber() int {
	number, _ := strconv.Atoi(filepath.Base(filepath.Dir(l.Path)))
	return number
}

// Delete moves one of the player's levels to the trash.
func (lib Library) Delete(own Location) (Location, error) {
	data, err := safefile.Read(own.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	kept, err := lib.Discard(own.Name, data)
	if err != nil {
		return kept, err
	}
	// Another program may have replaced the file since it was copied, so move the file itself over the copy if
	// possible.
	if info, err := os.Lstat(own.Path); err == nil && info.Mode().IsRegular() && os.Rename(own.Path, kept.Path) == nil {
		return kept, nil
	}
	if err = os.Remove(own.Path); err != nil {
		_ = lib.Purge(kept) // If this fails too, the level is in both places.
		err = fmt.Errorf("can't delete %s: %w", own.Name, safefile.Cause(err))
	}
	return kept, err
}

// Discard puts a file's content in the trash.
func (lib Library) Discard(name string, data []byte) (Location, error) {
	number := 1
	if deleted := lib.Deleted(); len(deleted) > 0 {
		number += deleted[0].trashNumber()
	}
	for err := safefile.MakeFolder(lib.Trash()); err == nil || errors.Is(err, fs.ErrExist); number++ {
		folder := filepath.Join(lib.Trash(), strconv.Itoa(number))
		if err = os.Mkdir(folder, 0o700); err == nil {
			kept := Location{Name: name, Path: filepath.Join(folder, name)}
			return kept, safefile.Write(kept.Path, data)
		}
	}
	return Location{}, fmt.Errorf("can't make a folder in %s", text.Quote(lib.Trash()))
}

// Restore brings a level back from the trash, under a free name.
func (lib Library) Restore(deleted Location) (Location, error) {
	data, err := safefile.Read(deleted.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	own, err := lib.AddFree(deleted.Name, data)
	if err != nil {
		return own, err
	}
	return own, lib.Purge(deleted)
}

// Purge removes a level from the trash for good.
func (lib Library) Purge(deleted Location) error {
	err := os.Remove(deleted.Path)
	_ = os.Remove(filepath.Dir(deleted.Path)) // Only if it is empty.
	return err
}
