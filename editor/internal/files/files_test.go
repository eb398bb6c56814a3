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

func TestOnlyWhatWasNotSeenIsAClash(t *testing.T) {
	data := home.Home(t.TempDir())
	mine, theirs := Named(data, "a"), Named(data, "a")
	must(t, mine.Clash())
	must(t, mine.Save(leveltest.Parse(t, "ps"), false))
	must(t, mine.Clash())
	expectError(t, theirs.Clash(), "a.pac already exists")
	expectError(t, theirs.Save(leveltest.Parse(t, "sp"), false), "a.pac already exists")
	must(t, theirs.Save(leveltest.Parse(t, "sp"), true))
	expectError(t, mine.Clash(), "changed on disk")
}

func TestAPipeIsNeitherReadNorWritten(t *testing.T) {
	data, path := home.Home(t.TempDir()), filepath.Join(t.TempDir(), "pipe.pac")
	must(t, syscall.Mkfifo(path, 0o600))
	_, err := Open(data, path)
	expectError(t, err, "not a regular file")
	pipe := Named(data, path)
	expectError(t, pipe.Save(leveltest.Parse(t, "ps"), false), "not a regular file")
}

func TestWhatTheReaderWouldRefuseIsNotWritten(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "ps")
	file := Named(data, "a")
	must(t, file.Save(level, false))
	huge := level.Clone()
	huge.Title = strings.Repeat("x", 4<<20)
	expectError(t, file.Save(huge, false), "too large")
	expectError(t, file.Recovery().Update(huge)(), "too large")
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
	if first.Name() != "game.pack#1" || first.Same(second.File) || !first.Same(late.File) || first.prefix() == second.prefix() {
		t.Fatalf("%s and %s are mixed up", first.Name(), second.Name())
	}
	one, two := leveltest.Parse(t, "pS"), leveltest.Parse(t, "pSS")
	must(t, first.Save(one, false))
	must(t, first.Clash())
	must(t, second.Clash())
	must(t, second.Save(two, false))
	expectError(t, late.Clash(), "game.pack#1 has changed on disk")
	whole := Named(data, "game.pack")
	expectError(t, whole.Save(one, false), "names a whole pack")
	saved, _, err := library.Of(data).Read("game")
	if must(t, err); saved.Title() != "Game" || !slices.EqualFunc(saved.Levels(), []*levels.Level{one, two}, (*levels.Level).Equal) {
		t.Errorf("the pack holds\n%s", saved.Data)
	}
}

func TestWorkIsOfferedOnlyOnceItsEditorHasGone(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "ps")
	running, other := Named(data, "a").Recovery(), Named(data, "a").Recovery()
	must(t, running.Update(level)())
	if other.Discard(); other.file.HasWork() || !other.InUseElsewhere() || Unsaved(data) != nil {
		t.Fatal("a running editor's work is offered")
	}
	running.Release()
	work, err := other.file.LoadWork()
	if must(t, err); !work.Level.Equal(level) || other.InUseElsewhere() {
		t.Fatal("the work that was left is not offered")
	}
	if other.TakeOver(work); Named(data, "a").HasWork() {
		t.Error("work that was taken over is offered again")
	}
	other.Discard()
	if left, _ := os.ReadDir(data.Recovery()); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAnOlderUpdateNeverReplacesANewer(t *testing.T) {
	file, newest := Named(home.Home(t.TempDir()), "a"), leveltest.Parse(t, "pS")
	r := file.Recovery()
	older, removal, newer := r.Update(leveltest.Parse(t, "ps")), r.Update(nil), r.Update(newest)
	for _, update := range []func() error{newer, older, removal} {
		must(t, update())
	}
	r.Release()
	if work, err := file.LoadWork(); err != nil || !work.Level.Equal(newest) {
		t.Errorf("got %v, %v", work.Level, err)
	}
}

func TestAMapThatWasNeverSavedIsListedUnderAnyName(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "new.json")
	for _, name := range []string{"a-b.pac", strings.Repeat("n", 37) + ".pac", strings.Repeat("я", 120) + ".json", elsewhere} {
		data := home.Home(t.TempDir())
		r := Named(data, name).Recovery()
		must(t, r.Update(leveltest.Parse(t, "ps"))())
		if r.Release(); !slices.Equal(Unsaved(data), []string{name}) {
			t.Errorf("got %q, want %s", Unsaved(data), name)
		}
	}
}

func TestWorkLeftWithoutALockFileIsListedAndOpens(t *testing.T) {
	for _, name := range []string{"a-b.pac", strings.Repeat("n", 37) + ".pac"} {
		data := home.Home(t.TempDir())
		// As the first release names it.
		left := fmt.Sprintf("%.40s-%.6x-ABCDEFGH.pac", name, sha256.Sum256([]byte(filepath.Join(data.Levels(), name))))
		must(t, safefile.Store(filepath.Join(data.Recovery(), left), []byte("\nOld\n1\n2\nps\n")))
		if work, err := Named(data, name).LoadWork(); err != nil || work.Level.Title != "Old" || !slices.Equal(Unsaved(data), []string{name}) {
			t.Errorf("%s: listed %q, %v", name, Unsaved(data), err)
		}
	}
}

func TestWorkOnAnyOtherMapIsPointedOut(t *testing.T) {
	data, long := home.Home(t.TempDir()), strings.Repeat("n", 50)
	leave := func(name string) string {
		r := Named(data, name).Recovery()
		must(t, r.Update(leveltest.Parse(t, "ps"))())
		r.Release()
		return r.own
	}
	expect := func(opened, want string) {
		t.Helper()
		if got := Named(data, opened).reminder(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", opened, got, want)
		}
	}
	removeLock(leave(long)) // The first release had none.
	expect("a", long[:nameKept]+"…")
	expect(long, "")
	leave("a")
	leave("b")
	expect("a", ":r b.pac")
}
