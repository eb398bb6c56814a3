// Package home knows where a player's data lives, and reads the paths that a player types.
package home

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/adrg/xdg"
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

// SavedGame returns the path of the first release's one unfinished game.
func (h Home) SavedGame() string { return filepath.Join(string(h), "saved-game.replay") }

// Trash returns the folder of deleted levels.
func (h Home) Trash() string { return filepath.Join(string(h), "trash") }

// Recovery returns the folder of the editor's unsaved work.
func (h Home) Recovery() string { return filepath.Join(string(h), "recovery") }

// TypedPath expands ~ and removes quotes in a path that is typed on a screen, as a shell would. (A terminal types a
// dropped file's path in quotes, or with backslashes.) It is a variable so that the test of random keys can keep
// paths inside its own folder.
var TypedPath = asInAShell

// Completions lists the files and folders that the start of a typed path could become.
// As in a shell, hidden ones need their dot.
func Completions(typed string) (paths []string) {
	folder, start := filepath.Split(typed)
	dir := TypedPath(cmp.Or(folder, "./"))
	entries, _ := os.ReadDir(dir) // No folder, no offers.
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) || start == "" && name[0] == '.' {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.IsDir() {
			name += "/"
		}
		paths = append(paths, folder+name)
	}
	return paths
}

func asInAShell(path string) string {
	if _, err := os.Lstat(path); err != nil {
		if last := len(path) - 1; last > 1 && path[0] == path[last] && strings.ContainsRune(`'"`, rune(path[0])) {
			path = strings.ReplaceAll(path[1:last], `'\''`, "'")
		} else if filepath.IsAbs(path) {
			path = regexp.MustCompile(`\\(\W)`).ReplaceAllString(path, "$1")
		}
	}
	if rest, found := strings.CutPrefix(path+"/", "~/"); found {
		if dir, err := os.UserHomeDir(); err == nil {
			return strings.TrimSuffix(dir+"/"+rest, "/")
		}
	}
	return path
}
