package club

import (
	"encoding/json"
	"io/fs"
	"path/filepath"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/scores"
)

// cache is what visits have learned of a folder. It is stored as this JSON, and built again if that doesn't read.
type cache struct {
	Of    struct{ Folder, Name string }
	Files map[string]file // By name.
	Known []knownLeaders

	changed bool
}

// stamp tells whether a file has changed, as one that was half synced will.
type stamp struct{ Size, Modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// file is what a file in the folder says. A run has all the fields, and a member file only a Name.
// Any other file, or one whose code proved false, has only its stamp.
type file struct {
	stamp
	ID, Name     string
	Kind         variant.Kind
	Seed         uint64
	Score, Level int
	Code         string `json:",omitempty"` // Set once it has been played, and proved true.
}

func runFile(s stamp, claim runcode.Claim) file {
	return file{stamp: s, ID: claim.ID(), Name: claim.Name, Kind: claim.Kind, Seed: claim.Seed, Score: claim.Score, Level: claim.Level}
}

func (f file) isRun() bool    { return f.ID != "" }
func (f file) isMember() bool { return f.ID == "" && f.Name != "" }

// knownLeaders is the members whom the player knows to be ahead in a table.
type knownLeaders struct {
	Table scores.Table
	Ahead []string // Each is a text.NameKey.
}

func cachePath(data home.Home) string { return filepath.Join(string(data), "club.cache") }

func loadCache(data home.Home, m Membership) (c cache) {
	const mostBytes = 256 << 20
	content, _ := safefile.Read(cachePath(data), mostBytes) // Without it, everything is learned again.
	if json.Unmarshal(content, &c) != nil || c.Of.Folder != m.Folder || c.Files == nil {
		c = cache{Files: map[string]file{}}
	}
	if c.Of.Name != m.Name {
		c.Known = nil
	}
	c.Of.Folder, c.Of.Name = m.Folder, m.Name
	return c
}

func (c *cache) put(name string, f file) {
	c.Files[name] = f
	c.changed = true
}

func (c *cache) remove(name string) {
	delete(c.Files, name)
	c.changed = true
}

func (c *cache) store(data home.Home) error {
	if !c.changed {
		return nil
	}
	content, _ := json.Marshal(c) // Strings and numbers always encode.
	return safefile.Store(cachePath(data), content)
}
