// Package safefile reads and writes files so that a crash, a full disk or a second window loses nothing.
//
// A file is written under a temporary name in its own folder, synced, and then renamed into place.
// Its errors name the file that the user meant. Functions for screens never wait for a pipe.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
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
		return replace(Target(path), data, nil)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return writeDevice(path, data, pipeFlag)
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("the file is read-only")
	}
	err = replace(Target(path), data, old)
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
