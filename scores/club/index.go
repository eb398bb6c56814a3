package club

import (
	"encoding/json"
	"io/fs"
	"path/filepath"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/scores"
)

// index is what has been learned of a folder, so that no file is played twice.
// It is only a cache: one that doesn't read is made again.
type index struct {
	Of    Membership
	Files map[string]file
	Known []field

	changed bool
}

// stamp tells whether a file has changed, as one that was half synced will.
type stamp struct{ Size, Modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// file is what a file claims. One that has no code, or a false one, has only its stamp.
type file struct {
	stamp
	ID, Name     string
	Kind         variant.Kind
	Seed         uint64
	Score, Level int
	Code         string `json:",omitempty"` // Set once it has been played, and proved true.
}

// field is the members whom the player knows to be ahead in a table.
type field struct {
	Table scores.Table
	Ahead []string
}

func indexPath(data home.Home) string { return filepath.Join(string(data), "club.cache") }

func loadIndex(data home.Home, of Membership) index {
	const mostBytes = 256 << 20
	var stored index
	content, _ := safefile.Read(indexPath(data), mostBytes) // Without it all is learned again.
	if json.Unmarshal(content, &stored) != nil || stored.Of != of || stored.Files == nil {
		return index{Of: of, Files: map[string]file{}}
	}
	return stored
}

func (x *index) put(name string, f file) { x.Files[name], x.changed = f, true }

func (x *index) store(data home.Home) error {
	if !x.changed {
		return nil
	}
	content, _ := json.Marshal(x) // Strings and numbers always encode.
	return safefile.Store(indexPath(data), content)
}
