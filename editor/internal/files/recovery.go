package files

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

// A recovery file is an ordinary level file named NAME-DIGEST-RANDOM.pac, where NAME is the start of the map's
// name and DIGEST is a digest of the map's path. Beside it is a .lock file, which its editor keeps locked while it
// runs; the system unlocks it however the editor ends. The lock file has two lines: digestLabel with the digest of
// the content on which the work was started, and the map's path. Version 1.1 wrote only the path, and version 1.0
// no lock file.
const (
	maxNameInPrefix = 40 // Characters.
	digestLabel     = "grew from "
)

// recoveryPrefix returns the start of the names of the map's recovery files.
func (f File) recoveryPrefix() string {
	return fmt.Sprintf("%.*s-%.6x-", maxNameInPrefix, f.Name(), digest([]byte(f.Path())))
}

// recoveryPaths lists the recovery files whose names start with a prefix.
func recoveryPaths(data home.Home, prefix string) (paths []string) {
	entries, _ := os.ReadDir(data.Recovery()) // A missing folder has none.
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && filepath.Ext(name) == string(levels.Pac) {
			paths = append(paths, filepath.Join(data.Recovery(), name))
		}
	}
	return paths
}

func lockPath(recovery string) string {
	return strings.TrimSuffix(recovery, filepath.Ext(recovery)) + ".lock"
}

func removeLock(recovery string) { _ = os.Remove(lockPath(recovery)) }

func isLocked(recovery string) bool {
	lock, err := os.Open(lockPath(recovery))
	if err != nil {
		return false
	}
	defer lock.Close()
	return errors.Is(syscall.Flock(int(lock.Fd()), syscall.LOCK_SH|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// RecoveryFile holds the unsaved work of an editor that is no longer running. It belongs to the path that the
// editor had open, and never to another file, even one with the same content.
type RecoveryFile struct {
	Written time.Time

	data       home.Home
	path       string
	mapPath    string // Empty if there is no lock file.
	baseDigest []byte // Of the content on which the work was started. Empty for a new map.
	hasDigest  bool   // The lock file records baseDigest.
}

// RecoveryFiles lists all recovery files, the newest first. It reads neither them nor their maps.
func RecoveryFiles(data home.Home) (found []RecoveryFile) {
	for _, path := range recoveryPaths(data, "") {
		info, err := os.Stat(path)
		if err != nil || isLocked(path) {
			continue
		}
		lock, _ := os.ReadFile(lockPath(path))
		r := RecoveryFile{Written: info.ModTime(), data: data, path: path, mapPath: string(lock)}
		if rest, labelled := strings.CutPrefix(r.mapPath, digestLabel); labelled {
			digits, mapPath, _ := strings.Cut(rest, "\n")
			r.mapPath = mapPath
			r.baseDigest, err = hex.DecodeString(digits)
			r.hasDigest = err == nil
		}
		found = append(found, r)
	}
	slices.SortStableFunc(found, func(a, b RecoveryFile) int { return b.Written.Compare(a.Written) })
	return found
}

// IsFor reports whether the work was made for a file's path, directly or through a symbolic link.
func (r RecoveryFile) IsFor(f File) bool {
	return strings.HasPrefix(filepath.Base(r.path), f.recoveryPrefix()) ||
		r.mapPath != "" && resolve(r.mapPath) == resolve(f.Path())
}

// resolve follows the symbolic links in a map's path, which may end in the number of a pack's level.
func resolve(mapPath string) string {
	path, number := cutLevelNumber(mapPath)
	return safefile.Target(path) + number
}

// cutLevelNumber splits "tour.pack#3" into "tour.pack" and "#3". Unlike the library, it doesn't need the pack.
func cutLevelNumber(mapPath string) (path, number string) {
	path, found := strings.CutSuffix(strings.TrimRight(mapPath, "0123456789"), "#")
	if !found {
		return mapPath, ""
	}
	return path, mapPath[len(path):]
}

// MapName returns the name of the map without its folder. Without a lock file, a long name is cut short.
func (r RecoveryFile) MapName() string {
	if r.mapPath != "" {
		return filepath.Base(r.mapPath)
	}
	parts := strings.Split(filepath.Base(r.path), "-")
	return strings.Join(parts[:max(len(parts)-2, 1)], "-")
}

// File returns the place that the work was made for, and whether that is known. Without a lock file it is known
// only if it is in MY LEVELS or the current folder, where the digest in the recovery file's name confirms it.
func (r RecoveryFile) File() (File, bool) {
	if r.mapPath != "" {
		return Named(r.data, r.mapPath), true
	}
	for _, name := range []string{r.MapName(), library.Stem(r.MapName()), "./" + r.MapName()} {
		if file := Named(r.data, name); r.IsFor(file) {
			return file, true
		}
	}
	return File{}, false
}

// Location says where the map is, for a list.
func (r RecoveryFile) Location() string {
	file, known := r.File()
	switch {
	case !known:
		return "folder unknown"
	case !file.exists():
		return "file missing"
	case file.IsOwn():
		return "MY LEVELS"
	}
	return filepath.Dir(file.Path())
}

// OpenMap opens the map that the work was made for. If its file is missing, that is a blank map at the same
// path. If the path is unknown or can't be used, it is a blank map under a free name in MY LEVELS.
func (r RecoveryFile) OpenMap() Opened {
	if file, known := r.File(); known {
		if opened, err := open(r.data, file.location); err == nil {
			return opened
		}
		_, number := cutLevelNumber(file.Path())
		if _, err := os.Stat(filepath.Dir(file.Path())); !file.exists() && number == "" && (err == nil || file.IsOwn()) {
			return file.Blank(DefaultSize)
		}
	}
	return Named(r.data, library.Of(r.data).FreeName(r.recoveredName())).Blank(DefaultSize)
}

func (r RecoveryFile) recoveredName() string {
	return library.Stem(r.MapName()) + "-recovered" + string(levels.Pac)
}

// Discard removes the recovery file. If that fails, it is just offered again.
func (r RecoveryFile) Discard() {
	if os.Remove(r.path) == nil {
		removeLock(r.path)
	}
}

// RecoveryFile returns the newest recovery file of the map, and whether there is one.
func (f File) RecoveryFile() (RecoveryFile, bool) {
	for _, r := range RecoveryFiles(f.data) {
		if r.IsFor(f) {
			return r, true
		}
	}
	return RecoveryFile{}, false
}

// Recovered is a recovery file that has been read.
type Recovered struct {
	RecoveryFile
	Level      *levels.Level
	MapChanged bool // The map on disk is not the one on which the work was started.
}

// Read reads the unsaved work, and sets MapChanged if the work was started on other content than f has now. A recovery
// file that can't be read is renamed, so that it is kept but not offered again.
func (r RecoveryFile) Read(f File) (Recovered, error) {
	level, err := levels.Load(r.path)
	if err != nil {
		if os.Rename(r.path, r.path+".damaged") == nil {
			removeLock(r.path)
			err = fmt.Errorf("%w (it is kept, with .damaged after its name)", err)
		}
		return Recovered{}, fmt.Errorf("the recovery file can't be read: %w", err)
	}
	if !r.hasDigest { // Versions 1.0 and 1.1 recorded none, so go by the times.
		if info, err := os.Stat(f.location.Path); err == nil && !info.ModTime().After(r.Written) {
			r.baseDigest = f.lastDigest
		}
	}
	changed := len(f.lastDigest) > 0 && !bytes.Equal(f.lastDigest, r.baseDigest)
	return Recovered{RecoveryFile: r, Level: level, MapChanged: changed}, nil
}

// SaveAsNewMap moves the work to a new file in MY LEVELS, and returns its name.
func (r Recovered) SaveAsNewMap() (string, error) {
	content, err := r.Level.Marshal(levels.Pac)
	if err != nil {
		return "", err
	}
	own, err := library.Of(r.data).AddFree(r.recoveredName(), content)
	if err == nil {
		r.Discard()
	}
	return own.Name, err
}

// Backup writes the recovery file of one map in one editor. Each editor uses a file of its own and holds its
// lock, so that it neither overwrites nor is offered the unsaved work of another editor that is running.
type Backup struct {
	file       File
	path       string // Of the recovery file.
	lastQueued int    // The number of the last function that Update returned.

	mutex   sync.Mutex
	lastRun int      // The highest number of those that have run.
	lock    *os.File // Held while the recovery file exists.
}

// NewBackup returns a Backup for the file. Nothing is written until Update.
func (f File) NewBackup() *Backup {
	name := f.recoveryPrefix() + rand.Text()[:8] + string(levels.Pac)
	return &Backup{file: f, path: filepath.Join(f.data.Recovery(), name)}
}

// InUseElsewhere reports whether another editor that is running has unsaved work on the map.
func (b *Backup) InUseElsewhere() bool {
	return slices.ContainsFunc(recoveryPaths(b.file.data, b.file.recoveryPrefix()), func(path string) bool {
		return path != b.path && isLocked(path)
	})
}

// TakeOver makes a recovery file this editor's own, so that later updates replace or remove it. The File that it
// returns expects the content on which the work was started, so saving asks before it replaces anything else.
func (b *Backup) TakeOver(work Recovered) File {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.file.lastDigest = work.baseDigest
	b.unlock() // The lock file records the digest, so it is written again.
	b.takeLock()
	if os.Rename(work.path, b.path) == nil { // If this fails, the work is just offered again.
		removeLock(work.path)
	}
	return b.file
}

// Update returns a function that writes the level to the recovery file or, for a nil level, removes the file.
// The function may run on any goroutine. It does nothing if one from a later call has already run.
func (b *Backup) Update(level *levels.Level) func() error {
	b.lastQueued++
	number := b.lastQueued
	return func() error {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if number < b.lastRun {
			return nil
		}
		b.lastRun = number
		if level == nil {
			return b.remove()
		}
		// Levels are read by their content, so a file named .pac may hold JSON if only that can store the level.
		content, err := level.Marshal(levels.Pac)
		if err != nil {
			content, err = level.Marshal(levels.JSON)
		}
		if err != nil {
			return err
		}
		b.takeLock()
		return safefile.Store(b.path, content)
	}
}

func (b *Backup) remove() error {
	if _, err := os.Stat(b.path); err == nil {
		if err := os.Remove(b.path); err != nil {
			return err
		}
	}
	removeLock(b.path)
	b.unlock()
	return nil
}

// Discard removes the recovery file. If that fails, the work is just offered again.
func (b *Backup) Discard() {
	_ = b.Update(nil)()
	b.Release()
}

// Release unlocks the recovery file, so that the next editor offers it.
func (b *Backup) Release() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.unlock()
}

// takeLock creates and locks the lock file. Errors are ignored: a recovery file is useful without a lock, and
// if the folder can't be written, writing the recovery file reports that.
func (b *Backup) takeLock() {
	if b.lock != nil {
		return
	}
	_ = safefile.MakeFolder(filepath.Dir(b.path))
	lock, err := os.OpenFile(lockPath(b.path), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return
	}
	_ = syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	_, _ = fmt.Fprintf(lock, "%s%x\n%s", digestLabel, b.file.lastDigest, b.file.Path())
	_ = lock.Sync()
	b.lock = lock
}

func (b *Backup) unlock() {
	if b.lock != nil {
		b.lock.Close()
		b.lock = nil
	}
}

// Rescue writes a level to the system's temporary folder and returns its path. It is the last resort when the
// data folder can't be written.
func Rescue(level *levels.Level) (string, error) {
	file, err := os.CreateTemp("", "pacmaze-*"+string(levels.Pac))
	if err != nil {
		return "", err
	}
	_, err = file.Write(level.Encode(levels.Pac))
	return file.Name(), errors.Join(err, file.Close())
}
