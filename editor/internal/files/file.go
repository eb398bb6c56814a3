// Package files opens and saves the editor's maps, notices when somebody else
// has changed one, and keeps unsaved work for after a crash.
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
	Format  levels.Format
	Foreign string // What the file is, for as long as it is another game's.

	location library.Location // Its path is absolute.
	data     home.Home
	seen     []byte // The digest of what was last read or written there, or nothing if there was no file.
	wrote    bool   // And that was this editor's own save.
	lossy    bool   // The last save could not keep everything, as the author was told.
}

// Named returns the file that a name means when saving. A bare name is one of
// the player's levels, and a .pac unless it says otherwise.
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

// Fresh returns the file for a name that Open found nothing for. With an
// extension it is a path, as in a shell, unless one of the player's levels of
// that name was left unsaved.
func Fresh(data home.Home, name string) File {
	named := Named(data, name)
	if isMapName(name) && !named.HasWork() {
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

// IsOwn reports whether the file is among the player's levels.
func (f File) IsOwn() bool { return filepath.Dir(f.location.Path) == absolute(f.data.Levels()) }

// Same reports whether both are one place, by whatever way.
func (f File) Same(other File) bool {
	return f.location.Number == other.location.Number && safefile.SameFile(f.location.Path, other.location.Path)
}

// Usable says why nothing can be saved there, as far as that shows without trying.
func (f File) Usable() error {
	if isPackName(f.location.Path) && f.location.Number == 0 && len(f.seen) == 0 {
		return fmt.Errorf("%s names a whole pack: %s is its first level, and MY LEVELS builds packs", f.Name(), filepath.Base(f.location.Level(1).Name))
	}
	return f.regular()
}

// regular refuses a pipe or a device, on which the editor could wait for ever.
func (f File) regular() error {
	if info, err := os.Stat(f.location.Path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", f.location.Path)
	}
	return nil
}
