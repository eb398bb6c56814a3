package files

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/levels"
)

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
