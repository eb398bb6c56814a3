// Package club keeps score tables in a folder that several people can write to, with no server and no locks.
//
// The folder has one small file for each run that was sent, which holds its run code, and one member file
// for each computer that has joined. Nobody writes to another member's files.
//
// A [Club] is one visit to the folder. [Club.Sync] sends the player's best runs and reads the files that are
// new. [Club.Top] then builds a table, and plays each of its codes first, since nothing in the folder is trusted.
// What a visit has learned is cached in the player's own data. So no file is played twice, and the tables
// can still be shown while the folder is away.
package club

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
	"unicode/utf8"

	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

const formatVersion = 1

// HowToJoin is the command that makes a member.
const HowToJoin = "pacmaze club join DIR --name NAME"

// ErrNone is the error for a player who has joined no club.
var ErrNone = errors.New("you are in no club: join one with " + HowToJoin)

// Membership is where a player's club is, and who they are in it. It is stored as this JSON.
type Membership struct {
	Format int    `json:"pacmaze_club"`
	Folder string `json:"folder"`
	Name   string `json:"name"`
	// Also has other names in this computer's tables whose runs are the member's.
	Also []string `json:"also,omitempty"`
}

// ownsName reports whether the member has said that a name is theirs.
func (m Membership) ownsName(name string) bool {
	return text.SameName(name, m.Name) || hasName(m.Also, name)
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return text.SameName(other, name) })
}

// LeftOut returns the names in this computer's tables whose runs are not sent, because they may be other people's.
// If the tables hold just one name, that is taken to be the member's.
func (m Membership) LeftOut(book scores.Book) []string {
	if names := book.Names(); len(names) > 1 {
		return slices.DeleteFunc(names, m.ownsName)
	}
	return nil
}

// Club is one visit to a player's club, for one goroutine. Until a Sync has
// reached the folder, its tables are those of the last visit.
type Club struct {
	Membership
	// Replays has the games that are sent. A running game sets its own, which remembers the one just played.
	Replays *archive.Folder
	// HeldBack is the id of a run that is not to be sent yet.
	HeldBack string
	// Progress is called as a task that may be long goes from file to file.
	Progress func(task string, done, total int)

	data          home.Home
	now           time.Time
	folder        *folder
	cache         cache
	reached       bool          // Sync has listed the folder.
	falseCodeTime time.Duration // Time spent in playing codes that proved false.
}

func membershipPath(data home.Home) string { return filepath.Join(string(data), "club.json") }

func loadMembership(data home.Home) (m Membership, err error) {
	const mostBytes = 64 << 10
	stored, err := safefile.Read(membershipPath(data), mostBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return m, ErrNone
	case err != nil:
		return m, err
	case json.Unmarshal(stored, &m) == nil && m.Format > formatVersion:
		return m, fmt.Errorf("%s: %w", membershipPath(data), replay.ErrNewer)
	case !filepath.IsAbs(m.Folder) || runcode.CheckName(m.Name) != nil:
		return m, fmt.Errorf("%s is damaged: join the club again", membershipPath(data))
	}
	return m, nil
}

// Open begins a visit. It doesn't touch the folder.
func Open(data home.Home, now time.Time) (*Club, error) {
	m, err := loadMembership(data)
	if err != nil {
		return nil, err
	}
	return newClub(data, m, now), nil
}

func newClub(data home.Home, m Membership, now time.Time) *Club {
	return &Club{
		Membership: m, Replays: archive.Open(data), Progress: func(string, int, int) {},
		data: data, now: now, folder: &folder{path: m.Folder}, cache: loadCache(data, m),
	}
}

// Join makes the player a member, in place of any other club, and writes their member file.
//
// A member who joins the same folder again under a new name has changed their name, so the former one is added
// to Also. But if the new membership names scores here that the former one did not, another player has joined.
func Join(ctx context.Context, data home.Home, m Membership, book scores.Book, now time.Time) (*Club, error) {
	var err error
	if m.Folder, err = filepath.Abs(m.Folder); err != nil {
		return nil, err
	} else if !utf8.ValidString(m.Folder) { // JSON would store a different path.
		return nil, errors.New("the club's folder needs a path in UTF-8")
	}
	m.Format = formatVersion
	c := newClub(data, m, now)
	if err := c.folder.check(ctx); err != nil {
		return nil, err
	}
	former, err := loadMembership(data)
	newName := err == nil && safefile.SameFile(former.Folder, m.Folder) && !text.SameName(former.Name, m.Name)
	isAnotherPlayers := func(name string) bool { return m.ownsName(name) && !former.ownsName(name) }
	if newName && !slices.ContainsFunc(book.Names(), isAnotherPlayers) {
		for _, name := range append(former.Also, former.Name) {
			if !c.ownsName(name) {
				c.Also = append(c.Also, name)
			}
		}
	}
	if err := c.writeMemberFile(ctx); err != nil {
		return nil, err
	}
	stored, _ := json.Marshal(c.Membership) // Strings and numbers always encode.
	return c, safefile.Store(membershipPath(data), append(stored, '\n'))
}

// Leave ends a membership. The player's files stay in the club's folder.
func Leave(data home.Home) error {
	err := os.Remove(membershipPath(data))
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNone
	}
	_ = os.Remove(cachePath(data)) // It does no harm if it stays.
	return err
}

// Close caches what the visit has learned. Its error also says if the tables may have lacked rows.
func (c *Club) Close() error {
	err := c.cache.store(c.data)
	if err == nil && c.falseCodeTime >= mostFalseCodeTime {
		err = c.folder.describe(errors.New("it has many false codes, so the rest are checked next time"))
	}
	return err
}
