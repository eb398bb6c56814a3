package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// Backup writes the recovery file of one map in one editor. Each editor uses a file of its own and holds its
// lock, so that it neither overwrites nor is offered the unsaved work of another editor that is running.
type Backup struct {
	file       File
	path       string // Of the recovery file.
	lastQueued int    // The number of the last function that Update returned.

	mutex   sync.Mutex
	lastRun int      // The highest number of those that have run.
	lock    *os.File // Held while the recovery file exists.
}

// NewBackup returns a Backup for the file. Nothing is written until Update.
func (f File) NewBackup() *Backup {
	name := f.recoveryPrefix() + rand.Text()[:8] + string(levels.Pac)
	return &Backup{file: f, path: filepath.Join(f.data.Recovery(), name)}
}

// InUseElsewhere reports whether another editor that is running has unsaved work on the map.
func (b *Backup) InUseElsewhere() bool {
	return slices.ContainsFunc(recoveryPaths(b.file.data, b.file.recoveryPrefix()), func(path string) bool {
		return path != b.path && isLocked(path)
	})
}

// TakeOver makes a recovery file this editor's own, so that later updates replace or remove it. The File that it
// returns expects the content on which the work was started, so saving asks before it replaces anything else.
func (b *Backup) TakeOver(work Recovered) File {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.file.lastDigest = work.baseDigest
	b.unlock() // The lock file records the digest, so it is written again.
	b.takeLock()
	if os.Rename(work.path, b.path) == nil { // If this fails, the work is just offered again.
		removeLock(work.path)
	}
	return b.file
}

// Update returns a function that writes the level to the recovery file or, for a nil level, removes the file.
// The function may run on any goroutine. It does nothing if one from a later call has already run.
func (b *Backup) Update(level *levels.Level) func() error {
	b.lastQueued++
	number := b.lastQueued
	return func() error {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if number < b.lastRun {
			return nil
		}
		b.lastRun = number
		if level == nil {
			return b.remove()
		}
		// Levels are read by their content, so a file named .pac may hold JSON if only that can store the level.
		content, err := level.Marshal(levels.Pac)
		if err != nil {
			content, err = level.Marshal(levels.JSON)
		}
		if err != nil {
			return err
		}
		b.takeLock()
		return safefile.Store(b.path, content)
	}
}

func (b *Backup) remove() error {
	if _, err := os.Stat(b.path); err == nil {
		if err := os.Remove(b.path); err != nil {
			return err
		}
	}
	removeLock(b.path)
	b.unlock()
	return nil
}

// Discard removes the recovery file. If that fails, the work is just offered again.
func (b *Backup) Discard() {
	_ = b.Update(nil)()
	b.Release()
}

// Release unlocks the recovery file, so that the next editor offers it.
func (b *Backup) Release() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.unlock()
}

// takeLock creates and locks the lock file. Errors are ignored: a recovery file is useful without a lock, and
// if the folder can't be written, writing the recovery file reports that.
func (b *Backup) takeLock() {
	if b.lock != nil {
		return
	}
	_ = safefile.MakeFolder(filepath.Dir(b.path))
	lock, err := os.OpenFile(lockPath(b.path), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return
	}
	_ = syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	_, _ = fmt.Fprintf(lock, "%s%x\n%s", digestLabel, b.file.lastDigest, b.file.Path())
	_ = lock.Sync()
	b.lock = lock
}

func (b *Backup) unlock() {
	if b.lock != nil {
		b.lock.Close()
		b.lock = nil
	}
}

// Rescue writes a level to the system's temporary folder and returns its path. It is the last resort when the
// data folder can't be written.
func Rescue(level *levels.Level) (string, error) {
	file, err := os.CreateTemp("", "pacmaze-*"+string(levels.Pac))
	if err != nil {
		return "", err
	}
	_, err = file.Write(level.Encode(levels.Pac))
	return file.Name(), errors.Join(err, file.Close())
}
