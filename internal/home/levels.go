package home

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// Source is where a level comes from.
type Source struct {
	Name string // For messages and lists.
	Path string // Empty for a built-in level.
}

// ErrNoLevel is wrapped by the error for a name that matches nothing.
var ErrNoLevel = errors.New("no such file or level")

// Locate finds what a player means by a name: a file, one of their own levels,
// or a built-in one, in that order. The last two may go without their extension.
func (h Home) Locate(name string) (Source, error) {
	info, err := os.Stat(name)
	if err == nil && !info.IsDir() {
		return Source{name, name}, nil
	}
	if filepath.Base(name) == name {
		if own, found := h.OwnLevel(name); found {
			return own, nil
		}
		if builtIn := strings.TrimSuffix(name, string(levels.Pac)); slices.Contains(levels.BuiltInNames(), builtIn) {
			return Source{Name: builtIn}, nil
		}
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return Source{name, name}, nil // Loading it will say what is wrong.
	}
	return Source{}, fmt.Errorf("%s: %w (\"pacmaze levels\" lists the names)", name, ErrNoLevel)
}

// OwnLevel finds one of the player's levels by its name, with or without the extension.
func (h Home) OwnLevel(name string) (Source, bool) {
	for _, own := range h.OwnLevels() {
		if own.Name == name || stem(own.Name) == name {
			return own, true
		}
	}
	return Source{}, false
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// OwnLevels lists the player's levels by name, a .pac before a .json of the same name.
func (h Home) OwnLevels() []Source {
	entries, _ := os.ReadDir(h.Levels()) // No folder, no levels.
	var own []Source
	for _, entry := range entries {
		path := filepath.Join(h.Levels(), entry.Name())
		_, isLevel := levels.FormatOf(path)
		if info, err := os.Stat(path); isLevel && err == nil && info.Mode().IsRegular() { // Reading a pipe would block.
			own = append(own, Source{entry.Name(), path})
		}
	}
	slices.Reverse(own)
	slices.SortStableFunc(own, func(a, b Source) int { return strings.Compare(stem(a.Name), stem(b.Name)) })
	return own
}

// Load reads the level, which may be a draft.
func (s Source) Load() (*levels.Level, error) {
	if level, ok := levels.BuiltIn(s.Name); ok && s.Path == "" {
		return level, nil
	}
	return levels.Load(s.Path)
}

// Playable returns an error that names the problems of a draft, or nil if the level is none.
func (s Source) Playable(level *levels.Level) error {
	report := level.Check(ghosts.Names())
	if report.Playable() {
		return nil
	}
	var problems []string
	for _, problem := range report.Problems {
		problems = append(problems, problem.Message)
	}
	return fmt.Errorf("%s can't be played: %s", s.Name, strings.Join(problems, "; "))
}
