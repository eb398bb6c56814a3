package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
)

const (
	first  = "\nFirst\n1\n2\nps\n"
	second = "\nSecond\n1\n2\npS\n"
	edited = "\nFirst\n1\n2\nms\n"
)

func packOf(one, two string) string {
	return "pacmaze_pack: 1\ntitle: Tour\nauthor:\n\n--- level 1\n" + one + "\n--- level 2\n" + two + "\n--- end\n"
}

// editOwn stores one of the player's files, opens a name, and changes a cell.
func editOwn(t *testing.T, file, content, name string) *fixture {
	t.Helper()
	data := home.Home(t.TempDir())
	put(t, filepath.Join(data.Levels(), file), content)
	f := openIn(t, data, name)
	f.Type("m")
	return f
}

func (f *fixture) expectContent(path, want string) {
	f.t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		f.t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestASecondWindowAsksBeforeItReplacesALevelThatThePackHasTwice(t *testing.T) {
	one := editOwn(t, "tour.pack", packOf(first, first), "tour#2")
	two := openIn(t, one.data, "tour#2")
	one.Type(":w\r")
	two.Type("h:w\r")
	two.Expect("tour.pack#2 has changed on disk")
	two.expectContent(two.own("tour.pack"), packOf(first, edited))
	two.Type("y")
	two.expectContent(two.own("tour.pack"), packOf(first, "\nFirst\n1\n2\nhs\n"))
}

func TestSavingStaysAtItsPlaceInAPackAndTrashesWhatItOverwrites(t *testing.T) {
	f := editOwn(t, "tour.pack", packOf(first, second), "tour#1")
	put(t, f.own("tour.pack"), packOf(second, first))
	f.Type(":w\r")
	f.Expect("has changed on disk")
	f.Type("y")
	f.expectContent(f.own("tour.pack"), packOf(edited, first))
	f.Type("h:w\r") // Its own last save is not worth a place in the trash.
	deleted := library.Of(f.data).Deleted()
	if len(deleted) != 1 {
		t.Fatalf("the trash holds %v", deleted)
	}
	f.expectContent(deleted[0].Path, second)
}

func TestWorkIsOfferedAtItsOwnPathAndNotForACopy(t *testing.T) {
	f := editOwn(t, "a.pac", first, "a")
	f.Shutdown()
	put(t, f.own("copy.pac"), first)
	put(t, f.own("a.pac"), first+"tick_ms: 90\n")
	if err := errors.Join(os.Link(f.own("a.pac"), f.own("hard.pac")), os.Symlink("a.pac", f.own("soft.pac"))); err != nil {
		t.Fatal(err)
	}
	openIn(t, f.data, "copy").ExpectNo("RECOVER")
	openIn(t, f.data, "hard").ExpectNo("RECOVER")
	openIn(t, f.data, "soft").Expect("RECOVER")
	f = openIn(t, f.data, "a")
	f.Expect("has changed since")
	f.ExpectNo(`"First"`) // Both have that title, so it tells the author nothing.
	f.Type("y:wq\r")
	f.Expect("a.pac has changed on disk")
	f.Type("y")
	f.expectContent(f.own("a.pac"), edited)
	f.expectContent(f.own("copy.pac"), first)
}

func TestWorkWhoseMapIsGoneIsListedAndRecovered(t *testing.T) {
	for _, c := range []struct{ file, content, name, savedAs string }{
		{"a.pac", first, "a", "a.pac"},
		{"tour.pack", packOf(second, first), "tour#2", "tour-recovered.pac"},
	} {
		f := editOwn(t, c.file, c.content, c.name)
		f.Shutdown()
		renamed := f.own("renamed" + filepath.Ext(c.file))
		if err := os.Rename(f.own(c.file), renamed); err != nil {
			t.Fatal(err)
		}
		f = openIn(t, f.data, "renamed")
		f.Expect("left on "+c.file, ":recover")
		f.Type(":recover\r")
		f.Expect(c.file, "file missing")
		f.Type("\ry:wq\r")
		f.expectContent(f.own(c.savedAs), edited)
		f.expectContent(renamed, c.content)
		f.expectRecoveryFiles(0)
	}
}

func TestAColonStartsACommandInEveryMode(t *testing.T) {
	const ghost = "ghost: patrol 1,0"
	for name, c := range map[string]struct{ keys, saved string }{
		"a route":            {"\r2→→\r", ghost + " 3,0"},
		"a route just begun": {"\r2", ghost + " auto"},
		"a line":             {"l→", ""},
		"a selection":        {"k→", ""},
		"a dialog":           {"\r", ""},
		"the settings":       {":set\r", ""},
		"the help":           {"?", ""},
		"waiting for :solve": {":solve\r", ""},
	} {
		t.Run(name, func(t *testing.T) {
			f := openGrid(t, "pgsss")
			f.Send(ui.Right)
			for _, key := range c.keys {
				if key == '→' {
					key = rune(ui.Right)
				}
				f.Send(ui.Key(key))
			}
			f.Type(":w saved\r")
			f.expectFile(f.own("saved.pac"), strings.Split(strings.TrimSpace("pgsss\n"+c.saved), "\n")...)
		})
	}
}

func TestACancelledCommandLeavesARouteOpen(t *testing.T) {
	f := openGrid(t, "gssp")
	f.Send(ui.Enter, ui.Key('2'), ui.Right, ui.Enter)
	f.Type(":wa\x1b:nonsense\r")
	f.Send(ui.Right, ui.Enter, ui.Enter)
	f.expectGrid("gssp", "ghost: patrol 0,0 1,0 2,0")
}

func TestASlowSaveKeepsTheScreenAliveAndTheKeysInOrder(t *testing.T) {
	f := editOwn(t, "a.pac", first, "a")
	f.Driver.Type(":w\rh:w b\r\x03") // No job is delivered meanwhile.
	f.Expect("Saving…")
	f.expectGrid("ms")
	f.Settle()
	f.expectContent(f.own("a.pac"), edited)
	f.expectFile(f.own("b.pac"), "mh")
	f.expectClosed()
}

func TestStoppingDuringASaveLosesNothing(t *testing.T) {
	f := editOwn(t, "a.pac", first, "a")
	f.Driver.Type(":wq\r\x03\x03")
	f.expectClosed()
	f.Shutdown()
	f.expectContent(f.own("a.pac"), edited)
	openIn(t, f.data, "a").ExpectNo("RECOVER")
	f.expectRecoveryFiles(0)
}

func TestWorkWhoseMapWasReplacedIsOfferedWithAWarning(t *testing.T) {
	for _, firstRelease := range []bool{false, true} {
		f := editOwn(t, "a.pac", first, "a")
		f.Shutdown()
		put(t, f.own("a.pac"), second)
		if locks, _ := filepath.Glob(filepath.Join(f.data.Recovery(), "*.lock")); firstRelease {
			if os.Remove(locks[0]) != nil || os.Chtimes(f.own("a.pac"), time.Time{}, time.Now().Add(time.Hour)) != nil {
				t.Fatal("the work can't be made an old one")
			}
		}
		f = openIn(t, f.data, "a")
		f.Expect(`"First"`, `"Second"`)
		f.Type("y:wq\r")
		f.Expect("REPLACE THE FILE?")
		f.Shutdown()
		openIn(t, f.data, "a").Type("k")
		f.expectContent(f.own("a.pac"), second)
		f.expectContent(f.own("a-recovered.pac"), edited)
		f.expectRecoveryFiles(0)
	}
}
