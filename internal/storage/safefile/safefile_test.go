package safefile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/filetest"
)

func TestWritingKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	filetest.Put(t, "deep/er/private", "old")
	filetest.Must(t, os.Chmod("deep/er/private", 0o600))
	for link, target := range map[string]string{
		"to-private": "deep/er/private", "short": "deep/er", "deep/er/dangling": "../new", "chain": "short/dangling", "loop": "loop",
	} {
		filetest.Must(t, os.Symlink(target, link))
	}
	for link, target := range map[string]string{"to-private": "deep/er/private", "chain": "deep/new"} {
		filetest.Must(t, Write(link, []byte(link)))
		filetest.ExpectContent(t, target, link)
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s is no longer a link", link)
		}
	}
	if info, _ := os.Stat("deep/er/private"); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
	filetest.ExpectError(t, Write("loop", nil), "can't write loop: too many levels")
	filetest.ExpectError(t, Write("missing/file", nil), "can't write missing/file: no such")
	filetest.ExpectError(t, Write("deep", nil), "is a directory")
	filetest.Must(t, os.Chmod("deep/new", 0o444))
	filetest.ExpectError(t, Write("chain", nil), "read-only")
}

func TestTheLongestNameCanBeWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	filetest.Must(t, Write(path, []byte("first")))
	filetest.Must(t, Write(path, []byte("second")))
	filetest.ExpectContent(t, path, "second")
}

func TestAWritableFileInAReadOnlyFolderIsWrittenInPlace(t *testing.T) {
	if os.Getuid() == 0 {
		rerunAsNobody(t)
		return
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "map")
	filetest.Put(t, path, "middling")
	filetest.Must(t, os.Chmod(folder, 0o555))
	t.Cleanup(func() { _ = os.Chmod(folder, 0o755) })
	for _, content := range []string{"a good deal longer", "short"} {
		filetest.Must(t, Write(path, []byte(content)))
		filetest.ExpectContent(t, path, content)
	}
	filetest.ExpectError(t, Write(path+"2", nil), "permission denied")
}

// rerunAsNobody runs a test again without root's right to write anywhere.
func rerunAsNobody(t *testing.T) {
	t.Helper()
	const nobody = 65534
	cmd := exec.Command("/proc/self/exe", "-test.run=^"+t.Name()+"$")
	cmd.Dir, cmd.Env = "/", []string{}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	if out, err := cmd.CombinedOutput(); cmd.ProcessState == nil {
		t.Skipf("root can't become nobody here: %v", err)
	} else if err != nil {
		t.Errorf("%s", out)
	}
}

func TestAScreenNeverWaitsForAPipe(t *testing.T) {
	t.Parallel()
	pipe := filepath.Join(t.TempDir(), "pipe")
	filetest.Must(t, syscall.Mkfifo(pipe, 0o644))
	filetest.ExpectError(t, Write(pipe, []byte("x")), "nobody reads")
	_, err := Read(pipe, 1)
	filetest.ExpectError(t, err, "not a regular file")

	idle, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	filetest.Must(t, err)
	defer idle.Close()
	filetest.ExpectError(t, Write(pipe, make([]byte, 4<<20)), "nobody reads")
}

func TestACommandWaitsForAPipesReader(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	filetest.Must(t, syscall.Mkfifo(pipe, 0o644))
	written := make(chan error)
	go func() { written <- Output(pipe, []byte("moves")) }()
	filetest.ExpectContent(t, pipe, "moves")
	filetest.Must(t, <-written)
}

func TestAStreamIsWrittenWhereItStands(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.Create(path)
	filetest.Must(t, err)
	defer log.Close()
	_, _ = io.WriteString(log, "before ")
	filetest.Must(t, Output(fmt.Sprint("/dev/fd/", log.Fd()), []byte("ours")))
	_, _ = io.WriteString(log, " after")
	filetest.ExpectContent(t, path, "before ours after")
	if fd, isStream := Stream("/dev/stderr"); fd != 2 || !isStream {
		t.Errorf("/dev/stderr gives %d, %v", fd, isStream)
	}
}

func TestOneFileByTwoNames(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	filetest.Put(t, "real", "")
	filetest.Must(t, os.Link("real", "hard"))
	filetest.Must(t, os.Symlink("new", "soft"))
	filetest.Must(t, os.Symlink(".", "here"))
	for pair, want := range map[[2]string]bool{
		{"new", folder + "/new"}: true, {"soft", "new"}: true, {"here/new", "new"}: true, {"real", "hard"}: true,
		{"new", "other"}: false, {"real", "soft"}: false,
	} {
		if SameFile(pair[0], pair[1]) != want {
			t.Errorf("%v: want %v", pair, want)
		}
	}
}

func TestOnlyWhatKillsLeftIsSweptUp(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{temporaryPrefix + "DEAD", ".maze.pac2", "maze.pac"} {
		filetest.Put(t, filepath.Join(folder, name), "x")
	}
	living, err := createTemporary(folder)
	filetest.Must(t, err)
	defer living.Close()
	filetest.Must(t, Write(filepath.Join(folder, "new"), nil))
	if got, want := filetest.NamesIn(folder), []string{".maze.pac2", filepath.Base(living.Name()), "maze.pac", "new"}; !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestWritersAtOnceLeaveOneWholeFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	var writers sync.WaitGroup
	for letter := range byte(4) {
		writers.Go(func() {
			for range 10 {
				if err := Write(path, bytes.Repeat([]byte{letter}, 9000)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if data, _ := os.ReadFile(path); len(data) != 9000 || len(slices.Compact(data)) != 1 || len(filetest.NamesIn(folder)) != 1 {
		t.Errorf("%d bytes, among %q", len(data), filetest.NamesIn(folder))
	}
}

func TestNewDataFoldersArePrivate(t *testing.T) {
	data := home.Home(filepath.Join(t.TempDir(), "pacmaze"))
	filetest.Must(t, Store(filepath.Join(data.Levels(), "a.pac"), nil))
	for _, folder := range []string{string(data), data.Levels()} {
		if info, err := os.Stat(folder); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("%s: %v, %v", folder, info.Mode(), err)
		}
	}
}
