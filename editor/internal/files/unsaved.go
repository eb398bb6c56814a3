package files

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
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
	for _, name := range []string{originOf(recovery).mapPath, start, library.Stem(start)} {
		file := Named(data, name)
		if _, err := os.Stat(file.location.Path); err != nil && file.HasWork() {
			return file.typed(), true
		}
	}
	return "", false
}

// typed returns the shortest name that means the file.
func (f File) typed() string {
	if Named(f.data, f.Name()).Path() == f.Path() {
		return f.Name()
	}
	return f.Path()
}

func nameStart(recovery string) string {
	parts := strings.Split(filepath.Base(recovery), "-")
	return strings.Join(parts[:max(len(parts)-2, 0)], "-")
}

// Reminded adds the reminder to the notes, if there is one.
func (o Opened) Reminded() Opened {
	if reminder := o.reminder(); reminder != "" {
		o.Notes = append(o.Notes, reminder)
	}
	return o
}

// reminder points out work that was left on another map than this one, and that
// no list of files would lead to. It is empty if there is none.
func (f File) reminder() string {
	for _, work := range left(f.data) {
		if _, belongs := f.claim(work); belongs {
			continue
		}
		if file, moved := work.movedTo(f.data); moved {
			return fmt.Sprintf("The map that was %s has moved, with its unsaved work: :r %s brings that back.", filepath.Base(work.mapPath), file.typed())
		}
		name, found := unsavedName(f.data, work.path)
		switch start := nameStart(work.path); {
		case found:
			return fmt.Sprintf("A map was left before it was ever saved: :r %s brings it back.", name)
		case work.mapPath == "" && utf8.RuneCountInString(start) == nameKept: // Version 1.0 kept no more of it.
			return fmt.Sprintf("Work was left on %s…: :r with its whole name brings it back.", start)
		}
	}
	return ""
}
