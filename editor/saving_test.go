package editor

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func put(t *testing.T, path, content string) {
	t.Helper()
	if err := safefile.Store(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func TestSavingTheDefaultMapWritesACopyThatOpensNextTime(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "default.pac", "not\nthis one\n1\n1\ns\n")
	f := open(t, "")
	f.Expect("Open house")
	f.Type(":set title My house\r:wq\r")
	f.expectClosed()
	openIn(t, f.data, "").Expect("My house")
}

func TestSavingUnderOtherNames(t *testing.T) {
	f := openGrid(t, "ps")
	elsewhere := filepath.Join(t.TempDir(), "far away")
	f.Type(":w two\r:w three.json\r:w " + elsewhere + "\r")
	for _, path := range []string{f.own("two.pac"), f.own("three.json"), elsewhere} {
		f.expectFile(path, "ps")
	}
	if content, _ := os.ReadFile(f.own("three.json")); !bytes.HasPrefix(content, []byte("{")) {
		t.Errorf("three.json holds %s", content)
	}
}

func TestAPathThatDoesNotExistStartsANewMap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.json")
	f := open(t, path)
	f.Type(":resize 1 2\rpo:w\r")
	f.expectFile(path, "po", "mode: puzzle")

	t.Chdir(t.TempDir())
	for _, name := range []string{"here.pac", "own"} {
		openIn(t, f.data, name).Type(":resize 1 1\r:w\r")
	}
	f.expectFile("here.pac", " ")
	f.expectFile(f.own("own.pac"), " ")
}

func TestAFileThatDoesNotReadIsAnError(t *testing.T) {
	f := openGrid(t, "ps")
	put(t, f.own("bad.pac"), "a\nb\n1\n1\n%\n")
	if _, err := Open(uitest.New(t).App, f.data, "bad", nil); err == nil {
		t.Error("it opened")
	}
	f.Type(":r bad\r")
	f.Expect("mine.pac")
	f.expectGrid("ps")
}

func TestReplacingAFileIsAskedFirst(t *testing.T) {
	f := openGrid(t, "ps")
	put(t, f.own("other.pac"), "a\nb\n1\n1\nm\n")
	f.Type(":wq other\r")
	f.Expect("other.pac already exists")
	f.Send(ui.Enter)
	f.expectFile(f.own("other.pac"), "m")
	f.Type(":w other\ry")
	f.expectFile(f.own("other.pac"), "ps")

	put(t, f.own("other.pac"), "a\nb\n1\n1\nh\n")
	f.Type(":wq\r")
	f.Expect("other.pac has changed on disk")
	f.Type("y")
	f.expectFile(f.own("other.pac"), "ps")
	f.expectClosed()
}

func TestAFailedSaveSaysWhyAndKeepsTheDraft(t *testing.T) {
	f := openGrid(t, "ps")
	f.Type("m:wq /no-such-folder/x.pac\r")
	f.Expect("not saved: can't write /no-such-folder/x.pac: no such file", "mine.pac [+]")
	f.Type(":w\r")
	f.expectFile(f.own("mine.pac"), "ms")
}

func TestEveryWayOutIsGuarded(t *testing.T) {
	f := openGrid(t, "ps")
	f.Type("m")
	for _, line := range []string{":q\r", ":r level1\r", ":n other 3 3\r"} {
		f.Type(line)
		f.Expect("there are unsaved changes")
	}
	f.Send(ui.Key('?'), ui.Ctrl('c'))
	f.Expect(quitTitle)
	f.Send(ui.Esc)
	f.expectGrid("ms")
	f.Type(":q!\r")
	f.expectClosed()
	f.expectFile(f.own("mine.pac"), "ps")
	f.expectRecoveryFiles(0)
}

func TestTheAnswersToCtrlC(t *testing.T) {
	for _, c := range []struct {
		answer        ui.Key
		saved         string
		recoveryFiles int
	}{{'y', "ms", 0}, {'n', "ps", 0}, {ui.Ctrl('c'), "ps", 1}} {
		f := openGrid(t, "ps")
		f.Send(ui.Key('m'), ui.Ctrl('c'), c.answer)
		f.expectClosed()
		f.expectFile(f.own("mine.pac"), c.saved)
		f.expectRecoveryFiles(c.recoveryFiles)
	}
}

func TestWorkIsRecoveredAfterAKill(t *testing.T) {
	killed := openGrid(t, "ps   ")
	for _, key := range "mh*$" { // Steady typing doesn't put the recovery file off.
		killed.Send(ui.Key(key))
		killed.Wait(500 * time.Millisecond)
		killed.Settle()
	}
	killed.editor.doc.backup.Release() // As the system does for a process that is gone.
	f := openIn(t, killed.data, "mine")
	f.Send(ui.Esc)
	f.Expect("RECOVER UNSAVED WORK?")
	f.Type("y")
	f.expectGrid("mh*$ ")
	f.Type(":w\r")
	f.expectRecoveryFiles(0)
}

func TestWorkOnAMapThatWasNeverSavedIsRecovered(t *testing.T) {
	closed := open(t, "")
	closed.Type(":n fresh 1 2\rps")
	closed.Shutdown()
	openIn(t, closed.data, "fresh").Shutdown() // Leaving the offer unanswered keeps it.
	f := openIn(t, closed.data, "")
	f.Type(":r fresh\ry")
	f.expectGrid("ps")
}

func TestRecoveryFilesGoOnceTheyAreOfNoUse(t *testing.T) {
	f := openGrid(t, "ps")
	f.Type("m?") // No timer reaches the editor under its help.
	f.expectRecoveryFiles(1)
	f.Type("xu")
	f.pause()
	f.expectRecoveryFiles(0)
	f.Type("m")
	f.Shutdown()
	f = openIn(t, f.data, "mine")
	f.Type("n")
	f.expectGrid("ps")
	f.expectRecoveryFiles(0)
}

func TestADamagedRecoveryFileIsKept(t *testing.T) {
	f := openGrid(t, "ps")
	f.Type("m")
	f.Shutdown()
	paths, _ := filepath.Glob(filepath.Join(f.data.Recovery(), "*.pac"))
	put(t, paths[0], "junk")
	f = openIn(t, f.data, "mine")
	f.Expect("the recovery file can't be read")
	f.Type("m")
	f.pause()
	f.expectRecoveryFiles(2)
}

func TestWorkIsRescuedWhereTheDataFolderCannotBeWritten(t *testing.T) {
	blocked, temporary := filepath.Join(t.TempDir(), "file"), t.TempDir()
	put(t, blocked, "")
	t.Setenv("TMPDIR", temporary)
	f := openIn(t, home.Home(blocked), "")
	f.Type(":resize 1 1\rm")
	f.pause()
	f.Expect("no recovery file")
	f.Shutdown()
	paths, _ := filepath.Glob(filepath.Join(temporary, "*.pac"))
	if len(paths) != 1 || !strings.Contains(strings.Join(f.ExitMessages(), ""), paths[0]) {
		t.Fatalf("rescued %v, and said %q", paths, f.ExitMessages())
	}
	f.expectFile(paths[0], "m", "wall_color: blue")
}

func TestNoEditorDestroysAnothersUnsavedWork(t *testing.T) {
	first := openGrid(t, "ps")
	first.Type("m")
	first.pause()
	second := openIn(t, first.data, "mine")
	second.Expect("mine.pac has unsaved changes in another window")
	second.Type("h")
	second.pause()
	second.Type(":q!\r")
	first.expectRecoveryFiles(1)
	first.editor.doc.backup.Release()
	f := openIn(t, first.data, "mine")
	f.Type("y")
	f.expectGrid("ms")
}

func TestAMapThatWasNeverSavedIsPointedOutAndOutlivesItsName(t *testing.T) {
	closed := open(t, "")
	closed.Type(":n my-map 1 2\rps")
	closed.Shutdown()
	f := openIn(t, closed.data, "")
	f.Expect("my-map.pac", ":recover")
	f.Type(":resize 1x1\r:w my-map\rm")
	f.pause()
	f.Type(":wq\r")
	f = openIn(t, closed.data, "my-map")
	f.Type("y")
	f.expectGrid("ps")
}

func TestCancellingARouteLeavesTheGhostAlone(t *testing.T) {
	f := openGrid(t, "gps", "ghost: chaser 0,0")
	f.Send(ui.Enter, ui.Key('2'), ui.Esc)
	f.expectGrid("gps", "ghost: chaser 0,0")
}
