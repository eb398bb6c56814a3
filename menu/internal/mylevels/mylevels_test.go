package mylevels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pacmaze/internal/library"
	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

const clearLine = "\x15"

// open shows MY LEVELS with three mazes and a puzzle, in a working folder of its own.
func open(t *testing.T) (patient, home.Home) {
	t.Helper()
	t.Chdir(t.TempDir())
	data := home.Home(t.TempDir())
	for name, content := range map[string]string{
		"ant.pac": "Jo\nAnt\n1\n2\nps\n", "bee.pac": "Jo\n\n1\n3\npss\n", "cat.pac": "Jo\nCat\n1\n4\npsss\n", "hop.json": `{"tiles": [["p", ".", "x"]]}`,
	} {
		if _, err := library.Of(data).Add(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	d := uitest.New(t)
	player := profile.Open(d.App, data)
	d.Settle()
	d.Push(New(d.App, player, data))
	t.Cleanup(d.Shutdown)
	return patient{d}, data
}

// patient lets the background catch up with the keys, which are all typed ahead of it.
type patient struct{ *uitest.Driver }

func (p patient) Type(keys string)        { p.Driver.Type(keys); p.Settle() }
func (p patient) Send(events ...ui.Event) { p.Driver.Send(events...); p.Settle() }

func TestTheListMovesWhileAMapIsReadAndKeysWaitForTheRightOne(t *testing.T) {
	d, _ := open(t)
	d.Driver.Send(ui.Down, ui.Down)
	d.Expect("Reading…")
	d.ExpectNo("arcade")
	d.Type("e]")
	d.Expect(" cat.pac ", "] panel")
}

func TestTabCompletesThePathOfAFileToAdd(t *testing.T) {
	d, data := open(t)
	for _, path := range []string{"gifts/.hidden", "gifts/Moth.txt"} {
		if err := safefile.Store(path, []byte("Jo\nMoth\n1\n3\nssp\n")); err != nil {
			t.Fatal(err)
		}
	}
	d.Type("aGI\t\t")
	d.Expect("gifts/Moth.txt", "Tab complete")
	d.Type("x\r")
	d.Expect("ADD A FILE", "gifts/Moth.txtx")
	d.Type("\x7f\r")
	expectFiles(t, library.Of(data).OwnLevels(), "[Moth.pac ant.pac bee.pac cat.pac hop.json]")
}

func expectFiles(t *testing.T, sources []library.Location, want string) {
	t.Helper()
	var names []string
	for _, source := range sources {
		names = append(names, source.Name)
	}
	if got := fmt.Sprint(names); got != want {
		t.Errorf("the files are %s, want %s", got, want)
	}
}

func expectPack(t *testing.T, data home.Home, name, want string) {
	t.Helper()
	content, _, err := library.Of(data).Read(name)
	if err != nil {
		t.Fatal(err)
	}
	got := content.Pack.Title + " by " + content.Pack.Author + ":"
	for _, level := range content.Levels() {
		got += " " + level.Title
	}
	if got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestRenameAndCopyReplaceNothing(t *testing.T) {
	d, data := open(t)
	d.Type("r" + clearLine + "bee\r")
	d.Expect("bee.pac is in MY LEVELS already")
	d.Type(clearLine + "../out\r")
	d.Expect("a / in it")
	d.Type(clearLine + "zebra.pac\rc\r")
	d.Expect("Ant")
	expectFiles(t, library.Of(data).OwnLevels(), "[bee.pac cat.pac hop.json zebra.pac zebra-2.pac]")
}

func TestDeletedMapsComeBackUntilTheyAreErased(t *testing.T) {
	d, data := open(t)
	d.Type("dddd")
	d.Expect("hop.json is in the trash", "no maps yet")
	d.Type("drcxp \r")
	d.Click("undelete")
	d.Type("t")
	d.Send(ui.Down, ui.Enter)
	d.Type("dn")
	expectFiles(t, library.Of(data).Deleted(), "[cat.pac ant.pac]")
	d.Type("dym")
	expectFiles(t, library.Of(data).Deleted(), "[cat.pac]")
	expectFiles(t, library.Of(data).OwnLevels(), "[bee.pac hop.json]")
	d.Expect("bee.pac")
}

func TestTheFilterFindsAPuzzleWhoseParShowsBeforeItIsWon(t *testing.T) {
	d, _ := open(t)
	d.Type("/HOz")
	d.Expect("No name has that")
	d.Send(ui.Backspace, ui.Enter)
	d.Settle()
	d.Expect("hop.json", "Par 2", "No result yet")
	d.ExpectNo("ant.pac")
	d.Send(ui.Esc)
	d.Expect("ant.pac", "Par 2")
}

func TestAPackIsBuiltReorderedEditedAndExported(t *testing.T) {
	d, data := open(t)
	d.Send(ui.End, ui.Space, ui.Home, ui.Space, ui.Key('p'))
	d.Expect("can't mix")
	d.Send(ui.Esc, ui.Down, ui.Space, ui.Home, ui.Space)
	d.Type("pGrand ../Tour\r")
	expectPack(t, data, "grand-tour.pack", "Grand ../Tour by Jo: Cat Ant")

	d.Type("ea/bee\r\r")
	d.Expect("Added 1 level")
	d.Type("--b" + clearLine + "Al\rt" + clearLine + "Tour\r")
	d.Send(ui.ShiftDown, ui.ShiftDown, ui.ShiftDown)
	expectPack(t, data, "grand-tour", "Tour by Al: Cat Ant bee")

	d.Type("e:set title Bee\r:wq\r")
	d.Expect("3  Bee")
	d.Send(ui.Home)
	d.Type("cddd")
	d.Expect("a pack needs a level")
	expectFiles(t, library.Of(data).Deleted(), "[grand-tour-1-2.pac grand-tour-1-2.pac grand-tour-3.pac]")
	d.Type("x\rx\r")
	d.Expect("exists, and will be replaced")
	expectPack(t, data, "./grand-tour.pack", "Tour by Al: Bee")
}

func TestAPackOfMapsWithNoOneAuthorIsByTheLastNameUsed(t *testing.T) {
	t.Chdir(t.TempDir())
	data, d := home.Home(t.TempDir()), patient{uitest.New(t)}
	if _, err := library.Of(data).Add("ant.pac", []byte("\nAnt\n1\n2\nps\n")); err != nil {
		t.Fatal(err)
	}
	player := profile.Open(d.App, data)
	playtest.UseName(player, "Ada")
	d.Settle()
	d.Push(New(d.App, player, data))
	d.Type(" p")
	d.Expect("by Ada")
	d.Type("Tour\r")
	expectPack(t, data, "tour.pack", "Tour by Ada: Ant")
}

func TestAPackThatChangedOnDiskIsNotWrittenOver(t *testing.T) {
	d, data := open(t)
	d.Type("  pa\re")
	const theirs = "pacmaze_pack: 1\ntitle: Theirs\n--- level\n\nOnly\n1\n2\nps\n--- end\n"
	if err := safefile.Write(filepath.Join(data.Levels(), "a.pack"), []byte(theirs)); err != nil {
		t.Fatal(err)
	}
	d.Type("+")
	d.Expect("changed on disk", "1  Only")
	expectPack(t, data, "a.pack", "Theirs by : Only")
}

func TestFilesAreAddedAndExportedInTheFormatNamed(t *testing.T) {
	d, data := open(t)
	if err := os.WriteFile("ant.txt", []byte("#P.#.#\n"), 0o644); err != nil || syscall.Mkfifo("pipe", 0o644) != nil {
		t.Fatal(err)
	}
	d.Type("apipe\r")
	d.Expect("not a regular file")
	d.Type(clearLine + "ant.txt\r")
	d.Expect("Added ant-2.pac. Warning: dropped 1 pellet")
	d.Type("\rx" + clearLine + "pipe\r")
	d.Expect("nobody reads")
	d.Type(clearLine + "out.json\r")
	if content, _, err := library.Of(data).Read("out.json"); err != nil || content.Format != ".json" || content.Level.Size().Width != 6 {
		t.Errorf("%+v, %v", content, err)
	}
}

func TestACommandWithTooManySymbolsForADialogIsNotCutOff(t *testing.T) {
	d, _ := open(t)
	var table strings.Builder
	for n := range 60 {
		fmt.Fprintln(&table, 1, 100+n, 1)
	}
	if err := os.WriteFile("tiles.txt", []byte(table.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	d.Type("atiles.txt\r")
	d.Expect("symbols)")
}
