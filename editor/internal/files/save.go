package files

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// Clash says what saving would destroy that the editor has not seen, if anything.
func (f File) Clash() error {
	switch now := f.onDisk(); {
	case now == nil || bytes.Equal(now, f.seen):
		return nil
	case len(f.seen) == 0:
		return fmt.Errorf("%s already exists", f.Name())
	}
	return fmt.Errorf("%s has changed on disk since it was read", f.Name())
}

// onDisk returns the digest of what is there now, or nil if there is no file. Of a pack
// only the one level counts, since saving keeps the others as they then are.
func (f File) onDisk() []byte {
	if _, err := os.Stat(f.location.Path); err != nil {
		return nil
	}
	var content []byte // What doesn't read counts as empty.
	if f.location.Number == 0 {
		content, _ = safefile.Read(f.location.Path, pack.MaxSize)
	} else if maps := f.packed().Levels; f.location.Number <= len(maps) {
		content = maps[f.location.Number-1].Encode(levels.Pac)
	}
	return digest(content)
}

func (f File) holds(content []byte) bool { return len(content) > 0 && bytes.Equal(f.onDisk(), content) }

// packed returns the pack in the file, or else an empty one.
func (f File) packed() *pack.Pack {
	if data, _ := safefile.Read(f.location.Path, pack.MaxSize); pack.Is(data) {
		if whole, _, err := pack.Read(f.location.Path, data); err == nil {
			return whole
		}
	}
	return &pack.Pack{}
}

// find looks for some content in this place, and then in all of its pack.
func (f File) find(content []byte) (File, bool) {
	if f.holds(content) {
		return f, true
	}
	i := slices.IndexFunc(f.packed().Levels, func(level *levels.Level) bool { return bytes.Equal(digest(level.Encode(levels.Pac)), content) })
	if i >= 0 {
		f.location = at(f.data, f.location.Path, i+1).location
	}
	return f, i >= 0
}

// Followed returns the place to which a level has been moved within its pack since it was read.
func (f File) Followed() File {
	if f.location.Number > 0 {
		f, _ = f.find(f.seen)
	}
	return f
}

// Loss says what saving can't keep of a level, unless the last save here has lost that already.
func (f File) Loss(level *levels.Level) string {
	if f.lossy {
		return ""
	}
	return level.Loss(f.Format)
}

// Save writes the file atomically, and only with what can be read back. It replaces
// nothing that the editor has not seen, unless it is forced to.
func (f *File) Save(level *levels.Level, forced bool) error {
	if err := f.Usable(); err != nil {
		return err
	}
	write := safefile.Write
	if _, err := os.Stat(f.location.Path); err != nil && !forced {
		write = func(path string, content []byte) error { return safefile.Create(safefile.Target(path), content) }
	} else if err := f.Clash(); err != nil && !forced {
		return err
	}
	content, err := f.location.Encode(level, f.Format)
	if err == nil {
		err = f.trashOverwritten(level)
	}
	if err != nil {
		return err
	}
	if f.IsOwn() {
		_ = safefile.MakeFolder(f.data.Levels()) // Writing says what is wrong.
	}
	if err := write(f.location.Path, content); err != nil {
		return err
	}
	if f.location.Number > 0 {
		content = level.Encode(levels.Pac)
	}
	f.seen, f.wrote, f.Foreign, f.lossy = digest(content), true, "", level.Loss(f.Format) != ""
	return nil
}

// trashOverwritten keeps the pack's level whose place another is to take, unless it is only this editor's last save.
func (f File) trashOverwritten(next *levels.Level) error {
	if f.location.Number == 0 || f.wrote && f.holds(f.seen) {
		return nil
	}
	old, err := f.location.Read()
	if err != nil || old.Level.Equal(next) {
		return err
	}
	name, content, err := old.AsOwn(f.location)
	if err == nil {
		_, err = library.Of(f.data).Discard(name, content)
	}
	return err
}

// Mixed says so if the file is in a pack that has both arcade levels and puzzles.
func (f File) Mixed() error {
	if f.location.Number == 0 {
		return nil
	}
	return f.packed().Mixed()
}

func digest(content []byte) []byte {
	sum := sha256.Sum256(content)
	return sum[:]
}
