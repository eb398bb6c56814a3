package files

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"pacmaze/internal/home"
)

// A recovery file has a lock file beside it. Its editor holds the lock for as
// long as it runs, and the system lets go however it ends. The file holds the
// map's path, which may be too long for the recovery file's name.

func lockOf(recovery string) string {
	return strings.TrimSuffix(recovery, filepath.Ext(recovery)) + ".lock"
}

// takeLock returns the file to close for letting go, or nil if it can't be made.
func takeLock(recovery, mapPath string) *os.File {
	_ = home.MakeFolder(filepath.Dir(recovery)) // Storing the work says what is wrong.
	file, err := os.OpenFile(lockOf(recovery), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil
	}
	// The name is new and has no recovery file yet, so nobody else is looking at it.
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	_, _ = file.WriteString(mapPath)
	_ = file.Sync()
	return file
}

func isLocked(recovery string) bool {
	file, err := os.Open(lockOf(recovery))
	if err != nil {
		return false
	}
	defer file.Close()
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// lockedMap returns the path of a recovery file's map, or "" if it has no lock file.
func lockedMap(recovery string) string {
	path, _ := os.ReadFile(lockOf(recovery))
	return string(path)
}

func removeLock(recovery string) { _ = os.Remove(lockOf(recovery)) }
