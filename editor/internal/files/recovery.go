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

	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// nameKept is how many characters of a map's name start its recovery file's.
const nameKept = 40

// Recovery is one editor's copy of one map's unsaved work. It is itself a .pac
// file. Each editor has its own and holds its lock, so none can destroy another's.
type Recovery struct {
	file    File
	own     string
	ordered int // Updates handed out.

	mutex   sync.Mutex
	carried int      // The latest update that was carried out.
	lock    *os.File // Held while the file exists.
}

// Recovery returns a new place for the file's unsaved work.
func (f File) Recovery() *Recovery {
	return &Recovery{file: f, own: filepath.Join(f.data.Recovery(), f.prefix()+rand.Text()[:8]+string(levels.Pac))}
}

// prefix starts the names of the map's recovery files. Its name is for people, and the digest tells maps of one name apart.
func (f File) prefix() string {
	return fmt.Sprintf("%.*s-%.6x-", nameKept, f.Name(), digest([]byte(f.Path())))
}

// copies lists the recovery files in a folder whose names start with a prefix.
func copies(folder, prefix string) (paths []string) {
	entries, _ := os.ReadDir(folder) // No folder, no work.
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && filepath.Ext(name) == string(levels.Pac) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

// InUseElsewhere reports whether another editor that is running has unsaved work on the map.
func (r *Recovery) InUseElsewhere() bool {
	return slices.ContainsFunc(copies(r.file.data.Recovery(), r.file.prefix()), func(path string) bool { return path != r.own && isLocked(path) })
}

// TakeOver makes work that was left this editor's own, which later updates replace or remove.
// It returns the file as that work knew it, so that saving asks before it replaces anything else.
func (r *Recovery) TakeOver(work Work) File {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.file.seen = work.base
	r.letGo()
	r.hold()
	if os.Rename(work.path, r.own) == nil { // If it stays, it is only offered once more.
		removeLock(work.path)
	}
	return r.file
}

// hold takes the lock. Where there are no locks, the work is kept all the same.
func (r *Recovery) hold() {
	if r.lock == nil {
		r.lock = takeLock(r.own, r.file)
	}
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
			content, err := encode(level)
			if err != nil {
				return err
			}
			r.hold()
			return safefile.Store(r.own, content)
		}
		if _, err := os.Stat(r.own); err == nil {
			if err := os.Remove(r.own); err != nil {
				return err
			}
		}
		removeLock(r.own)
		r.letGo()
		return nil
	}
}

// encode takes whichever format can hold the level, since reading goes by the content.
func encode(level *levels.Level) ([]byte, error) {
	if content, err := level.Marshal(levels.Pac); err == nil {
		return content, nil
	}
	return level.Marshal(levels.JSON)
}

// Discard removes the file. One that stays is only offered once more.
func (r *Recovery) Discard() {
	_ = r.Update(nil)()
	r.Release()
}

// Release leaves the work to the next editor.
func (r *Recovery) Release() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.letGo()
}

func (r *Recovery) letGo() {
	if r.lock != nil {
		r.lock.Close()
		r.lock = nil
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
