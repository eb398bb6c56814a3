// Package files opens and saves the editor's maps, notices when somebody else
// has changed one, and keeps unsaved work for after a crash.
package files

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/home"
	"pacmaze/levels"
)

// File is the place where a map is saved. It need not exist yet.
type File struct {
	Path   string // Absolute.
	Format levels.Format

	data home.Home
	seen []byte // The digest of what was last read or written there, or nil if nothing was.
}

// Named returns the file that a name means when saving. A bare name is one of
// the player's levels, and a .pac unless it says otherwise.
func Named(data home.Home, name string) File {
	name = expandTilde(name)
	if !strings.ContainsRune(name, filepath.Separator) {
		if _, known := levels.FormatOf(name); !known {
			name += string(levels.Pac)
		}
		name = filepath.Join(data.Levels(), name)
	}
	return at(data, name)
}

// Fresh returns the file for a name that Open found nothing for. With an
// extension it is a path, as in a shell, unless one of the player's levels of
// that name was left unsaved.
func Fresh(data home.Home, name string) File {
	named := Named(data, name)
	if _, isPath := levels.FormatOf(name); isPath && !named.Recovery().Exists() {
		return at(data, expandTilde(name))
	}
	return named
}

func at(data home.Home, path string) File {
	format, known := levels.FormatOf(path)
	if !known {
		format = levels.Pac
	}
	return File{Path: absolute(path), Format: format, data: data}
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// expandTilde does for the command line what a shell would have done.
func expandTilde(name string) string {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		if dir, err := os.UserHomeDir(); err == nil {
			return dir + "/" + rest
		}
	}
	return name
}

// Name returns the file's name without its folder.
func (f File) Name() string { return filepath.Base(f.Path) }

// IsOwn reports whether the file is among the player's levels.
func (f File) IsOwn() bool { return filepath.Dir(f.Path) == absolute(f.data.Levels()) }

// Same reports whether both are one file, by whatever way.
func (f File) Same(other File) bool {
	mine, errMine := os.Stat(f.Path)
	theirs, errTheirs := os.Stat(other.Path)
	return f.Path == other.Path || errMine == nil && errTheirs == nil && os.SameFile(mine, theirs)
}

// Clash says what saving would destroy that the editor has not seen, if anything.
func (f File) Clash() error {
	content, err := read(f.Path)
	switch {
	case errors.Is(err, errNoFile):
		return nil
	case f.seen == nil:
		return fmt.Errorf("%s already exists", f.Name())
	case !bytes.Equal(f.seen, digest(content)):
		return fmt.Errorf("%s has changed on disk since it was read", f.Name())
	}
	return nil
}

// regular refuses a pipe or a device, on which the editor could wait for ever.
func (f File) regular() error {
	if info, err := os.Stat(f.Path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", f.Path)
	}
	return nil
}

// Save replaces the file atomically.
func (f *File) Save(level *levels.Level) error {
	if err := f.regular(); err != nil {
		return err
	}
	write := home.WriteFile
	if f.IsOwn() {
		write = home.Store
	}
	content := level.Encode(f.Format)
	if err := write(f.Path, content); err != nil {
		return err
	}
	f.seen = digest(content)
	return nil
}

var errNoFile = errors.New("no regular file")

// read returns as much of a file as could be a level. It keeps off pipes, which would block.
func read(path string) ([]byte, error) {
	const most = 8 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, errNoFile
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

func digest(content []byte) []byte {
	sum := sha256.Sum256(content)
	return sum[:]
}
