// Package library finds, reads, adds and deletes the levels and packs that a player can name.
//
// A Library turns a name into a Location: a file, one of the player's own levels (MY LEVELS), a
// built-in level, or one level of a pack. Reading a Location gives its Content, whose format is told
// by the bytes and not by the extension: our own two formats first, then a pack (package pack), and
// last another game's maze (package importer). Adding or renaming a level never replaces another, and
// deleting one moves it to the trash.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/library/filetype"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Library is the levels in a player's data folder, together with the built-in ones.
type Library struct{ home home.Home }

// Of returns the library of a data folder.
func Of(data home.Home) Library { return Library{data} }

// Folder returns the folder of MY LEVELS.
func (lib Library) Folder() string { return lib.home.Levels() }

// Location is where a level or a pack comes from.
type Location struct {
	Name   string // For messages and lists.
	Path   string // Empty for a built-in level.
	Number int    // Of a level in the pack at Path, from 1. Without one, the whole file is meant.
}

// ErrNoLevel is wrapped by the error for a name that matches nothing.
var ErrNoLevel = errors.New("no such file or level")

// Locate finds what a player means by a name: a file, one of their own levels,
// or a built-in one, in that order. The last two may go without their extension.
// PACK#3 is a pack's third level.
func (lib Library) Locate(name string) (Location, error) {
	location, err := lib.locateFile(name)
	if i := strings.LastIndexByte(name, '#'); err != nil && i > 0 {
		number, errNumber := strconv.Atoi(name[i+1:])
		if whole, errWhole := lib.locateFile(name[:i]); errNumber == nil && number > 0 && errWhole == nil && whole.isPack() {
			return whole.Level(number), nil
		}
	}
	return location, err
}

// Level returns the location of one level of a pack.
func (l Location) Level(number int) Location {
	return Location{Name: fmt.Sprint(l.Name, "#", number), Path: l.Path, Number: number}
}

func (lib Library) locateFile(name string) (Location, error) {
	info, err := os.Stat(name)
	if err == nil && !info.IsDir() {
		return Location{Name: name, Path: name}, nil
	}
	if filepath.Base(name) == name {
		if own, found := lib.OwnLevel(name); found {
			return own, nil
		}
		if builtIn := strings.TrimSuffix(name, string(levels.Pac)); slices.Contains(levels.BuiltInNames(), builtIn) {
			return Location{Name: builtIn}, nil
		}
	}
	if filetype.Of([]byte(name)) == filetype.RunCode && filepath.Ext(name) == "" {
		return Location{}, fmt.Errorf("%s: %w", text.Excerpt(name), filetype.RunCode.Misplaced("a level or a pack"))
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return Location{Name: name, Path: name}, nil // Loading it will say what is wrong.
	}
	return Location{}, fmt.Errorf("%s: %w (\"pacmaze levels\" lists the names)", name, ErrNoLevel)
}

// OwnLevel finds one of the player's levels by its name, with or without the extension.
func (lib Library) OwnLevel(name string) (Location, bool) {
	found := matchingLevels(lib.Folder(), func(file string) bool { return file == name || Stem(file) == name })
	if len(found) == 0 {
		return Location{}, false
	}
	return found[0], true
}

// Stem returns a file's name without its folder and its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// extensionRank orders files that have the same stem. A name with no extension means the one of the lowest rank.
// It is -1 for a file that is neither a level nor a pack.
func extensionRank(name string) int {
	extensions := []string{string(levels.Pac), string(levels.JSON), pack.Extension}
	return slices.Index(extensions, strings.ToLower(filepath.Ext(name)))
}

// BuiltIn lists the levels that are part of the program.
func BuiltIn() (locations []Location) {
	for _, name := range levels.BuiltInNames() {
		locations = append(locations, Location{Name: name})
	}
	return locations
}

// OwnLevels lists the player's levels and packs by name.
func (lib Library) OwnLevels() []Location { return LevelsIn(lib.Folder()) }

// LevelsIn lists the levels and packs in a folder by name.
func LevelsIn(folder string) []Location {
	return matchingLevels(folder, func(string) bool { return true })
}

func matchingLevels(folder string, matches func(file string) bool) []Location {
	entries, _ := os.ReadDir(folder) // No folder, no levels.
	var own []Location
	for _, entry := range entries {
		if !matches(entry.Name()) || extensionRank(entry.Name()) < 0 {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() { // Reading a pipe would block.
			own = append(own, Location{Name: entry.Name(), Path: path})
		}
	}
	slices.SortStableFunc(own, func(a, b Location) int {
		return cmp.Or(strings.Compare(Stem(a.Name), Stem(b.Name)), extensionRank(a.Name)-extensionRank(b.Name))
	})
	return own
}
