package files

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func mustOpen(t *testing.T, data home.Home, name string) Opened {
	t.Helper()
	opened, err := Open(data, name)
	must(t, err)
	return opened
}

func TestWhatNamesMean(t *testing.T) {
	data := home.Home(t.TempDir())
	t.Setenv("HOME", "/home/me")
	for name, want := range map[string]string{
		"a": data.Levels() + "/a.pac", "a.b": data.Levels() + "/a.b.pac", "a.JSON": data.Levels() + "/a.JSON",
		"no#1": data.Levels() + "/no#1.pac", "/x/../y": "/y", "~/a.json": "/home/me/a.json",
	} {
		if got := Named(data, name).Path(); got != want {
			t.Errorf("%s means %s, want %s", name, got, want)
		}
	}
}

// save saves a level, and moves the File on as the editor does.
func save(f *File, level *levels.Level, force bool) (err error) {
	*f, err = f.Save(level, force)
	return err
}

func TestOnlyWhatWasNotSeenIsAConflict(t *testing.T) {
	data := home.Home(t.TempDir())
	mine, theirs := Named(data, "a"), Named(data, "a")
	must(t, save(&mine, leveltest.Parse(t, "pS"), false))
	must(t, save(&mine, leveltest.Parse(t, "ps"), false))
	expectError(t, save(&theirs, leveltest.Parse(t, "sp"), false), "a.pac already exists")
	must(t, save(&theirs, leveltest.Parse(t, "sp"), true))
	expectError(t, save(&mine, leveltest.Parse(t, "ps"), false), "changed on disk")
}

func TestAPipeIsNeitherReadNorWritten(t *testing.T) {
	data, path := home.Home(t.TempDir()), filepath.Join(t.TempDir(), "pipe.pac")
	must(t, syscall.Mkfifo(path, 0o600))
	_, err := Open(data, path)
	expectError(t, err, "not a regular file")
	pipe := Named(data, path)
	expectError(t, save(&pipe, leveltest.Parse(t, "ps"), false), "not a regular file")
}

func TestWhatTheReaderWouldRefuseIsNotWritten(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "ps")
	file := Named(data, "a")
	must(t, save(&file, level, false))
	huge := level.Clone()
	huge.Title = strings.Repeat("x", 4<<20)
	expectError(t, save(&file, huge, false), "too large")
	expectError(t, file.NewBackup().Update(huge)(), "too large")
	if !mustOpen(t, data, "a").Level.Equal(level) {
		t.Error("the file changed")
	}
}

func TestTwoEditorsSaveIntoOnePack(t *testing.T) {
	data := home.Home(t.TempDir())
	content, err := pack.New("Game", []*levels.Level{leveltest.Parse(t, "ps"), leveltest.Parse(t, "pss")}).Marshal()
	must(t, err)
	must(t, safefile.Store(filepath.Join(data.Levels(), "game.pack"), content))
	first, second, late := mustOpen(t, data, "game"), mustOpen(t, data, "game#2"), mustOpen(t, data, "game.pack#1")
	if first.Name() != "game.pack#1" || first.Same(second.File) || !first.Same(late.File) || first.recoveryPrefix() == second.recoveryPrefix() {
		t.Fatalf("%s and %s are mixed up", first.Name(), second.Name())
	}
	one, two := leveltest.Parse(t, "pS"), leveltest.Parse(t, "pSS")
	must(t, save(&first.File, one, false))
	must(t, save(&second.File, two, false))
	expectError(t, save(&late.File, two, false), "game.pack#1 has changed on disk")
	whole := Named(data, "game.pack")
	expectError(t, save(&whole, one, false), "names a whole pack")
	saved, _, err := library.Of(data).Read("game")
	if must(t, err); saved.Title() != "Game" || !slices.EqualFunc(saved.Levels(), []*levels.Level{one, two}, (*levels.Level).Equal) {
		t.Errorf("the pack holds\n%s", saved.Data)
	}
}

func TestWorkIsOfferedOnlyOnceItsEditorHasGone(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "ps")
	running, other := Named(data, "a").NewBackup(), Named(data, "a").NewBackup()
	must(t, running.Update(level)())
	if other.Discard(); RecoveryFiles(data) != nil || !other.InUseElsewhere() {
		t.Fatal("a running editor's work is offered")
	}
	running.Release()
	work := mustRecover(t, other.file)
	if !work.Level.Equal(level) || other.InUseElsewhere() {
		t.Fatal("the work that was left is not offered")
	}
	if other.TakeOver(work); RecoveryFiles(data) != nil {
		t.Error("work that was taken over is offered again")
	}
	other.Discard()
	if left, _ := os.ReadDir(data.Recovery()); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func mustRecover(t *testing.T, file File) Recovered {
	t.Helper()
	left, found := file.RecoveryFile()
	if !found {
		t.Fatalf("%s has no recovery file", file.Path())
	}
	work, err := left.Read(file)
	must(t, err)
	return work
}

func TestAnOlderUpdateNeverReplacesANewer(t *testing.T) {
	file, newest := Named(home.Home(t.TempDir()), "a"), leveltest.Parse(t, "pS")
	b := file.NewBackup()
	older, removal, newer := b.Update(leveltest.Parse(t, "ps")), b.Update(nil), b.Update(newest)
	for _, update := range []func() error{newer, older, removal} {
		must(t, update())
	}
	b.Release()
	if work := mustRecover(t, file); !work.Level.Equal(newest) {
		t.Errorf("got %v", work.Level)
	}
}

func TestAMapThatWasNeverSavedIsReopenedAtItsPath(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "new.json")
	for _, name := range []string{"a-b.pac", strings.Repeat("n", 37) + ".pac", strings.Repeat("я", 120) + ".json", elsewhere} {
		data := home.Home(t.TempDir())
		b := Named(data, name).NewBackup()
		must(t, b.Update(leveltest.Parse(t, "ps"))())
		b.Release()
		if got := RecoveryFiles(data)[0].OpenMap().Path(); got != Named(data, name).Path() {
			t.Errorf("got %q, want %s", got, name)
		}
	}
}

func TestWorkLeftWithoutALockFileIsListedAndOpens(t *testing.T) {
	long := strings.Repeat("n", 37)
	for name, reopened := range map[string]string{
		"a-b.pac": "a-b.pac", long + ".pac": long + ".pac", long + "nnnnn.pac": long + "nnn-recovered.pac",
	} {
		data := home.Home(t.TempDir())
		// As the first release names it.
		left := fmt.Sprintf("%.40s-%.6x-ABCDEFGH.pac", name, sha256.Sum256([]byte(filepath.Join(data.Levels(), name))))
		must(t, safefile.Store(filepath.Join(data.Recovery(), left), []byte("\nOld\n1\n2\nps\n")))
		title, got := mustRecover(t, Named(data, name)).Level.Title, RecoveryFiles(data)[0].OpenMap().Name()
		if title != "Old" || got != reopened {
			t.Errorf("%s: %q is reopened as %s", name, title, got)
		}
	}
}
