package safefile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
)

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

func ReadError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, Cause(err))
}
