package files

import (
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"pacmaze/internal/storage/safefile"
)

// A recovery file has a lock file beside it. Its editor holds the lock for as
// long as it runs, and the system lets go however it ends. The file holds the work's
// origin: a line with originMark and the digest, and then the map's path. Version 1.1
// wrote the path alone, and version 1.0 no lock file.

const originMark = "grew from "

// origin is where unsaved work came from.
type origin struct {
	mapPath string // It may be too long for the recovery file's name.
	base    []byte // The digest of the content that the work grew from, or nothing if there was no file.
	known   bool   // There is a record of the base.
}

func lockOf(recovery string) string {
	return strings.TrimSuffix(recovery, filepath.Ext(recovery)) + ".lock"
}

// takeLock returns the file to close for letting go, or nil if it can't be made.
func takeLock(recovery string, from File) *os.File {
	_ = safefile.MakeFolder(filepath.Dir(recovery)) // Storing the work says what is wrong.
	file, err := os.OpenFile(lockOf(recovery), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil
	}
	// The name is new and has no recovery file yet, so nobody else is looking at it.
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	_, _ = fmt.Fprintf(file, "%s%x\n%s", originMark, from.seen, from.Path())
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

func originOf(recovery string) origin {
	content, _ := os.ReadFile(lockOf(recovery))
	rest, known := strings.CutPrefix(string(content), originMark)
	if !known {
		return origin{mapPath: rest}
	}
	digits, mapPath, _ := strings.Cut(rest, "\n")
	base, err := hex.DecodeString(digits)
	return origin{mapPath, base, err == nil}
}

func removeLock(recovery string) { _ = os.Remove(lockOf(recovery)) }
