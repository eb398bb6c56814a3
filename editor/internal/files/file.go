// Package files opens and saves the editor's maps, and keeps unsaved work for after a crash.
//
// A File is the place where a map is saved. It remembers a digest of what was last read or written there, so that
// Save can refuse to replace anything else. While a map has unsaved changes, a Backup keeps a copy of it in the
// data folder. If the editor ends without saving, that copy is a RecoveryFile, which is offered when the same path
// is next opened.
package files

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// File is the place where a map is saved: a file, which need not exist yet, or one level of a pack.
type File struct {
	Format      levels.Format
	Foreign     string // Describes the file's format if that is another game's. Saving clears it.
	PackProblem error  // Why the pack, as last saved, can't be played.

	location   library.Location // Its path is absolute.
	data       home.Home
	lastDigest []byte // Of what was last read or written here. Empty if there was no file.
	savedHere  bool   // This editor has saved here.
	lossy      bool   // The last save could not store everything, and the author has agreed to that.
}

// Named returns the file that a name means when saving. A name with no folder is in MY LEVELS, and gets .pac
// unless it has a map's extension.
func Named(data home.Home, name string) File {
	name = home.TypedPath(name)
	if location, _ := library.Of(data).Locate(name); location.Number > 0 {
		return at(data, location.Path, location.Number)
	}
	if !strings.ContainsRune(name, filepath.Separator) {
		if !isMapName(name) {
			name += string(levels.Pac)
		}
		name = filepath.Join(data.Levels(), name)
	}
	return at(data, name, 0)
}

// Fresh returns the file for a new map, when Open has found nothing under a name. A name with an extension is
// relative to the current folder, as in a shell, unless MY LEVELS has unsaved work under that name.
func Fresh(data home.Home, name string) File {
	named := Named(data, name)
	if _, hasWork := named.RecoveryFile(); isMapName(name) && !hasWork {
		return at(data, home.TypedPath(name), 0)
	}
	return named
}

func isMapName(name string) bool {
	_, isLevel := levels.FormatOf(name)
	return isLevel || isPackName(name)
}

func isPackName(name string) bool { return strings.EqualFold(filepath.Ext(name), pack.Extension) }

func at(data home.Home, path string, number int) File {
	format, known := levels.FormatOf(path)
	if !known || number > 0 {
		format = levels.Pac
	}
	location := library.Location{Name: absolute(path), Path: absolute(path)}
	if number > 0 {
		location = location.Level(number)
	}
	return File{Format: format, location: location, data: data}
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// Path returns the file's whole name, with the level's number if it is in a pack.
func (f File) Path() string { return f.location.Name }

// Name is Path without its folder.
func (f File) Name() string { return filepath.Base(f.Path()) }

// Stem returns the file's name without its folder and its extension.
func (f File) Stem() string { return library.Stem(f.location.Path) }

// IsOwn reports whether the file is in MY LEVELS.
func (f File) IsOwn() bool { return filepath.Dir(f.location.Path) == absolute(f.data.Levels()) }

// Same reports whether both are the same file, or the same level of the same pack, even through links.
func (f File) Same(other File) bool {
	return f.location.Number == other.location.Number && safefile.SameFile(f.location.Path, other.location.Path)
}

// Usable returns an error if the name can never be saved to: it is a whole pack, or not a regular file.
func (f File) Usable() error {
	if isPackName(f.location.Path) && f.location.Number == 0 && len(f.lastDigest) == 0 {
		first := filepath.Base(f.location.Level(1).Name)
		return fmt.Errorf("%s names a whole pack: %s is its first level, and MY LEVELS builds packs", f.Name(), first)
	}
	return f.regular()
}

// regular returns an error for a pipe or a device, which could block the editor for ever.
func (f File) regular() error {
	if info, err := os.Stat(f.location.Path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", f.location.Path)
	}
	return nil
}
