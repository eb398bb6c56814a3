package profile

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/safefile"
)

const (
	saveFormat = 2
	saveSuffix = ".save"

	// These follow the name of the save that they belong to.
	levelsSuffix = ".levels"
	draftSuffix  = ".new"

	usualLabelBytes = 4 << 10
)

// saveFile is one state of a game: three lines, with a Saved, an Attempt and a replay's steps.
// Its levels lie beside it. They are a hard link to those of the state before, so they are
// written once, yet each state has a name of its own for them, which no other window needs.
type saveFile struct {
	path   string
	levels game.Levels // Those that lie beside it, if they are known.
	// sum is set for the first release's file, which that release rewrites.
	sum *[sha256.Size]byte
}

// write makes the file appear with its levels, or not at all. It fails with
// fs.ErrNotExist if another window took it for the remains of a kill.
func (f saveFile) write(saved Saved, game Unfinished, before saveFile) error {
	label, _ := json.Marshal(saved) // Strings and numbers always encode.
	attempt, _ := json.Marshal(game.Attempt)
	draft, levels := f.path+draftSuffix, f.path+levelsSuffix
	err := safefile.Store(draft, bytes.Join([][]byte{label, attempt, game.Recording.EncodeSteps()}, []byte("\n")))
	if err == nil && (!slices.Equal(f.levels, before.levels) || os.Link(before.path+levelsSuffix, levels) != nil) {
		err = safefile.Store(levels, game.Recording.EncodeSource())
	}
	if err == nil {
		err = os.Rename(draft, f.path)
	}
	if err != nil {
		f.sweep()
		return err
	}
	safefile.SyncFolder(filepath.Dir(f.path)) // Or a power cut might lose the new name, and keep the old one's removal.
	return nil
}

// sweep removes what belongs to a file that isn't there. The draft
// goes first: without it the file can't appear, and then lack its levels.
func (f saveFile) sweep() {
	_ = os.Remove(f.path + draftSuffix) // What stays is swept by the next listing.
	if _, err := os.Lstat(f.path); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(f.path + levelsSuffix)
	}
}

// remove removes the file, unless it has come to hold another state.
func (f saveFile) remove() error {
	if f.sum != nil {
		if data, err := safefile.Read(f.path, replay.MaxSize); err == nil && sha256.Sum256(data) != *f.sum {
			return nil
		}
	}
	err := os.Remove(f.path)
	if err == nil {
		f.sweep()
	}
	return err
}

// label reads no more of the file than a list needs.
func (f saveFile) label() (Saved, error) {
	data, err := safefile.Read(f.path, usualLabelBytes)
	if err == nil && !bytes.Contains(data, []byte("\n")) {
		data, err = safefile.Read(f.path, replay.MaxSize)
	}
	saved := readLabel(data)
	saved.saveFile = f
	return saved, err
}

func readLabel(data []byte) (saved Saved) {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(line, &saved)
	if saved.Format > saveFormat {
		return Saved{Format: saved.Format, Title: "A game from a newer Pacmaze"}
	} else if err != nil {
		return Saved{Title: unreadable}
	}
	return saved
}

// load reads the game, and notes what the file held. A damaged one is set aside.
func (f *saveFile) load() (game Unfinished, err error) {
	// The levels are removed last, so if the file is still there after this, they were too.
	levels, levelsErr := safefile.Read(f.path+levelsSuffix, replay.MaxSize)
	data, err := safefile.Read(f.path, replay.MaxSize)
	if errors.Is(levelsErr, fs.ErrNotExist) {
		levelsErr = nil
	}
	if err = cmp.Or(err, levelsErr); err != nil {
		return game, err
	}
	if f.sum != nil {
		f.sum = sumOf(data)
	}
	steps := data
	if lines := bytes.SplitN(data, []byte("\n"), 3); len(lines) == 3 {
		_ = json.Unmarshal(lines[1], &game.Attempt) // The moves are worth having even without it.
		steps = lines[2]
	}
	switch {
	case readLabel(data).Format > saveFormat:
		err = replay.ErrNewer
	case levels == nil: // Before format 2 they were with the steps.
		game.Recording, err = replay.Decode(steps)
	default:
		game.Recording, err = replay.DecodeApart(levels, steps)
		f.levels = game.Recording.Source.Levels
	}
	if errors.Is(err, replay.ErrNewer) {
		return game, fmt.Errorf("%s was left untouched: %w", filepath.Base(f.path), err)
	} else if err != nil {
		return game, cmp.Or(f.setAside(), err)
	}
	return game, nil
}

func sumOf(data []byte) *[sha256.Size]byte {
	sum := sha256.Sum256(data)
	return &sum
}

// setAside returns what to tell the player, if it could.
func (f saveFile) setAside() error {
	aside := f.path + ".damaged-" + strings.ToLower(rand.Text()[:4])
	_ = os.Rename(f.path+levelsSuffix, aside+levelsSuffix) // There may be none.
	if os.Rename(f.path, aside) != nil {
		return nil
	}
	return fmt.Errorf("the saved game is damaged, and was set aside as %s", filepath.Base(aside))
}
