package files

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/home"
	"pacmaze/levels"
)

// Opened is a map as it was read, or a blank one.
type Opened struct {
	File
	Level    *levels.Level
	Warnings []string // Sentences for the author.
}

// Blank returns bare floor for the file, in the mode that its format has by default.
func (f File) Blank(size levels.Size) Opened {
	if f.Format == levels.JSON {
		return Opened{File: f, Level: levels.New(size, levels.Puzzle)}
	}
	return Opened{File: f, Level: levels.New(size, levels.Arcade)}
}

// Open reads the map that a name means, or default.pac for "". A built-in level
// gets the file of the player's copy. An unknown name gives home.ErrNoLevel.
func Open(data home.Home, name string) (Opened, error) {
	if name == "" {
		return OpenCopy(data, "default")
	}
	source, err := data.Locate(expandTilde(name))
	if err != nil {
		return Opened{}, err
	}
	return open(data, source)
}

// OpenCopy reads the player's copy of a built-in level, or else that level. Unlike
// Open, it passes over a file of that name in the current folder.
func OpenCopy(data home.Home, builtIn string) (Opened, error) {
	if own, found := data.OwnLevel(builtIn); found {
		return open(data, own)
	}
	return open(data, home.Source{Name: builtIn})
}

func open(data home.Home, source home.Source) (Opened, error) {
	opened := Opened{File: Named(data, source.Name)}
	if source.Path != "" {
		opened.File = at(data, source.Path)
		if err := opened.regular(); err != nil {
			return Opened{}, err
		}
		content, _ := read(source.Path) // Load says what is wrong with it.
		opened.seen = digest(content)
		if _, known := levels.FormatOf(source.Path); !known && bytes.HasPrefix(bytes.TrimSpace(content), []byte("{")) {
			opened.Format = levels.JSON
		}
	}
	var err error
	if opened.Level, err = source.Load(); err != nil {
		return Opened{}, err
	}
	if builtIn, found := levels.BuiltIn(opened.Stem()); found && opened.IsOwn() && !builtIn.Equal(opened.Level) {
		opened.Warnings = append(opened.Warnings, fmt.Sprintf("This is your copy of %s. :original brings back the built-in map.", opened.Stem()))
	}
	return opened, nil
}

// Stem returns the file's name without its folder and its extension.
func (f File) Stem() string { return strings.TrimSuffix(f.Name(), filepath.Ext(f.Name())) }

// Names lists the levels or, once a folder has been typed, the maps and folders in it.
func Names(data home.Home, typed string) []string {
	var names []string
	folder, _ := filepath.Split(typed)
	if folder == "" {
		for _, own := range data.OwnLevels() {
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
	entries, _ := os.ReadDir(Named(data, folder).Path) // No folder, no offers.
	for _, entry := range entries {
		if _, isMap := levels.FormatOf(entry.Name()); entry.IsDir() {
			names = append(names, folder+entry.Name()+"/")
		} else if isMap {
			names = append(names, folder+entry.Name())
		}
	}
	return names
}
