package saves

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// Folder is the saved games in one data folder. It is safe for concurrent use.
type Folder struct {
	path   string
	legacy file // The first release's one saved game, which lies outside the folder.
}

// Open returns the saved games of a data folder. It doesn't touch the disk.
func Open(data home.Home) Folder {
	return Folder{filepath.Join(string(data), "saves"), file{path: data.SavedGame()}}
}

// files returns the saves for which there is a file with some suffix after their name, the latest first.
func (f Folder) files(suffix string) (files []file) {
	entries, _ := os.ReadDir(f.path) // No folder, no games.
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), saveSuffix+suffix) && entry.Type().IsRegular() {
			files = append(files, file{path: filepath.Join(f.path, strings.TrimSuffix(entry.Name(), suffix))})
		}
	}
	slices.SortStableFunc(files, func(a, b file) int { return cmp.Compare(b.order(), a.order()) })
	return files
}

// put stores a game in a new file, and removes the file of its previous state, if any. It returns the file that now has the game.
func (f Folder) put(game Game, previous file) (next file, err error) {
	const mostTries = 10
	order := 1
	if latest := f.files(""); len(latest) > 0 {
		order += latest[0].order()
	}
	header := game.header()
	if filepath.Dir(previous.path) == f.path {
		header.Follows = filepath.Base(previous.path)
	}
	for range mostTries {
		name := fmt.Sprintf("%08d-%s%s", order, strings.ToLower(rand.Text()[:8]), saveSuffix)
		next = file{path: filepath.Join(f.path, name), levels: game.Recording.Source.Levels}
		if err = next.write(header, game, previous); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil {
		return previous, err
	}
	_ = previous.remove() // If it stays, List tries again.
	return next, nil
}

// List returns the saved games, the latest first. It also removes what a killed program has left:
// a write that was not finished, and a state whose successor is there and reads.
// Levels with no save beside them stay, since the save may be on its way, as during a restore.
func (f Folder) List() (games []Header) {
	successors := map[string]file{}
	for _, file := range f.files("") {
		header, err := file.header()
		if errors.Is(err, fs.ErrNotExist) { // Another window has saved meanwhile.
			return f.List()
		}
		successors[header.Follows] = file
		if successor, found := successors[filepath.Base(file.path)]; found && successor.path != file.path {
			if _, err := successor.read(); err == nil || errors.Is(err, fs.ErrNotExist) {
				_ = file.remove()
				continue
			}
		}
		games = append(games, header)
	}
	for _, file := range f.files(pendingSuffix) {
		file.abandon()
	}
	if info, err := os.Stat(f.legacy.path); err == nil {
		header := Header{Title: unreadableTitle}
		data, _ := safefile.Read(f.legacy.path, replay.MaxSize) // What can't be read doesn't decode.
		if recording, err := replay.Decode(data); err == nil {
			header = Game{Recording: recording, Date: info.ModTime()}.header()
		}
		header.file = f.legacy
		games = append(games, header)
	}
	return games
}

// attempts returns the saves on a puzzle: those of the game with an id, and the others.
func (f Folder) attempts(puzzle variant.Category, id string) (own, others []file) {
	for _, header := range f.List() {
		if header.Puzzle == puzzle && header.ID == id {
			own = append(own, header.file)
		} else if header.Puzzle == puzzle {
			others = append(others, header.file)
		}
	}
	return own, others
}

// Remove deletes a saved game. It is no error if another window already has.
func (f Folder) Remove(header Header) error {
	if err := header.file.remove(); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Resumed is a saved game that is ready to play on. An arcade game has a Recorder, and a puzzle a History.
type Resumed struct {
	Screen   ScreenState
	Recorder *replay.Recorder
	History  *replay.History
	Pack     variant.Source // The pack that a puzzle is from, if that can still be played.
	Slot     *Slot
}

// Resume loads a saved game and plays it up to where it was left. If another window has
// played on since the list was made, it loads that later state. A damaged file is set aside.
func (f Folder) Resume(header Header) (Resumed, error) {
	game, err := header.file.read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		for _, later := range f.List() {
			if later.ID == header.ID && later.file.path != header.file.path {
				return f.Resume(later)
			}
		}
		return Resumed{}, errors.New("that game has been finished in another window")
	case errors.Is(err, errDamaged):
		return Resumed{}, header.file.setAside()
	case err != nil:
		return Resumed{}, err
	}
	from := game.Recording.Source
	from.Category() // A large pack takes a moment to hash, which is better spent here than on the screen's goroutine.
	resumed := Resumed{Screen: game.Screen, Slot: &Slot{folder: f, file: file{header.file.path, from.Levels}}}
	if from.Mode() == levels.Puzzle {
		resumed.History, resumed.Pack = replay.ResumeHistory(game.Recording), readPack(game.Screen.Pack)
		return resumed, nil
	}
	played, err := replay.Verify(game.Recording)
	if err != nil {
		return Resumed{}, header.file.setAside()
	} else if played.End.Over() {
		return Resumed{}, errors.New("the saved game is over already")
	}
	played.Verdict.SteeredGhosts() // Its first call can be slow too.
	resumed.Recorder = played.Resume()
	return resumed, nil
}

// readPack returns the pack in a file, or no levels if it is gone or can't be played.
func readPack(path string) variant.Source {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // A pipe would block.
		return variant.Source{}
	}
	content, err := library.Location{Path: path}.Read()
	if err != nil || content.Pack == nil || content.Playable(path) != nil {
		return variant.Source{}
	}
	return content.Source()
}
