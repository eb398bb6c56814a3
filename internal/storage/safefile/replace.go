package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// A temporary file's name owes nothing to its target's, which may be as long as
// a name can be. Its writer holds a lock on it, so one with no lock was left by a kill.
const temporaryPrefix = ".pacmaze-tmp-"

// replace puts a new file in the place of the old one, if there is one, in one step.
func replace(path string, data []byte, old fs.FileInfo) error {
	return install(path, data, old, os.Rename)
}

// install writes a temporary file, with the permissions of old if there is one, and has move give it its name.
func install(path string, data []byte, old fs.FileInfo, move func(from, to string) error) error {
	folder := filepath.Dir(path)
	sweep(folder)
	file, err := createTemporary(folder)
	if err != nil {
		return err
	}
	defer file.Close() // After the rename, since that lifts the lock.
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync()); err == nil {
		err = move(file.Name(), path)
	}
	if err != nil {
		return cmp.Or(err, os.Remove(file.Name()))
	}
	SyncFolder(folder)
	return nil
}

// SyncFolder makes a folder's names outlast a power cut, where the file system can. Every write here ends with it.
func SyncFolder(folder string) {
	if entries, err := os.Open(folder); err == nil {
		_ = entries.Sync()
		entries.Close()
	}
}

func createTemporary(folder string) (*os.File, error) {
	for {
		file, err := os.OpenFile(filepath.Join(folder, temporaryPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return nil, err
		}
		_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX) // Where there are no locks, nobody sweeps.
		if _, err := os.Stat(file.Name()); !errors.Is(err, fs.ErrNotExist) {
			return file, nil
		}
		file.Close() // Another writer swept it away before it was locked.
	}
}

// swept has the folders that this process has swept. Once is enough, and keeps many writes to one folder linear.
var swept sync.Map

// sweep removes the temporary files that no living writer holds.
func sweep(folder string) {
	if absolute, err := filepath.Abs(folder); err != nil {
		return
	} else if _, done := swept.LoadOrStore(absolute, true); done {
		return
	}
	entries, _ := os.ReadDir(folder) // What can't be listed stays.
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			continue
		}
		// NFS locks only what is open for writing.
		if file, err := os.OpenFile(filepath.Join(folder, entry.Name()), os.O_WRONLY, 0); err == nil {
			if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
				_ = os.Remove(file.Name()) // The next write tries again.
			}
			file.Close()
		}
	}
}
