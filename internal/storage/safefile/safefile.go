// Package safefile reads and writes files so that a crash, a full disk or a second window loses nothing.
//
// A file is written under a temporary name in its own folder, synced, and then renamed into place.
// Its errors name the file that the user meant. Functions for screens never wait for a pipe.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// pipeTimeout is how long a screen waits for a pipe's reader to take a file.
const pipeTimeout = time.Second

// MakeFolder makes a folder for the player's data, which only the player can read, as XDG asks.
func MakeFolder(path string) error { return os.MkdirAll(path, 0o700) }

// Store is Write for a file in the player's data, whose folder it makes if need be.
func Store(path string, data []byte) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return WriteError(path, err)
	}
	return Write(path, data)
}

// Write replaces a file atomically, where its folder allows: a crash leaves
// the old one or the new. It writes through a symbolic link, keeps the file's
// permissions, and gives up on a pipe that nobody reads.
func Write(path string, data []byte) error {
	return WriteError(path, write(path, data, syscall.O_NONBLOCK))
}

// Output is Write for a command, which may wait for a pipe's reader because
// Ctrl-C ends it. A name such as /dev/stdout means that stream, as the shell set it up.
func Output(path string, data []byte) error {
	if fd, isStream := Stream(path); isStream {
		return WriteError(path, writeDescriptor(fd, data))
	}
	return WriteError(path, write(path, data, 0))
}

func write(path string, data []byte, pipeFlag int) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return install(Target(path), data, nil, os.Rename)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return writeDevice(path, data, pipeFlag)
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("the file is read-only")
	}
	err = install(Target(path), data, old, os.Rename)
	// We may not create files in the folder, or the file is a mount point.
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, syscall.EBUSY) {
		return overwrite(path, data, old.Size())
	}
	return err
}

// overwrite writes in place. The file grows first, so that a full disk leaves it as it was.
func overwrite(path string, data []byte, oldSize int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	shared := min(oldSize, int64(len(data)))
	if _, err := file.WriteAt(data[shared:], shared); err != nil {
		return cmp.Or(err, file.Truncate(oldSize))
	}
	if _, err := file.WriteAt(data[:shared], 0); err != nil {
		return err
	}
	return cmp.Or(file.Truncate(int64(len(data))), file.Sync())
}

func writeDevice(path string, data []byte, flag int) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flag, 0)
	if err == nil {
		defer file.Close()
		if flag&syscall.O_NONBLOCK != 0 {
			_ = file.SetWriteDeadline(time.Now().Add(pipeTimeout)) // A device that can't have one doesn't block.
		}
		_, err = file.Write(data)
	}
	if errors.Is(err, syscall.ENXIO) || errors.Is(err, os.ErrDeadlineExceeded) {
		return errors.New("it is a pipe or a device that nobody reads")
	}
	return err
}

func writeDescriptor(fd int, data []byte) error {
	own, err := syscall.Dup(fd)
	if err != nil {
		return err
	}
	file := os.NewFile(uintptr(own), "")
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

// Stream returns the open descriptor that a name such as /dev/stdout or /dev/fd/3 means.
func Stream(path string) (fd int, isStream bool) {
	folder, name := filepath.Split(Target(path))
	fd, err := strconv.Atoi(name)
	return fd, err == nil && isDescriptorFolder(folder)
}

func isDescriptorFolder(folder string) bool {
	descriptors, err := filepath.EvalSymlinks("/dev/fd")
	return err == nil && filepath.Clean(folder) == descriptors
}

// Target follows symbolic links to the file that writing would make or change.
func Target(path string) string {
	const mostLinks = 40
	if here, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = here + "/" + path // Not cleaned: ".." after a link is not the folder before it.
	}
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder)
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		link, err := os.Readlink(path)
		if err != nil || isDescriptorFolder(folder) {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = folder + "/" + link
		}
	}
	return path
}

// SameFile reports whether two paths lead to one file, which need not exist yet.
func SameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return os.SameFile(first, second)
	}
	return Target(a) == Target(b)
}

// WriteError says that path can't be written, without naming any temporary file. It returns nil for nil.
func WriteError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("can't write %s: %w", path, Cause(err))
}

// Cause is an error without the operation and the path that os puts before it.
func Cause(err error) error {
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		return pathErr.Err
	} else if linkErr := new(os.LinkError); errors.As(err, &linkErr) {
		return linkErr.Err
	}
	return err
}

// Read returns a file's first bytes, up to most. It refuses a pipe or a
// device, which could keep a screen waiting for ever.
func Read(path string, most int64) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, ReadError(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		return nil, ReadError(path, errors.New("it is not a regular file"))
	}
	data, err := io.ReadAll(io.LimitReader(file, most))
	return data, ReadError(path, err)
}

// ReadError puts the path before an error's Cause. It returns nil for nil.
func ReadError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, Cause(err))
}

// temporaryPrefix starts every temporary name. The target's name is not part of it, since that may be as long as a
// name can be. The writer holds a lock on the file, so one with no lock was left by a killed process.
const temporaryPrefix = ".pacmaze-tmp-"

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
		// If locks don't work here, no sweep can take one either, so none removes the file.
		_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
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
