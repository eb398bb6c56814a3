package files

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/home"
)

// Unsaved lists the maps that exist only as work that was left, as :r takes their names.
func Unsaved(data home.Home) []string {
	var names []string
	for _, path := range copies(data.Recovery(), "") {
		if name, found := unsavedName(data, path); found && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func unsavedName(data home.Home, recovery string) (name string, found bool) {
	// Without a lock file there is only the start of the name, which may have lost its extension.
	start := nameStart(recovery)
	for _, name := range []string{lockedMap(recovery), start, home.Stem(start)} {
		file := Named(data, name)
		if _, err := os.Stat(file.source.Path); err == nil || !file.Recovery().Exists() {
			continue
		} else if file.IsOwn() {
			return file.Name(), true
		}
		return file.Path(), true
	}
	return "", false
}

func nameStart(recovery string) string {
	parts := strings.Split(filepath.Base(recovery), "-")
	return strings.Join(parts[:max(len(parts)-2, 0)], "-")
}

// Reminder points out work that was left on another map than this one, and that
// no list of files would lead to. It is empty if there is none.
func (f File) Reminder() string {
	for _, path := range copies(f.data.Recovery(), "") {
		name, found := unsavedName(f.data, path)
		switch start := nameStart(path); {
		case strings.HasPrefix(filepath.Base(path), f.Recovery().prefix):
		case found:
			return fmt.Sprintf("A map was left before it was ever saved: :r %s brings it back.", name)
		case lockedMap(path) == "" && utf8.RuneCountInString(start) == nameKept: // Version 1.0 kept no more of it.
			return fmt.Sprintf("Work was left on %s…: :r with its whole name brings it back.", start)
		}
	}
	return ""
}
