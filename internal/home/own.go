package home

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/pack"
	"pacmaze/levels"
)

// ErrTaken is wrapped by the error for a name that one of the player's levels has already.
var ErrTaken = errors.New("is in MY LEVELS already")

// claim has put make a new file among the player's levels.
func (h Home) claim(name string, put func(path string) error) (Location, error) {
	place := Location{Name: name, Path: filepath.Join(h.Levels(), name)}
	if strings.ContainsRune(name, filepath.Separator) || strings.TrimSpace(Stem(name)) == "" {
		return place, errors.New("a name can't be empty, or have a / in it")
	}
	if err := MakeFolder(h.Levels()); err != nil {
		return place, writeError(place.Path, err)
	}
	err := put(place.Path)
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%s %w", name, ErrTaken)
	}
	return place, err
}

// FreeName returns a name or, if that is taken, the first free one with a number after its stem.
func (h Home) FreeName(name string) string {
	free := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(h.Levels(), free)); err != nil {
			return free
		}
		free = fmt.Sprint(Stem(name), "-", n, filepath.Ext(name))
	}
}

// Add puts a new file among the player's levels. It replaces nothing.
func (h Home) Add(name string, data []byte) (Location, error) {
	return h.claim(name, func(path string) error { return Create(path, data) })
}

// AddFree is Add under the FreeName, or under the next if another program is quicker.
func (h Home) AddFree(name string, data []byte) (Location, error) {
	for {
		if own, err := h.Add(h.FreeName(name), data); !errors.Is(err, ErrTaken) {
			return own, err
		}
	}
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
	return h.claim(name, func(path string) error {
		// Where case doesn't count, a file is in the way of its own new spelling.
		if strings.EqualFold(own.Name, name) && SameFile(own.Path, path) {
			return writeError(path, os.Rename(own.Path, path))
		}
		return writeError(path, renameToNew(own.Path, path))
	})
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
