package club

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"golang.org/x/sys/unix"

	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/safefile"
)

const (
	// mostFiles is how many of the folder's entries are looked at.
	mostFiles = 50_000
	// How long the folder may take over one request: usually, and once the program is ending.
	requestTimeout, exitTimeout = 3 * time.Second, 250 * time.Millisecond
)

var (
	errHung    = errors.New("it doesn't answer")
	errTooMany = fmt.Errorf("it has more than %d files, and the rest are not read", mostFiles)
)

// folder does all the reading and writing in the shared folder. It follows no symbolic link there, and enters no subfolder.
type folder struct {
	path string
	hung bool // A request got no answer, so no other is made.
}

// withTimeout runs a request on the folder, which may never return on a mount that hangs. After the timeout
// its goroutine is left behind.
func withTimeout[T any](ctx context.Context, f *folder, request func() (T, error)) (value T, err error) {
	type answer struct {
		value T
		err   error
	}
	if !f.hung {
		answers, timeout := make(chan answer, 1), time.NewTimer(requestTimeout)
		defer context.AfterFunc(ctx, func() { timeout.Reset(exitTimeout) })()
		go func() {
			value, err := request()
			answers <- answer{value, err}
		}()
		select {
		case a := <-answers:
			return a.value, f.describe(a.err)
		case <-timeout.C:
			f.hung = true
		}
	}
	return value, f.describe(errHung)
}

// describe turns an error into a message that names the folder.
func (f *folder) describe(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("trouble with the club's folder: %w (%s)", safefile.Cause(err), f.path)
}

func (f *folder) open() (*os.File, error) {
	return os.OpenFile(f.path, os.O_RDONLY|syscall.O_DIRECTORY, 0)
}

// check says why the player can't take part in a club here, or returns nil.
func (f *folder) check(ctx context.Context) error {
	_, err := withTimeout(ctx, f, func() (bool, error) {
		return true, unix.Access(f.path+"/.", unix.R_OK|unix.W_OK|unix.X_OK)
	})
	if errors.Is(err, fs.ErrNotExist) { // It is not made here: its name may be mistyped, or its mount away.
		return fmt.Errorf("%w; a new club's folder has to be made first", err)
	}
	return err
}

// list returns the files that could hold a code. With errTooMany it returns the first mostFiles.
// It returns nil if the program ends meanwhile, so that a slow folder doesn't hold up the exit.
func (f *folder) list(ctx context.Context) (map[string]stamp, error) {
	const batch = 250
	dir, err := withTimeout(ctx, f, f.open)
	if err != nil {
		return nil, err
	}
	defer func() { go dir.Close() }() // Even that can hang.
	files := map[string]stamp{}
	for seen := 0; ctx.Err() == nil; {
		infos, err := withTimeout(ctx, f, func() ([]fs.FileInfo, error) { return dir.Readdir(batch) })
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		} else if seen += len(infos); seen > mostFiles {
			return files, f.describe(errTooMany)
		}
		for _, info := range infos {
			name := info.Name()
			if info.Mode().IsRegular() && info.Size() <= runcode.MostText && !strings.HasPrefix(name, ".") && utf8.ValidString(name) {
				files[name] = stampOf(info)
			}
		}
	}
	return nil, nil
}

// has reports whether the folder holds a file.
func (f *folder) has(ctx context.Context, name string) bool {
	_, err := withTimeout(ctx, f, func() (fs.FileInfo, error) { return os.Lstat(filepath.Join(f.path, name)) })
	return err == nil
}

type readFile struct {
	stamp   stamp
	content []byte
}

func (f *folder) read(ctx context.Context, name string) (readFile, error) {
	return withTimeout(ctx, f, func() (readFile, error) {
		// It may have become a link or a pipe since it was listed.
		file, err := os.OpenFile(filepath.Join(f.path, name), os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
		if err != nil {
			return readFile{}, err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return readFile{}, err
		}
		content := make([]byte, min(info.Size(), runcode.MostText))
		_, err = io.ReadFull(file, content)
		return readFile{stampOf(info), content}, err
	})
}

func (f *folder) remove(ctx context.Context, name string) error {
	_, err := withTimeout(ctx, f, func() (bool, error) { return true, os.Remove(filepath.Join(f.path, name)) })
	return err
}

// write creates or replaces a file that every member can read. It appears whole or not at all.
func (f *folder) write(ctx context.Context, name, content string) (stamp, error) {
	const readable = 0o644
	return withTimeout(ctx, f, func() (stamp, error) {
		path := filepath.Join(f.path, name)
		file, err := os.OpenFile(filepath.Join(f.path, ".pacmaze-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, readable)
		if err != nil {
			return stamp{}, err
		}
		defer func() { _ = os.Remove(file.Name()) }() // One that stays is hidden, and never read.
		_ = file.Chmod(readable)                      // Whatever the umask. Some mounts have no modes.
		_, err = file.WriteString(content)
		if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
			return stamp{}, err
		}
		if err := os.Rename(file.Name(), path); err != nil { // It replaces a link, and doesn't follow it.
			return stamp{}, err
		}
		info, err := os.Lstat(path)
		if err != nil {
			return stamp{}, err
		}
		return stampOf(info), nil
	})
}
