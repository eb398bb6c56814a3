package files

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/levels"
)

// Work is a draft that an editor has left unsaved. It belongs to the content that it
// grew from, wherever that is now, and only failing that to the place where it was.
type Work struct {
	Level   *levels.Level
	Written time.Time
	Was     string // The name that its map had then, if that was another.
	Stray   bool   // The map that is there now is not the one that it grew from.

	path string
	origin
}

// left lists the work of editors that no longer run, the newest first.
func left(data home.Home) (works []Work) {
	for _, path := range copies(data.Recovery(), "") {
		if info, err := os.Stat(path); err == nil && !isLocked(path) {
			works = append(works, Work{Written: info.ModTime(), path: path, origin: originOf(path)})
		}
	}
	slices.SortStableFunc(works, func(a, b Work) int { return b.Written.Compare(a.Written) })
	return works
}

// claim reports whether work belongs to this map, and says how.
func (f File) claim(w Work) (Work, bool) {
	wasHere, now := strings.HasPrefix(filepath.Base(w.path), f.prefix()), f.onDisk()
	switch {
	case !w.known: // Only the time can tell.
		info, err := os.Stat(f.location.Path)
		if w.Stray = err == nil && info.ModTime().After(w.Written); !w.Stray {
			w.base = now
		}
		return w, wasHere
	case wasHere:
		_, hasMoved := w.movedTo(f.data)
		w.Stray = now != nil && !bytes.Equal(now, w.base)
		return w, !hasMoved
	}
	was := Named(f.data, w.mapPath)
	w.Was = was.Name()
	return w, f.holds(w.base) && (was.Same(f) || !was.holds(w.base))
}

// movedTo finds the content that the work grew from, if that has left its place: in
// its pack, beside it, or among the player's levels.
func (w Work) movedTo(data home.Home) (File, bool) {
	was := Named(data, w.mapPath)
	if len(w.base) == 0 || was.holds(w.base) {
		return File{}, false
	}
	beside := library.LevelsIn(filepath.Dir(was.location.Path))
	for _, place := range slices.Concat([]library.Location{was.location}, beside, library.Of(data).OwnLevels()) {
		if file, found := at(data, place.Path, 0).find(w.base); found {
			return file, true
		}
	}
	return File{}, false
}

// latest finds the newest work that belongs to the map.
func (f File) latest() (Work, bool) {
	for _, work := range left(f.data) {
		if work, belongs := f.claim(work); belongs {
			return work, true
		}
	}
	return Work{}, false
}

// HasWork reports whether an editor has left work on the map.
func (f File) HasWork() bool {
	_, found := f.latest()
	return found
}

// LoadWork reads the newest work, which has no level if there is none. A file that
// doesn't read is put aside, so that it is offered only once.
func (f File) LoadWork() (work Work, err error) {
	work, found := f.latest()
	if !found {
		return work, nil
	}
	if work.Level, err = levels.Load(work.path); err != nil {
		if os.Rename(work.path, work.path+".damaged") == nil {
			removeLock(work.path)
			err = fmt.Errorf("%w (it is kept, with .damaged after its name)", err)
		}
		return Work{}, fmt.Errorf("the recovery file can't be read: %w", err)
	}
	return work, nil
}

// Discard removes the work. If it stays, it is only offered once more.
func (w Work) Discard() {
	if os.Remove(w.path) == nil {
		removeLock(w.path)
	}
}

// KeepApart makes the work a new map among the player's levels, and returns its name.
func (f File) KeepApart(work Work) (string, error) {
	content, err := work.Level.Marshal(levels.Pac)
	if err != nil {
		return "", err
	}
	own, err := library.Of(f.data).AddFree(f.Stem()+"-recovered"+string(levels.Pac), content)
	if err == nil {
		work.Discard()
	}
	return own.Name, err
}
