package home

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

	"pacmaze/internal/text"
)

// Trash returns the folder of deleted levels. Each has a folder of its own, numbered in the order of deleting.
func (h Home) Trash() string { return filepath.Join(string(h), "trash") }

// Deleted lists the levels in the trash, the latest first.
func (h Home) Deleted() []Location {
	var deleted []Location
	folders, _ := os.ReadDir(h.Trash()) // No folder, nothing deleted.
	for _, folder := range folders {
		deleted = append(deleted, LevelsIn(filepath.Join(h.Trash(), folder.Name()))...)
	}
	slices.SortStableFunc(deleted, func(a, b Location) int { return cmp.Compare(b.trashNumber(), a.trashNumber()) })
	return deleted
}

func (l Location) trashNumber() int {
	number, _ := strconv.Atoi(filepath.Base(filepath.Dir(l.Path)))
	return number
}

// Delete moves one of the player's levels to the trash.
func (h Home) Delete(own Location) (Location, error) {
	data, err := ReadFile(own.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	kept, err := h.Discard(own.Name, data)
	if err != nil {
		return kept, err
	}
	// The file itself takes the copy's place where it can, since another program may have just replaced it.
	if info, err := os.Lstat(own.Path); err == nil && info.Mode().IsRegular() && os.Rename(own.Path, kept.Path) == nil {
		return kept, nil
	}
	if err = os.Remove(own.Path); err != nil {
		_ = h.Purge(kept) // At worst it is in both places.
		err = fmt.Errorf("can't delete %s: %w", own.Name, cause(err))
	}
	return kept, err
}

// Discard puts a file's content in the trash.
func (h Home) Discard(name string, data []byte) (Location, error) {
	number := 1
	if deleted := h.Deleted(); len(deleted) > 0 {
		number += deleted[0].trashNumber()
	}
	for err := MakeFolder(h.Trash()); err == nil || errors.Is(err, fs.ErrExist); number++ {
		folder := filepath.Join(h.Trash(), strconv.Itoa(number))
		if err = os.Mkdir(folder, 0o700); err == nil {
			kept := Location{Name: name, Path: filepath.Join(folder, name)}
			return kept, WriteFile(kept.Path, data)
		}
	}
	return Location{}, fmt.Errorf("can't make a folder in %s", text.Quote(h.Trash()))
}

// Restore brings a level back from the trash, under a free name.
func (h Home) Restore(deleted Location) (Location, error) {
	data, err := ReadFile(deleted.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	own, err := h.AddFree(deleted.Name, data)
	if err != nil {
		return own, err
	}
	return own, h.Purge(deleted)
}

// Purge removes a level from the trash for good.
func (h Home) Purge(deleted Location) error {
	err := os.Remove(deleted.Path)
	_ = os.Remove(filepath.Dir(deleted.Path)) // Only if it is empty.
	return err
}
