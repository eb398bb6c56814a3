package library

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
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
