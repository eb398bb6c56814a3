package profile

import (
	"bytes"
	"cmp"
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
	"time"

	"pacmaze/internal/home"
	"pacmaze/internal/replay"
)

const (
	saveFormat = 1
	saveSuffix = ".save"

	mostLabelBytes = 4 << 10
	mostSaveBytes  = 64 << 20
)

// saveFolder is the folder of unfinished games. A file has three lines: a Saved, an
// Attempt and a replay. It is never rewritten. A later state goes into a new
// file, and only the file that it grew from is then removed, so no window can
// replace what another has played. A name starts with a count, for the order.
type saveFolder struct{ home home.Home }

func (s saveFolder) folder() string { return filepath.Join(string(s.home), "saves") }

func orderOf(path string) int {
	count, _, _ := strings.Cut(filepath.Base(path), "-")
	order, _ := strconv.Atoi(count)
	return order
}

// files returns the paths, the latest first.
func (s saveFolder) files() (paths []string) {
	entries, _ := os.ReadDir(s.folder()) // No folder, no games.
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == saveSuffix && entry.Type().IsRegular() {
			paths = append(paths, filepath.Join(s.folder(), entry.Name()))
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(orderOf(b), orderOf(a)) })
	return paths
}

// put stores a game in place of the file that it grew from, if any, and returns its own.
func (s saveFolder) put(game Unfinished, date time.Time, follows string) (path string, err error) {
	order := 1
	if latest := s.files(); len(latest) > 0 {
		order += orderOf(latest[0])
	}
	path = filepath.Join(s.folder(), fmt.Sprintf("%08d-%s%s", order, strings.ToLower(rand.Text()[:8]), saveSuffix))
	saved := describe(game, date)
	if filepath.Dir(follows) == s.folder() {
		saved.Follows = filepath.Base(follows)
	}
	label, _ := json.Marshal(saved) // Strings and numbers always encode.
	attempt, _ := json.Marshal(game.Attempt)
	if err := home.Store(path, bytes.Join([][]byte{label, attempt, game.Recording.Encode()}, []byte("\n"))); err != nil {
		return "", err
	}
	if folder, err := os.Open(s.folder()); err == nil { // Or a power cut might keep the removal and lose the new name.
		_ = folder.Sync()
		folder.Close()
	}
	_ = os.Remove(follows) // If it stays, list tries again.
	return path, nil
}

// list returns the games, the latest first. The first release's one saved game is the last.
func (s saveFolder) list() (games []Saved) {
	followed := map[string]bool{}
	for _, path := range s.files() {
		data, err := home.ReadFile(path, mostLabelBytes)
		if errors.Is(err, fs.ErrNotExist) { // Another window has saved meanwhile.
			return s.list()
		}
		saved := readLabel(path, data)
		if followed[saved.Follows] = true; followed[filepath.Base(path)] { // A kill left it behind.
			_ = os.Remove(path)
			continue
		}
		games = append(games, saved)
	}
	if info, err := os.Stat(s.home.SavedGame()); err == nil {
		saved := Saved{Title: "A game that doesn't read"}
		if data, err := home.ReadFile(s.home.SavedGame(), mostSaveBytes); err == nil {
			if recording, err := replay.Decode(data); err == nil {
				saved = describe(Unfinished{Recording: recording}, info.ModTime())
			}
		}
		saved.path = s.home.SavedGame()
		games = append(games, saved)
	}
	return games
}

func readLabel(path string, data []byte) Saved {
	var saved Saved
	line, _, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(line, &saved)
	if saved.Format > saveFormat {
		saved = Saved{Format: saved.Format, Title: "A game from a newer Pacmaze"}
	} else if err != nil {
		saved = Saved{Title: "A game that doesn't read"}
	}
	saved.path = path
	return saved
}

// load reads a game. A damaged one is set aside.
func (s saveFolder) load(path string) (game Unfinished, err error) {
	data, err := home.ReadFile(path, mostSaveBytes)
	if err != nil {
		return game, err
	}
	if lines := bytes.SplitN(data, []byte("\n"), 3); len(lines) == 3 {
		_ = json.Unmarshal(lines[1], &game.Attempt) // The moves are worth having even without it.
		game.Recording, err = replay.Decode(lines[2])
	} else {
		game.Recording, err = replay.Decode(data)
	}
	if readLabel(path, data).Format > saveFormat {
		err = replay.ErrNewer
	}
	if errors.Is(err, replay.ErrNewer) {
		return game, fmt.Errorf("%s was left untouched: %w", filepath.Base(path), err)
	}
	if aside := path + ".damaged-" + strings.ToLower(rand.Text()[:4]); err != nil && os.Rename(path, aside) == nil {
		err = fmt.Errorf("the saved game is damaged, and was set aside as %s", filepath.Base(aside))
	}
	return game, err
}
