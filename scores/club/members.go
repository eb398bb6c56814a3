package club

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/scores"
)

// memberFile is the JSON that each computer writes to the folder on joining. It shows that a name is taken
// before that member has played. It also tells the club's folder from the empty one that an unmounted drive leaves.
type memberFile struct {
	Format int    `json:"pacmaze_member"`
	Name   string `json:"name"`
}

const memberPrefix = "member-"

var errAway = errors.New("the club's files are not in it: mount it, or join again if it was emptied")

// idPath is where the random id is kept that names this data folder's member file.
// It outlasts a membership, so that joining again replaces that file.
func (c *Club) idPath() string { return filepath.Join(string(c.data), "club.id") }

// memberFileName returns the name of this data folder's member file, or "" if it has never written one.
func (c *Club) memberFileName() string {
	id, err := safefile.Read(c.idPath(), 1<<10)
	if err != nil {
		return ""
	}
	return memberFileOf(id)
}

func memberFileOf(id []byte) string {
	sum := sha256.Sum256(id)
	return fmt.Sprintf("%s%x.json", memberPrefix, sum[:8])
}

func (c *Club) writeMemberFile(ctx context.Context) error {
	id, err := safefile.Read(c.idPath(), 1<<10)
	isFirst := errors.Is(err, fs.ErrNotExist)
	if isFirst {
		id = []byte(rand.Text() + "\n")
	} else if err != nil {
		return err
	}
	content, _ := json.Marshal(memberFile{formatVersion, c.Name}) // Strings and numbers always encode.
	written, err := c.folder.write(ctx, memberFileOf(id), string(content)+"\n")
	if err != nil {
		return err
	}
	c.cache.put(memberFileOf(id), file{stamp: written, Name: c.Name})
	if isFirst { // Store the id last, since checkPresent takes it to mean that the member file was written.
		return safefile.Store(c.idPath(), id)
	}
	return nil
}

// memberIn returns the name in a member file, or "" if the file is not one.
func memberIn(fileName string, content []byte) string {
	var member memberFile
	if !strings.HasPrefix(fileName, memberPrefix) || json.Unmarshal(content, &member) != nil ||
		member.Format == 0 || runcode.CheckName(member.Name) != nil {
		return ""
	}
	return member.Name
}

// checkPresent returns errAway unless the folder really is the club's, and not an empty mount point. The proof is the
// member's own file or, failing that, any file that was there at the last visit. In the second case it writes the
// member file, which members who joined with an earlier release don't have yet.
func (c *Club) checkPresent(ctx context.Context) error {
	own := c.memberFileName()
	if own != "" && c.folder.has(ctx, own) {
		return nil
	}
	var ownFiles, othersFiles []string
	for name, f := range c.cache.Files {
		if f.Name == c.Name {
			ownFiles = append(ownFiles, name)
		} else if f.Name != "" {
			othersFiles = append(othersFiles, name)
		}
	}
	// Other members' files are the better proof: version 1.2 wrote the player's runs into an empty mount point.
	known := othersFiles
	if len(known) == 0 {
		known = ownFiles
	}
	neverSeenAFile := own == "" && len(known) == 0
	if !neverSeenAFile && !slices.ContainsFunc(known, func(name string) bool { return c.folder.has(ctx, name) }) {
		return c.folder.describe(errAway)
	}
	_ = c.writeMemberFile(ctx) // A folder that is read-only can still be read. Sending a run will report it.
	return nil
}

// Members returns the names of those who have joined or have a row, in order.
func (c *Club) Members(ctx context.Context) []string {
	names := map[string]string{}
	for _, fileName := range slices.Sorted(maps.Keys(c.cache.Files)) {
		if f := c.cache.Files[fileName]; f.isMember() {
			names[text.NameKey(f.Name)] = f.Name
		}
	}
	for _, v := range variant.BuiltIn() {
		for _, row := range c.Top(ctx, scores.AllTime(v.Category())) {
			names[text.NameKey(row.Name)] = row.Name
		}
	}
	return slices.Sorted(maps.Values(names))
}

// NameIsShared reports whether the folder has a file in the member's name that this computer didn't write.
func (c *Club) NameIsShared(book scores.Book) bool {
	sent, own := c.sentFromHere(book), c.memberFileName()
	for name, f := range c.cache.Files {
		if _, isSent := sent[name]; !isSent && name != own && f.Name != "" && text.SameName(f.Name, c.Name) {
			return true
		}
	}
	return false
}
