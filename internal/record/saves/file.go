package saves

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/safefile"
)

const (
	formatVersion = 2
	saveSuffix    = ".save"

	// These follow the whole name of the save that they belong to.
	levelsSuffix  = ".levels"
	pendingSuffix = ".new"

	usualHeaderBytes = 4 << 10
	unreadableTitle  = "A game that doesn't read"
)

// errDamaged marks an error that is in a file's content, and so won't go away.
var errDamaged = errors.New("the saved game is damaged")

// file is one state of a game. It has three lines: the Header, the ScreenState and the recording's steps.
// The levels are in a second file beside it, which is a hard link to that of the previous state.
// So they are written only once, and yet removing one state takes nothing from another.
type file struct {
	path   string
	levels game.Levels // What the second file holds, if that is known.
}

// order returns the number that the file's name starts with. Later files have higher ones, whatever the clock says.
func (f file) order() int {
	count, _, _ := strings.Cut(filepath.Base(f.path), "-")
	order, _ := strconv.Atoi(count)
	return order
}

// write makes the file appear with its levels, or not at all: it gets its name last.
// It fails with fs.ErrNotExist if another window has removed the pending file, as left by a killed program.
func (f file) write(header Header, game Game, previous file) error {
	first, _ := json.Marshal(header) // Strings and numbers always encode.
	second, _ := json.Marshal(game.Screen)
	pending, levels := f.path+pendingSuffix, f.path+levelsSuffix
	err := safefile.Store(pending, bytes.Join([][]byte{first, second, game.Recording.EncodeSteps()}, []byte("\n")))
	if err == nil && (!slices.Equal(f.levels, previous.levels) || os.Link(previous.path+levelsSuffix, levels) != nil) {
		err = safefile.Store(levels, game.Recording.EncodeLevels())
	}
	if err == nil {
		err = os.Rename(pending, f.path)
	}
	if err != nil {
		f.abandon()
		return err
	}
	safefile.SyncFolder(filepath.Dir(f.path)) // Or a power cut could lose this file after the previous one is removed.
	return nil
}

// abandon removes what an unfinished write has left. The pending file goes first: if its writer is
// still at work, the rename then fails, so the save can't appear after its levels have been removed.
func (f file) abandon() {
	_ = os.Remove(f.path + pendingSuffix) // If it stays, the next listing tries again.
	if _, err := os.Lstat(f.path); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(f.path + levelsSuffix)
	}
}

func (f file) remove() error {
	err := os.Remove(f.path)
	if err == nil {
		_ = os.Remove(f.path + levelsSuffix) // Files of format 1 have none.
	}
	return err
}

// header reads only as much of the file as a list needs.
func (f file) header() (Header, error) {
	data, err := safefile.Read(f.path, usualHeaderBytes)
	if err == nil && !bytes.Contains(data, []byte("\n")) {
		data, err = safefile.Read(f.path, replay.MaxSize)
	}
	header := parseHeader(data)
	header.file = f
	return header, err
}

func parseHeader(data []byte) (header Header) {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(line, &header)
	if header.Format > formatVersion {
		return Header{Format: header.Format, Title: "A game from a newer Pacmaze"}
	} else if err != nil {
		return Header{Title: unreadableTitle}
	}
	return header
}

// read decodes the game, but doesn't verify its steps. Its error wraps fs.ErrNotExist only if the save itself is gone.
func (f file) read() (game Game, err error) {
	// Read the levels first. They are removed last, so if the save is still there afterwards, they were there too.
	levels, levelsErr := safefile.Read(f.path+levelsSuffix, replay.MaxSize)
	data, err := safefile.Read(f.path, replay.MaxSize)
	if err != nil {
		return game, err
	}
	header, steps := parseHeader(data), data // The first release's file is a plain replay.
	if lines := bytes.SplitN(data, []byte("\n"), 3); len(lines) == 3 {
		_ = json.Unmarshal(lines[1], &game.Screen) // The moves are worth having even without it.
		steps = lines[2]
	}
	switch builtIn := header.Kind.Variant(); {
	case header.Format > formatVersion:
		err = replay.ErrNewer
	case levelsErr == nil:
		game.Recording, err = replay.DecodeSplit(levels, steps)
	case !errors.Is(levelsErr, fs.ErrNotExist):
		return game, levelsErr
	case header.Format < 2: // The levels are with the steps.
		game.Recording, err = replay.Decode(steps)
	case builtIn.BuiltIn() && builtIn.CheckSeed(header.Seed) == nil:
		game.Recording, err = replay.DecodeSplit(levelsFromSeed(header, len(steps)), steps)
	default:
		return game, fmt.Errorf("the file with its levels, %s, is missing", filepath.Base(f.path+levelsSuffix))
	}
	if errors.Is(err, replay.ErrNewer) {
		return game, fmt.Errorf("%s was left untouched: %w", filepath.Base(f.path), err)
	} else if err != nil {
		return game, errDamaged
	}
	game.Recording.Source.RandomSeed = game.Screen.RandomSeed
	return game, nil
}

// levelsFromSeed rebuilds a built-in game's levels file from its seed. Every level takes at least one step, so it
// builds no more than stepsSize levels, whatever a forged header says.
func levelsFromSeed(header Header, stepsSize int) []byte {
	from := header.Kind.Variant().Source(header.Seed)
	for len(from.Levels) < min(header.Level, from.Count(), stepsSize) {
		from.Levels = append(from.Levels, from.Level(len(from.Levels)+1))
	}
	return replay.Recording{ID: header.ID, Rules: game.LatestRules, Source: from}.EncodeLevels()
}

// setAside renames a damaged save and its levels, so that they leave the list but are not lost. It returns what to tell the player.
func (f file) setAside() error {
	aside := f.path + ".damaged-" + strings.ToLower(rand.Text()[:4])
	_ = os.Rename(f.path+levelsSuffix, aside+levelsSuffix) // There may be none.
	if os.Rename(f.path, aside) != nil {
		return errDamaged
	}
	return fmt.Errorf("%w, and was set aside as %s", errDamaged, filepath.Base(aside))
}
