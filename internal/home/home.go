// Package home knows where a player's data lives, and finds and saves levels there.
package home

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/google/renameio/v2"
)

// Home is the folder of a player's data. It need not exist yet.
type Home string

// Find returns $PACMAZE_HOME, or else the platform's data folder.
func Find() Home {
	return Home(cmp.Or(os.Getenv("PACMAZE_HOME"), filepath.Join(xdg.DataHome, "pacmaze")))
}

// Database returns the path of the scores, the puzzle progress and the options.
func (h Home) Database() string { return filepath.Join(string(h), "scores.db") }

// Levels returns the folder of the player's own levels.
func (h Home) Levels() string { return filepath.Join(string(h), "levels") }

// Replays returns the folder of recorded games.
func (h Home) Replays() string { return filepath.Join(string(h), "replays") }

// SavedGame returns the path of the game that CONTINUE resumes.
func (h Home) SavedGame() string { return filepath.Join(string(h), "saved-game.replay") }

// Recovery returns the folder of the editor's unsaved work.
func (h Home) Recovery() string { return filepath.Join(string(h), "recovery") }

// Store is WriteFile for a file in the player's data, whose folder it makes if need be.
func Store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return writeError(path, err)
	}
	return WriteFile(path, data)
}

// WriteFile replaces a file atomically: a crash leaves the old one or the new.
// It writes through a symbolic link, and keeps the file's permissions.
func WriteFile(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	info, err := os.Stat(target)
	switch {
	case err == nil && !info.Mode().IsRegular(): // A device or a pipe must not be replaced.
		err = os.WriteFile(target, data, 0o644)
	case err == nil && info.Mode().Perm()&0o222 == 0:
		err = errors.New("the file is read-only")
	default:
		err = renameio.WriteFile(target, data, 0o644, renameio.WithTempDir(filepath.Dir(target)))
	}
	if err != nil {
		return writeError(path, err)
	}
	return nil
}

// writeError names the file that was meant, not the temporary one.
func writeError(path string, err error) error {
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		err = pathErr.Err
	} else if linkErr := new(os.LinkError); errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	return fmt.Errorf("can't write %s: %w", path, err)
}
