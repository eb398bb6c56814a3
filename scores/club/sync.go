package club

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// Sync sends the member's bests that the folder lacks, and reads the files that are new.
// After an error the tables have what is known so far.
func (c *Club) Sync(ctx context.Context, book scores.Book) (Report, error) {
	listed, listErr := c.folder.list(ctx)
	failure := listErr
	if failure == nil || errors.Is(failure, errTooMany) {
		failure = c.checkPresent(ctx)
	}
	c.reached = listed != nil && failure == nil
	if !c.reached { // Without the folder, send only counts the waiting runs, from the cache.
		return c.send(ctx, book, failure)
	}
	own := c.memberFileName() // It may have been written since the listing.
	for name, f := range c.cache.Files {
		if current, there := listed[name]; current != f.stamp && (there || name != own) {
			c.cache.remove(name)
		}
	}
	report, sendErr := c.send(ctx, book, nil)
	return report, cmp.Or(sendErr, c.readNew(ctx, listed), listErr)
}

func (c *Club) readNew(ctx context.Context, listed map[string]stamp) error {
	done := 0
	for name := range listed { // In random order, so that a file that hangs hides no other for good.
		c.Progress("Reading the club's folder", done, len(listed))
		done++
		if ctx.Err() != nil {
			break
		} else if err := c.cacheFile(ctx, name); errors.Is(err, errHung) {
			return err
		}
	}
	return nil
}

// cacheFile reads a file into the cache, unless it is there already. A file that can't be read, or that a newer release
// wrote, is not cached, so a later visit tries it again.
func (c *Club) cacheFile(ctx context.Context, name string) error {
	if _, known := c.cache.Files[name]; known {
		return nil
	}
	read, err := c.folder.read(ctx, name)
	if err != nil {
		return err
	}
	switch claim, err := claimIn(read.content); {
	case err == nil:
		c.cache.put(name, runFile(read.stamp, claim))
	case !errors.Is(err, replay.ErrNewer):
		c.cache.put(name, file{stamp: read.stamp, Name: memberIn(name, read.content)})
	}
	return nil
}

func claimIn(content []byte) (runcode.Claim, error) {
	pasted, _ := text.Decode(content) // What is not text has no code in it.
	claim, err := runcode.Find(pasted)
	if err == nil && !claim.BuiltIn() { // A club has no tables for levels and packs.
		return runcode.Claim{}, runcode.ErrNone
	}
	return claim, err
}

// readClaim reads the code in a run's file again. It reports false if the file no longer says what the cache does.
func (c *Club) readClaim(ctx context.Context, name string) (claim runcode.Claim, same bool) {
	read, _ := c.folder.read(ctx, name) // What can't be read has no code.
	claim, err := claimIn(read.content)
	cached := c.cache.Files[name]
	return claim, err == nil && claim.ID() == cached.ID && claim.Name == cached.Name
}

// Size counts the files that hold a run, as far as is known.
func (c *Club) Size() (files int) {
	for _, f := range c.cache.Files {
		if f.isRun() {
			files++
		}
	}
	return files
}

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

func runFile(s stamp, c runcode.Claim) file {
	return file{stamp: s, ID: c.ID(), Name: c.Name, Kind: c.Kind, Seed: c.Seed, Score: c.Score, Level: c.Level}
}

func (f file) isRun() bool    { return f.ID != "" }
func (f file) isMember() bool { return f.ID == "" && f.Name != "" }

// knownLeaders lists the members whom the player has already seen ahead in a table, so that they aren't reported again.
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
	// A release that knew no member files has cached them as files that mean nothing, so they are read again.
	maps.DeleteFunc(c.Files, func(name string, f file) bool { return f.Name == "" && strings.HasPrefix(name, memberPrefix) })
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
