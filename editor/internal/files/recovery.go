package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"pacmaze/internal/home"
	"pacmaze/levels"
)

// Recovery is the copy of one map's unsaved work. It is itself a .pac file.
type Recovery struct {
	path    string
	ordered int // Updates handed out.

	mutex   sync.Mutex
	carried int  // The latest update that was carried out.
	ours    bool // What is there was written or taken over here, not left by another editor.
}

// Recovery returns the place for the file's unsaved work.
func (f File) Recovery() *Recovery {
	// The name is for people, and the digest tells maps of one name apart.
	name := fmt.Sprintf("%.40s-%.6x%s", f.Name(), digest([]byte(f.Path)), levels.Pac)
	return &Recovery{path: filepath.Join(f.data.Recovery(), name)}
}

// Work is a map that was never saved.
type Work struct {
	Level   *levels.Level
	Written time.Time
}

// Exists reports whether there is work to be found.
func (r *Recovery) Exists() bool {
	_, err := os.Stat(r.path)
	return err == nil
}

// Load reads the work. A file that doesn't read is put aside, where no update overwrites it.
func (r *Recovery) Load() (Work, error) {
	info, err := os.Stat(r.path)
	if err != nil {
		return Work{}, err
	}
	level, err := levels.Load(r.path)
	if err != nil {
		if os.Rename(r.path, r.path+".damaged") == nil {
			err = fmt.Errorf("%w (it is kept, with .damaged after its name)", err)
		}
		return Work{}, fmt.Errorf("the recovery file can't be read: %w", err)
	}
	return Work{level, info.ModTime()}, nil
}

// TakeOver lets later updates remove work that an earlier editor left.
func (r *Recovery) TakeOver() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.ours = true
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
			err := home.Store(r.path, level.Encode(levels.Pac))
			r.ours = r.ours || err == nil
			return err
		}
		if r.ours {
			r.ours = false
			if err := os.Remove(r.path); !errors.Is(err, os.ErrNotExist) {
				return err
			}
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
