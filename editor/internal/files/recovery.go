package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"pacmaze/internal/home"
	"pacmaze/levels"
)

// Recovery is one editor's copy of one map's unsaved work. It is itself a .pac
// file. Each editor has its own, so none can destroy what another has left.
type Recovery struct {
	folder, prefix string // All copies of this map's work share them.
	own            string
	ordered        int // Updates handed out.

	mutex   sync.Mutex
	carried int // The latest update that was carried out.
}

// Recovery returns a new place for the file's unsaved work.
func (f File) Recovery() *Recovery {
	// The name is for people, and the digest tells maps of one name apart.
	prefix := fmt.Sprintf("%.40s-%.6x-", f.Name(), digest([]byte(f.Path)))
	own := filepath.Join(f.data.Recovery(), prefix+rand.Text()[:8]+string(levels.Pac))
	return &Recovery{folder: f.data.Recovery(), prefix: prefix, own: own}
}

// Unsaved lists those of the player's levels that exist only as unsaved work.
func Unsaved(data home.Home) []string {
	var names []string
	entries, _ := os.ReadDir(data.Recovery()) // No folder, no work.
	for _, entry := range entries {
		parts := strings.Split(entry.Name(), "-")
		name := strings.Join(parts[:max(len(parts)-2, 0)], "-")
		file := Named(data, name)
		if _, err := os.Stat(file.Path); err != nil && file.Recovery().Exists() && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Work is a map that was never saved.
type Work struct {
	Level   *levels.Level
	Written time.Time

	path string
}

// latest finds the newest work that another editor has left.
func (r *Recovery) latest() (work Work, found bool) {
	entries, _ := os.ReadDir(r.folder) // No folder, no work.
	for _, entry := range entries {
		path := filepath.Join(r.folder, entry.Name())
		if !strings.HasPrefix(entry.Name(), r.prefix) || filepath.Ext(path) != string(levels.Pac) || path == r.own {
			continue
		}
		if info, err := entry.Info(); err == nil && info.ModTime().After(work.Written) {
			work, found = Work{Written: info.ModTime(), path: path}, true
		}
	}
	return work, found
}

// Exists reports whether there is work to be found.
func (r *Recovery) Exists() bool {
	_, found := r.latest()
	return found
}

// Load reads the newest work. A file that doesn't read is put aside, so that it is offered only once.
func (r *Recovery) Load() (Work, error) {
	work, _ := r.latest()
	var err error
	if work.Level, err = levels.Load(work.path); err != nil {
		if os.Rename(work.path, work.path+".damaged") == nil {
			err = fmt.Errorf("%w (it is kept, with .damaged after its name)", err)
		}
		return Work{}, fmt.Errorf("the recovery file can't be read: %w", err)
	}
	return work, nil
}

// TakeOver makes work that was left this editor's own, which later updates replace or remove.
func (r *Recovery) TakeOver(work Work) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	_ = os.Rename(work.path, r.own) // If it stays, it is only offered once more.
}

// Update returns a function that stores the level or, for nil, removes the file.
// It may run on any goroutine, and does nothing once a later update has run.
func (r *Recovery) Update(level *levels.Level) func() error {
	r.ordered++
	number := r.ordered
	return func() error {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if number < r.carried {
			return nil
		}
		r.carried = number
		if level != nil {
			return home.Store(r.own, level.Encode(levels.Pac))
		}
		if _, err := os.Stat(r.own); err == nil {
			return os.Remove(r.own)
		}
		return nil
	}
}

// Rescue writes a level to the system's temporary folder, for when the player's
// data can't be written, and returns its path.
func Rescue(level *levels.Level) (string, error) {
	file, err := os.CreateTemp("", "pacmaze-*"+string(levels.Pac))
	if err != nil {
		return "", err
	}
	_, err = file.Write(level.Encode(levels.Pac))
	return file.Name(), errors.Join(err, file.Close())
}
