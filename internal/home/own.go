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
	"strings"

	"pacmaze/internal/pack"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// ErrTaken is wrapped by the error for a name that one of the player's levels has already.
var ErrTaken = errors.New("is in MY LEVELS already")

// vacant returns the place for a new file among the player's levels.
func (h Home) vacant(name string) (Location, error) {
	place := Location{Name: name, Path: filepath.Join(h.Levels(), name)}
	if strings.ContainsRune(name, filepath.Separator) || strings.TrimSpace(Stem(name)) == "" {
		return place, errors.New("a name can't be empty, or have a / in it")
	}
	if _, err := os.Lstat(place.Path); err == nil {
		return place, fmt.Errorf("%s %w", name, ErrTaken)
	}
	return place, nil
}

// FreeName returns a name or, if that is taken, the first free one with a number after its stem.
func (h Home) FreeName(name string) string {
	free := name
	for n := 2; ; n++ {
		if _, err := h.vacant(free); !errors.Is(err, ErrTaken) {
			return free
		}
		free = fmt.Sprint(Stem(name), "-", n, filepath.Ext(name))
	}
}

// Add puts a new file among the player's levels. It replaces nothing.
func (h Home) Add(name string, data []byte) (Location, error) {
	place, err := h.vacant(name)
	if err != nil {
		return place, err
	}
	return place, Store(place.Path, data)
}

// Copy adds a file to the player's levels as it is, even if it doesn't read.
func (h Home) Copy(from Location, name string) (Location, error) {
	data, err := ReadFile(from.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	return h.Add(name, data)
}

// Rename gives one of the player's levels another name. It replaces nothing.
func (h Home) Rename(own Location, name string) (Location, error) {
	if name == own.Name {
		return own, nil
	}
	place, err := h.vacant(name)
	// Where case doesn't count, a file is in the way of its own new spelling.
	if err != nil && (!strings.EqualFold(own.Name, name) || !SameFile(own.Path, place.Path)) {
		return place, err
	}
	return place, writeError(place.Path, os.Rename(own.Path, place.Path))
}

// Trash returns the folder of deleted levels. Each has a folder of its own, numbered in the order of deleting.
func (h Home) Trash() string { return filepath.Join(string(h), "trash") }

// Deleted lists the levels in the trash, the latest first.
func (h Home) Deleted() []Location {
	var deleted []Location
	folders, _ := os.ReadDir(h.Trash()) // No folder, nothing deleted.
	for _, folder := range folders {
		deleted = append(deleted, levelsIn(filepath.Join(h.Trash(), folder.Name()))...)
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
	if err == nil {
		if err = os.Remove(own.Path); err != nil {
			_ = h.Purge(kept) // At worst it is in both places.
			err = fmt.Errorf("can't delete %s: %w", own.Name, cause(err))
		}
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
	own, err := h.Copy(deleted, h.FreeName(deleted.Name))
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

// AsOwn returns a name and a file for the content among the player's levels:
// those that it came with if it is a whole file of ours, and else a .pac.
func (c Content) AsOwn(from Location) (name string, data []byte, err error) {
	name, extension := Stem(from.Path), string(c.Format)
	switch {
	case from.Path == "":
		name = from.Name
	case from.Number > 0:
		name += fmt.Sprint("-", from.Number)
	case c.Pack != nil:
		extension = pack.Extension
	}
	if c.Data != nil && extension != "" {
		return name + extension, c.Data, nil
	}
	data, err = c.Level.Marshal(levels.Pac)
	return name + string(levels.Pac), data, err
}
