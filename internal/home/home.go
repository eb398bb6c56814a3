// Package home knows where a player's data lives, and finds and saves levels there.
package home

import (
	"cmp"
	"os"
	"path/filepath"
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

// Recovery returns the folder of the editor's unsaved work.
func (h Home) Recovery() string { return filepath.Join(string(h), "recovery") }

// ExpandTilde does for a path that is typed on a screen what a shell would have done.
func ExpandTilde(path string) string {
	if rest, found := strings.CutPrefix(path+"/", "~/"); found {
		if dir, err := os.UserHomeDir(); err == nil {
			return strings.TrimSuffix(dir+"/"+rest, "/")
		}
	}
	return path
}
