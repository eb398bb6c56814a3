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

// temporaryPrefix starts every temporary name. The target's name is not part of it, since that may be as long as a
// name can be. The writer holds a lock on the file, so one with no lock was left by a killed process.
const temporaryPrefix = ".pacmaze-tmp-"

// replace puts a new file in the place of the old one, if there is one, in one step.
func replace(path string, data []byte, old fs.FileInfo) error {
	return install(path, data, old, os.Rename)
}

// install writes a temporary file, with the permissions of old if that isn't nil, and calls move to give it the name
// path.
func install(path string, data []byte, old fs.FileInfo, move func(from, to string) error) error {
	folder := filepath.Dir(path)
	sweep(folder)
	file, err := createTemporary(folder)
	if err != nil {
		return err
	}
	defer file.Close() // Only after the rename, since closing releases the lock.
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
		_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX) // If locks don't work here, nobody can lock the file to remove it either.
		if _, err := os.Stat(file.Name()); !errors.Is(err, fs.ErrNotExist) {
			return file, nil
		}
		file.Close() // Another writer swept it away before it was locked.
	}
}

// swept lists the folders that this process has swept. Sweeping before every write would make many writes to one
// folder quadratic.
var swept sync.Map

// sweep removes the temporary files that killed processes have left in a folder.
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

// Create is Write for a name that must be new. If several processes create it at once, one succeeds, and the others'
// errors wrap fs.ErrExist. A symbolic link counts as a file.
func Create(path string, data []byte) error {
	return WriteError(path, install(path, data, nil, publish))
}

// link is a variable so that tests can be on a file system with no hard links.
var link = os.Link

// publish gives a temporary file a name that must be new. A hard link does that in one step.
func publish(from, to string) error {
	err := link(from, to)
	if err == nil {
		_ = os.Remove(from) // If this fails, a later sweep removes it.
	} else if !errors.Is(err, fs.ErrExist) {
		err = RenameToNew(from, to)
	}
	return err
}

// RenameToNew renames a file, but fails with fs.ErrExist if the new name is taken. It first reserves that name with
// an empty file, which only one process can create.
func RenameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	claim.Close()
	if err := os.Rename(from, to); err != nil {
		return cmp.Or(err, os.Remove(to))
	}
	return nil
}
