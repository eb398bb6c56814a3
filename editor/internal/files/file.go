// Package files opens and saves the editor's maps, and keeps unsaved work for after a crash.
//
// A File is the place where a map is saved. It remembers a digest of what was last read or written there, so that
// Save can refuse to replace anything else. While a map has unsaved changes, a Backup keeps a copy of it in the
// data folder. If the editor ends without saving, that copy is a RecoveryFile, which is offered when the same path
// is next opened.
package files

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

// DefaultSize is the size of a new map. It fits the smallest window, and has a middle row and column to mirror across.
var DefaultSize = levels.Size{Width: 25, Height: 19}

// Opened is a map as it was read, or a blank one.
type Opened struct {
	File
	Level *levels.Level
	IsNew bool     // The map is blank, and was not read from anywhere.
	Notes []string // Sentences for the author.
}

// Blank returns a map of empty floor for the file: a puzzle for JSON and an arcade maze otherwise, as those
// formats assume.
func (f File) Blank(size levels.Size) Opened {
	mode := levels.Arcade
	if f.Format == levels.JSON {
		mode = levels.Puzzle
	}
	return Opened{File: f, Level: levels.New(size, mode), IsNew: true}
}

// Open reads the map that a name means, or default.pac for "". A built-in level is given a file in MY LEVELS to be
// saved to. An unknown name gives library.ErrNoLevel. It is slow for a large pack.
func Open(data home.Home, name string) (Opened, error) {
	if name == "" {
		return OpenCopy(data, "default")
	}
	location, err := library.Of(data).Locate(home.TypedPath(name))
	if err != nil {
		return Opened{}, err
	}
	return open(data, location)
}

// OpenCopy reads the player's copy of a built-in level, or else that level. Unlike Open, it ignores a file of that
// name in the current folder.
func OpenCopy(data home.Home, builtIn string) (Opened, error) {
	if own, found := library.Of(data).OwnLevel(builtIn); found {
		return open(data, own)
	}
	return open(data, library.Location{Name: builtIn})
}

func open(data home.Home, location library.Location) (Opened, error) {
	file := Named(data, location.Name)
	if location.Path != "" {
		file = at(data, location.Path, location.Number)
		if err := file.regular(); err != nil {
			return Opened{}, err
		}
	}
	read, err := location.Read()
	if err != nil {
		return Opened{}, err
	}
	notes := Notes(read.File)
	if read.Pack != nil {
		if len(read.Pack.Levels) > 1 {
			notes = append(notes, fmt.Sprintf("This is the pack's first level. :r %s opens the next.", location.Level(2).Name))
		}
		file = at(data, location.Path, 1)
		read.Level = read.Pack.Levels[0]
	}
	if file.location.Number > 0 {
		file.lastDigest = levelDigest(read.Level)
	} else if location.Path != "" {
		file.lastDigest = digest(read.Data)
	}
	if _, named := levels.FormatOf(location.Path); !named {
		file.Format = cmp.Or(read.Format, file.Format)
	}
	file.Foreign = read.Foreign
	builtIn, found := levels.BuiltIn(file.Stem())
	if found && file.location.Number == 0 && file.IsOwn() && !builtIn.Equal(read.Level.WithoutSolution()) {
		notes = append(notes, fmt.Sprintf("This is your copy of %s. :original brings back the built-in map.", file.Stem()))
	}
	return Opened{File: file, Level: read.Level, Notes: notes}, nil
}

// Notes returns sentences that tell the author of a file's foreign format and its warnings.
func Notes(read levels.File) (notes []string) {
	if read.Foreign != "" {
		notes = append(notes, "Read as "+read.Foreign+".")
	}
	if len(read.Warnings) > 0 { // No full stop is added, since a warning may end in a command to copy.
		notes = append(notes, "Warning: "+strings.Join(read.Warnings, ". Warning: "))
	}
	return notes
}

// Names returns the completions of a map's name: the player's and the built-in levels or, once a folder has been
// typed, the maps and folders in it.
func Names(data home.Home, typed string) []string {
	if strings.ContainsRune(typed, filepath.Separator) {
		return slices.DeleteFunc(home.Completions(typed), func(path string) bool {
			return !strings.HasSuffix(path, "/") && !isMapName(path)
		})
	}
	var names []string
	for _, own := range library.Of(data).OwnLevels() {
		names = append(names, own.Name)
	}
	for _, builtIn := range levels.BuiltInNames() {
		if !slices.Contains(names, builtIn+string(levels.Pac)) {
			names = append(names, builtIn)
		}
	}
	return names
}
