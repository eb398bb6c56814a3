package editor

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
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

func TestWorkFollowsALevelThatHasMovedInItsPack(t *testing.T) {
	f := editOwn(t, "tour.pack", packOf(first, second), "tour#1")
	f.Shutdown()
	put(t, f.own("tour.pack"), packOf(second, first))
	f = openIn(t, f.data, "tour#1")
	f.Expect(":r tour.pack#2")
	f.Type(":r tour.pack#2\r")
	f.Expect("RECOVER UNSAVED WORK?", "tour.pack#1")
	f.Type("y:wq\r")
	f.expectContent(f.own("tour.pack"), packOf(second, edited))
	f.expectRecoveryFiles(0)
}

func TestSavingFollowsAMovedLevelAndTrashesWhatItOverwrites(t *testing.T) {
	f := editOwn(t, "tour.pack", packOf(first, second), "tour#1")
	put(t, f.own("tour.pack"), packOf(second, first))
	f.Type(":w\r")
	f.expectContent(f.own("tour.pack"), packOf(second, edited))
	f.Type("h:w\r:w tour#1\ry")
	deleted := library.Of(f.data).Deleted()
	if len(deleted) != 2 {
		t.Fatalf("the trash holds %v", deleted)
	}
	f.expectContent(deleted[0].Path, second)
	f.expectContent(deleted[1].Path, first)
}

func TestWorkFollowsARenamedFileButNoCopy(t *testing.T) {
	f := editOwn(t, "a.pac", first, "a")
	f.Shutdown()
	put(t, f.own("b.pac"), first)
	openIn(t, f.data, "b").Type(":q\r")
	f.expectRecoveryFiles(1)
	put(t, f.own("a.pac"), second)
	openIn(t, f.data, "a").Expect(":r b.pac")
	openIn(t, f.data, "b").Type("y:wq\r")
	f.expectContent(f.own("a.pac"), second)
	f.expectContent(f.own("b.pac"), edited)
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
