package home

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
)

// ReadFile returns a file's first bytes, up to most. It refuses a pipe or a
// device, which could keep a screen waiting for ever.
func ReadFile(path string, most int64) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		return nil, readError(path, errors.New("it is not a regular file"))
	}
	data, err := io.ReadAll(io.LimitReader(file, most))
	return data, readError(path, err)
}

func readError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, cause(err))
}
