package files

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// ConflictError is the error for a save that would replace content which this editor has neither read nor written.
type ConflictError string

func (e ConflictError) Error() string { return string(e) }

// Loss describes what the file's format can't store of a level. It is empty if nothing is lost, and also if the
// last save was lossy too, so that the author is asked only once.
func (f File) Loss(level *levels.Level) string {
	if f.lossy {
		return ""
	}
	return level.Loss(f.Format)
}

// Save writes the level atomically, and returns the File to use from then on. Unless force is set, it fails with
// a ConflictError if the content on disk is not what was last read or written. It is slow for a large pack.
func (f File) Save(level *levels.Level, force bool) (File, error) {
	if err := f.Usable(); err != nil {
		return f, err
	}
	save := f.saveWholeFile
	if f.location.Number > 0 {
		save = f.saveInPack
	}
	if err := save(level, force); err != nil {
		return f, err
	}
	f.savedHere = true
	f.Foreign = ""
	f.lossy = level.Loss(f.Format) != ""
	return f, nil
}

func (f *File) saveWholeFile(level *levels.Level, force bool) error {
	content, err := level.Marshal(f.Format)
	if err != nil {
		return err
	}
	if f.IsOwn() {
		_ = safefile.MakeFolder(f.data.Levels()) // If this fails, so does the write, with a better message.
	}
	switch path := f.location.Path; {
	case force:
		err = safefile.Write(path, content)
	case !f.exists():
		err = safefile.Create(safefile.Target(path), content)
	default:
		old, _ := safefile.Read(path, pack.MaxSize) // An unreadable file counts as changed.
		if err = f.checkUnchanged(digest(old)); err == nil {
			err = safefile.Write(path, content)
		}
	}
	if err == nil {
		f.lastDigest = digest(content)
	}
	return err
}

// saveInPack replaces one level of the pack as it is on disk now, so that changes to its other levels are kept.
func (f *File) saveInPack(level *levels.Level, force bool) error {
	path, index := f.location.Path, f.location.Number-1
	before, err := safefile.Read(path, pack.MaxSize+1)
	if err != nil {
		return err
	}
	whole, _, err := pack.Read(path, before)
	if err != nil {
		return err
	}
	if index >= len(whole.Levels) {
		return fmt.Errorf("%s: the pack has only %s", f.Name(), text.Count(len(whole.Levels), "level"))
	}
	old := whole.Levels[index]
	conflict := f.checkUnchanged(levelDigest(old))
	if conflict != nil && !force {
		return conflict
	}
	whole.Levels[index] = level
	content, err := whole.Marshal()
	if err != nil {
		return err
	}
	// Parsing and encoding a large pack takes long enough for another window to have saved in the meantime.
	if now, _ := safefile.Read(path, pack.MaxSize+1); !bytes.Equal(now, before) {
		return f.saveInPack(level, force)
	}
	if isOurLastSave := f.savedHere && conflict == nil; !isOurLastSave && !old.Equal(level) {
		if err := f.copyToTrash(old); err != nil {
			return err
		}
	}
	if err := safefile.Write(path, content); err != nil {
		return err
	}
	f.lastDigest = levelDigest(level)
	f.PackProblem = whole.Mixed()
	return nil
}

// checkUnchanged returns a ConflictError unless onDisk is the digest of what was last read or written.
func (f File) checkUnchanged(onDisk []byte) error {
	switch {
	case bytes.Equal(onDisk, f.lastDigest):
		return nil
	case len(f.lastDigest) == 0:
		return ConflictError(f.Name() + " already exists")
	}
	return ConflictError(f.Name() + " has changed on disk since it was read")
}

// copyToTrash keeps a pack's level that is about to be overwritten.
func (f File) copyToTrash(old *levels.Level) error {
	name, content, err := library.Content{File: levels.File{Level: old}}.AsOwn(f.location)
	if err == nil {
		_, err = library.Of(f.data).Discard(name, content)
	}
	return err
}

func (f File) exists() bool {
	_, err := os.Stat(f.location.Path)
	return err == nil
}

func digest(content []byte) []byte {
	sum := sha256.Sum256(content)
	return sum[:]
}

// levelDigest is the digest of a level inside a pack, which has no file of its own to hash.
func levelDigest(level *levels.Level) []byte { return digest(level.Encode(levels.Pac)) }
