package profile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
)

const unreadable = "A game that doesn't read"

// saveFolder is the folder of unfinished games. A file is never rewritten. A later state
// goes into a new file, and only the file that it grew from is then removed, so no window
// can replace what another has played. A name starts with a count, for the order.
type saveFolder struct{ home home.Home }

func (s saveFolder) folder() string { return filepath.Join(string(s.home), "saves") }

func (f saveFile) order() int {
	count, _, _ := strings.Cut(filepath.Base(f.path), "-")
	order, _ := strconv.Atoi(count)
	return order
}

// files returns the saves that have a file with some suffix after their name, the latest first.
func (s saveFolder) files(suffix string) (files []saveFile) {
	entries, _ := os.ReadDir(s.folder()) // No folder, no games.
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), saveSuffix+suffix) && entry.Type().IsRegular() {
			files = append(files, saveFile{path: filepath.Join(s.folder(), strings.TrimSuffix(entry.Name(), suffix))})
		}
	}
	slices.SortStableFunc(files, func(a, b saveFile) int { return cmp.Compare(b.order(), a.order()) })
	return files
}

// put stores a game in place of the file that it grew from, if any, and returns its own.
func (s saveFolder) put(game Unfinished, date time.Time, before saveFile) (file saveFile, err error) {
	const mostTries = 10
	order := 1
	if latest := s.files(""); len(latest) > 0 {
		order += latest[0].order()
	}
	saved := describe(game, date)
	if filepath.Dir(before.path) == s.folder() {
		saved.Follows = filepath.Base(before.path)
	}
	for range mostTries {
		name := fmt.Sprintf("%08d-%s%s", order, strings.ToLower(rand.Text()[:8]), saveSuffix)
		file = saveFile{path: filepath.Join(s.folder(), name), levels: game.Recording.Source.Levels}
		if err = file.write(saved, game, before); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil {
		return before, err
	}
	_ = before.remove() // If it stays, list tries again.
	return file, nil
}

// list returns the games, the latest first, and removes what a kill
// left behind. The first release's one saved game is the last.
func (s saveFolder) list() (games []Saved) {
	followed := map[string]bool{}
	for _, file := range s.files("") {
		saved, err := file.label()
		if errors.Is(err, fs.ErrNotExist) { // Another window has saved meanwhile.
			return s.list()
		}
		followed[saved.Follows] = true
		if followed[filepath.Base(file.path)] {
			_ = file.remove()
			continue
		}
		games = append(games, saved)
	}
	for _, file := range append(s.files(draftSuffix), s.files(levelsSuffix)...) {
		file.sweep()
	}
	if info, err := os.Stat(s.home.SavedGame()); err == nil {
		saved := Saved{Title: unreadable}
		data, _ := safefile.Read(s.home.SavedGame(), replay.MaxSize) // Then it doesn't decode.
		if recording, err := replay.Decode(data); err == nil {
			saved = describe(Unfinished{Recording: recording}, info.ModTime())
		}
		saved.saveFile = saveFile{path: s.home.SavedGame(), sum: sumOf(data)}
		games = append(games, saved)
	}
	return games
}

// displaced reports whether there is an attempt at a game's puzzle, and nothing of that game.
func (s saveFolder) displaced(game Saved) (displaced bool) {
	for _, saved := range s.list() {
		if saved.Game == game.Game {
			return false
		}
		displaced = displaced || game.Puzzle != "" && saved.Puzzle == game.Puzzle
	}
	return displaced
}

// removeAttempts removes the attempts at a puzzle, but for what any window has made of one game.
func (s saveFolder) removeAttempts(puzzle variant.Category, keep string) {
	if puzzle == "" {
		return
	}
	for _, saved := range s.list() {
		if saved.Puzzle == puzzle && saved.Game != keep {
			_ = saved.remove()
		}
	}
}
