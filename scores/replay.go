package scores

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
)

// path finds the run's replay. That of a run with no entry has the game's id in its name, if it is still there.
func (r Run) path(data home.Home) (string, error) {
	if r.Replay != "" {
		return filepath.Join(data.Replays(), filepath.Base(r.Replay)), nil
	}
	files, _ := os.ReadDir(data.Replays()) // No folder, no replay.
	for _, file := range files {
		if strings.Contains(file.Name(), "-"+r.ID+"-") {
			return filepath.Join(data.Replays(), file.Name()), nil
		}
	}
	return "", errors.New("it was not kept")
}

// Load reads the run's replay from a data folder, and verifies it.
func (r Run) Load(data home.Home) (replay.Recording, error) {
	if r.Code != "" {
		return runcode.Read(r.Code)
	}
	path, err := r.path(data)
	if err != nil {
		return replay.Recording{}, err
	}
	return replay.Load(path)
}

// NameOf returns the name that a game was signed with, or else ranked under, or "".
func (b Book) NameOf(played replay.Recording) string {
	run, _ := b.Find(played.ID)
	return cmp.Or(played.Cast.Name, run.Name)
}

// Signature returns the name for a game's run code: its own, or else the last one used.
func (b Book) Signature(played replay.Recording) string {
	return cmp.Or(b.NameOf(played), b.LastUsed().Name)
}

// CodeAs returns the run's code under a name, or says why it has none.
func (r Run) CodeAs(name string, data home.Home) (string, error) {
	recording, err := r.Load(data)
	if err != nil {
		return "", fmt.Errorf("a run code needs the replay: %w", err)
	}
	return runcode.Write(recording, name)
}

// Title returns that of a game, a level or a pack. Where an earlier release noted none, it reads a replay's.
func (b Book) Title(table variant.Category, data home.Home) string {
	if g := variant.OfCategory(table); g.BuiltIn() {
		return g.Title
	}
	if titled := b.first(AllTime(table), 1, func(r *Run) bool { return r.Title != "" }); len(titled) > 0 {
		return titled[0].Title
	}
	for _, run := range b.Top(AllTime(table)) {
		if path, err := run.path(data); err == nil {
			if title := replay.Title(path); title != "" {
				return title
			}
		}
	}
	return "Untitled"
}
