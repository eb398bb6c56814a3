package files

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/levels"
)

// Opened is a map as it was read, or a blank one.
type Opened struct {
	File
	Level *levels.Level
	Notes []string // Sentences for the author.
}

// Blank returns bare floor for the file, in the mode that its format has by default.
func (f File) Blank(size levels.Size) Opened {
	if f.Format == levels.JSON {
		return Opened{File: f, Level: levels.New(size, levels.Puzzle)}
	}
	return Opened{File: f, Level: levels.New(size, levels.Arcade)}
}

// Open reads the map that a name means, or default.pac for "". A built-in level
// gets the file of the player's copy. An unknown name gives library.ErrNoLevel.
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

// OpenCopy reads the player's copy of a built-in level, or else that level. Unlike
// Open, it passes over a file of that name in the current folder.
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
		file.seen = file.onDisk() // First, so that a change meanwhile is one that was not seen.
	}
	read, err := location.Open()
	if errors.Is(err, library.ErrPack) {
		opened, err := open(data, location.Level(1))
		opened.Notes = append(opened.Notes, fmt.Sprintf("This is the pack's first level. :r %s opens the next.", location.Level(2).Name))
		return opened, err
	} else if err != nil {
		return Opened{}, err
	}
	if _, named := levels.FormatOf(location.Path); !named {
		file.Format = cmp.Or(read.Format, file.Format)
	}
	file.Foreign = read.Foreign
	opened := Opened{File: file, Level: read.Level, Notes: Notes(read.File)}
	if builtIn, found := levels.BuiltIn(file.Stem()); found && location.Number == 0 && file.IsOwn() && !builtIn.Equal(read.Level.WithoutSolution()) {
		opened.Notes = append(opened.Notes, fmt.Sprintf("This is your copy of %s. :original brings back the built-in map.", file.Stem()))
	}
	return opened, nil
}

// Notes puts what reading showed of a file into sentences.
func Notes(read levels.File) (notes []string) {
	if read.Foreign != "" {
		notes = append(notes, "Read as "+read.Foreign+".")
	}
	if len(read.Warnings) > 0 { // With no full stop, since the last may end in a command.
		notes = append(notes, "Warning: "+strings.Join(read.Warnings, ". Warning: "))
	}
	return notes
}

// Names lists the levels or, once a folder has been typed, the maps and folders in it.
func Names(data home.Home, typed string) []string {
	if strings.ContainsRune(typed, filepath.Separator) {
		return slices.DeleteFunc(home.Completions(typed), func(path string) bool { return !strings.HasSuffix(path, "/") && !isMapName(path) })
	}
	var names []string
	for _, own := range library.Of(data).OwnLevels() {
		names = append(names, own.Name)
	}
	names = append(names, Unsaved(data)...)
	for _, builtIn := range levels.BuiltInNames() {
		if !slices.Contains(names, builtIn+string(levels.Pac)) {
			names = append(names, builtIn)
		}
	}
	return names
}
