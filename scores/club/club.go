// Package club keeps score tables in a folder that several people write to. Each run there is a
// file with a run code, which is never rewritten, so members need no locks and no server.
// Nothing in the folder is trusted. What has been learned of it is kept in the player's own data.
package club

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
	"unicode/utf8"

	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
)

const formatVersion = 1

// HowToJoin is the command that makes a member.
const HowToJoin = "pacmaze club join DIR --name NAME"

// ErrNone is the error for a player who has joined no club.
var ErrNone = errors.New("you are in no club: join one with " + HowToJoin)

// Membership is where a player's club is, and who they are in it.
type Membership struct {
	Format int    `json:"pacmaze_club"`
	Folder string `json:"folder"`
	Name   string `json:"name"`
}

// Club is one visit to a player's club, for one goroutine. Until a Sync has
// reached the folder, its tables are those of the last visit.
type Club struct {
	Membership
	// Replays has the games that are sent. A running game sets its own, which remembers the one just played.
	Replays *archive.Folder

	data    home.Home
	folder  *folder
	index   index
	reached bool
	wasted  time.Duration // On codes that proved false.
}

func membershipPath(data home.Home) string { return filepath.Join(string(data), "club.json") }

// Join makes the player a member, in place of any other club. It writes nothing to the folder yet.
func Join(ctx context.Context, data home.Home, path, name string) (*Club, error) {
	if err := runcode.CheckName(name); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := (&folder{path: path}).check(ctx); err != nil {
		return nil, err
	}
	if !utf8.ValidString(path) { // JSON would store another.
		return nil, errors.New("the club's folder needs a path in UTF-8")
	}
	stored, _ := json.Marshal(Membership{formatVersion, path, name}) // Strings and numbers always encode.
	if err := safefile.Store(membershipPath(data), append(stored, '\n')); err != nil {
		return nil, err
	}
	return Open(data)
}

// Leave ends a membership. The player's files stay in the club's folder.
func Leave(data home.Home) error {
	err := os.Remove(membershipPath(data))
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNone
	}
	_ = os.Remove(indexPath(data)) // It does no harm if it stays.
	return err
}

// Open begins a visit. It doesn't touch the folder.
func Open(data home.Home) (*Club, error) {
	const mostBytes = 64 << 10
	c := &Club{Replays: archive.Open(data), data: data}
	stored, err := safefile.Read(membershipPath(data), mostBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNone
	case err != nil:
		return nil, err
	case json.Unmarshal(stored, &c.Membership) == nil && c.Format > formatVersion:
		return nil, fmt.Errorf("%s: %w", membershipPath(data), replay.ErrNewer)
	case !filepath.IsAbs(c.Folder) || runcode.CheckName(c.Name) != nil:
		return nil, fmt.Errorf("%s is damaged: join the club again", membershipPath(data))
	}
	c.folder, c.index = &folder{path: c.Folder}, loadIndex(data, c.Membership)
	return c, nil
}

// Close keeps what the visit has learned, and says if its tables may have lacked rows.
func (c *Club) Close() error {
	err := c.index.store(c.data)
	if err == nil && c.wasted >= mostWasted {
		err = c.folder.blame(errors.New("it has many false codes, so the rest are checked next time"))
	}
	return err
}
