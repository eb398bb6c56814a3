package editor

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pacmaze/internal/library/pack"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// layout has a pellet that nobody can reach.
const layout = "%%%%%%%\n%P.o%.%\n%%%%%%%\n"

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); !strings.Contains(string(got), want) {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestAForeignFileShowsItsWarningsAndIsNotReplacedUnasked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "small.lay")
	put(t, path, layout)
	f := open(t, path)
	f.Expect("Read as a Berkeley layout", "Warning: ")
	f.Send(ui.Ctrl('s'), ui.Esc)
	f.Type(":w " + path + "\rn:wq\r\r")
	f.expectClosed()
	expectContent(t, path, layout)
	expectContent(t, f.own("small.pac"), "apsSa a")

	f = open(t, path)
	f.Type(":w\ry:w\r")
	f.Expect("Saved ")
	expectContent(t, path, "apsSa a")
}

func TestPastingAnotherGamesMaze(t *testing.T) {
	f := openGrid(t, "    ", "mode: puzzle")
	f.Send(ui.Paste(layout))
	f.Expect("Read as a Berkeley layout", "Warning:", "dropped 1 pellet", "Mine", "arcade, 7x3")
	f.Type("u")
	f.Send(ui.Right, ui.Paste(".o=\r"))
	f.expectGrid(" sS=", "mode: puzzle")
	f.Send(ui.Paste("#..#\n#.?#\n####"))
	f.Expect("pasted text:2:3")
	f.expectGrid(" sS=", "mode: puzzle")
}

func TestBytesThatAreNotUTF8AreKeptOrTheirLossIsAskedAbout(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.pac")
	put(t, path, "Ren\xe9\nOld\n1\n2\nps\n")
	f := open(t, path)
	f.Expect("Warning: ", "UTF-8")
	f.Type("m:w\r")
	expectContent(t, path, "Ren\xe9\nOld\n1\n2\nms\n")
	f.Type(":w! new.json\r")
	f.Expect("SAVE WITH A LOSS?")
	if _, err := os.Stat(f.own("new.json")); err == nil {
		t.Error("it was saved before the answer")
	}
	f.Type("y:w\r")
	f.Expect("Saved new.json")
}

func TestALevelOfAPackIsSavedBackIntoIt(t *testing.T) {
	content, err := pack.New("Game", []*levels.Level{leveltest.Parse(t, "ps"), leveltest.Parse(t, "pss")}).Marshal()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "game.pack")
	put(t, path, string(content))
	f := open(t, path+"#2")
	f.Type("Sp:w\r")
	expectContent(t, path, strings.Replace(string(content), "pss", "Sps", 1))
	f.Type(":set mode puzzle\r:w\r")
	f.Expect("#2, but ")
}

func TestSavingToAPipeSaysNoAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	f := openGrid(t, "ps")
	f.Type("m:wq " + path + "\r")
	f.Expect("not saved", "regular", "mine.pac [+]")
}

func TestACountOfAllTheCrystalsMeansAll(t *testing.T) {
	f := openGrid(t, " p*", "mode: puzzle", "required_crystals: 1")
	f.ExpectNo("[+]")
	f.Type("*:w a.json\r")
	f.Expect("2 crystals, all needed")
	expectContent(t, f.own("a.json"), `"required_crystals": 2`)
	f.Type(":set quota 1\r*")
	f.Expect("3 crystals, 1 needed")
	f.Type(":set quota all\r")
	f.Expect("3 crystals, all needed")
}

func TestEveryBuiltInMapCanBeHadBack(t *testing.T) {
	f := open(t, "")
	starter := f.editor.work.Level()
	f.Type("mmm:wq\r")
	f = openIn(t, f.data, "")
	f.Expect(":original brings back")
	f.Type(":original\r:w\r")
	if !f.editor.work.Level().Equal(starter) {
		t.Error("that is not the starter map")
	}
	put(t, f.own("level2.pac"), "junk")
	f.Type(":original level2\r")
	f.Expect("level2.pac", "This is the built-in map")
	openIn(t, f.data, "").ExpectNo(":original")
}
