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
	"strings"

	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// ErrTaken is wrapped by the error for a name that one of the player's levels has already.
var ErrTaken = errors.New("is in MY LEVELS already")

// createLevel calls write to create the file name in MY LEVELS. It fails with ErrTaken if that exists.
func (lib Library) createLevel(name string, write func(path string) error) (Location, error) {
	place := Location{Name: name, Path: filepath.Join(lib.Folder(), name)}
	if strings.ContainsRune(name, filepath.Separator) || strings.TrimSpace(Stem(name)) == "" {
		return place, errors.New("a name can't be empty, or have a / in it")
	}
	if err := safefile.MakeFolder(lib.Folder()); err != nil {
		return place, safefile.WriteError(place.Path, err)
	}
	err := write(place.Path)
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%s %w", name, ErrTaken)
	}
	return place, err
}

// FreeName returns a name or, if that is taken, the first free one with a number after its stem.
func (lib Library) FreeName(name string) string {
	free := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(lib.Folder(), free)); err != nil {
			return free
		}
		free = fmt.Sprint(Stem(name), "-", n, filepath.Ext(name))
	}
}

// Add puts a new file among the player's levels. It replaces nothing.
func (lib Library) Add(name string, data []byte) (Location, error) {
	return lib.createLevel(name, func(path string) error { return safefile.Create(path, data) })
}

// AddFree is Add under the FreeName. If another program takes that name first, it tries the next.
func (lib Library) AddFree(name string, data []byte) (Location, error) {
	for {
		if own, err := lib.Add(lib.FreeName(name), data); !errors.Is(err, ErrTaken) {
			return own, err
		}
	}
}

// Copy adds a file to the player's levels as it is, even if it doesn't read.
func (lib Library) Copy(from Location, name string) (Location, error) {
	data, err := safefile.Read(from.Path, math.MaxInt64)
	if err != nil {
		return Location{}, err
	}
	return lib.Add(name, data)
}

// Rename gives one of the player's levels another name. It replaces nothing.
func (lib Library) Rename(own Location, name string) (Location, error) {
	if name == own.Name {
		return own, nil
	}
	return lib.createLevel(name, func(path string) error {
		// On a file system that ignores case, a change of case alone would find the name taken by the file itself.
		if strings.EqualFold(own.Name, name) && safefile.SameFile(own.Path, path) {
			return safefile.WriteError(path, os.Rename(own.Path, path))
		}
		return safefile.WriteError(path, safefile.RenameToNew(own.Path, path))
	})
}

// AsOwn returns the file name and the bytes with which the content goes into MY LEVELS. A whole file in one of our
// formats is copied as it is. Anything else becomes a .pac.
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
