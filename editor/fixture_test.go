package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// fixture is an editor in a window, with a data folder of its own.
type fixture struct {
	*uitest.Driver
	t        testing.TB
	data     home.Home
	editor   *screen
	lastName string
}

func openIn(tb testing.TB, data home.Home, name string) *fixture {
	tb.Helper()
	f := &fixture{Driver: uitest.New(tb), t: tb, data: data}
	opened, err := Open(f.App, data, name, func() string { return f.lastName })
	if err != nil {
		tb.Fatal(err)
	}
	f.editor, _ = opened.(*screen)
	f.Push(opened)
	f.Draw()
	return f
}

func open(tb testing.TB, name string) *fixture {
	tb.Helper()
	return openIn(tb, home.Home(tb.TempDir()), name)
}

// openGrid opens mine.pac, one of the player's levels. Lines with a colon follow the grid.
func openGrid(tb testing.TB, lines ...string) *fixture {
	tb.Helper()
	data := home.Home(tb.TempDir())
	rows := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.Contains(line, ":") })
	content := fmt.Sprintf("me\nMine\n%d\n%d\n%s\n", len(rows), len(rows[0]), strings.Join(lines, "\n"))
	if err := safefile.Store(filepath.Join(data.Levels(), "mine.pac"), []byte(content)); err != nil {
		tb.Fatal(err)
	}
	return openIn(tb, data, "mine")
}

// Send also waits for any map to be read or saved.
func (f *fixture) Send(events ...ui.Event) {
	for _, event := range events {
		f.Driver.Send(event)
		f.finishWaiting()
	}
	f.Draw()
}

func (f *fixture) finishWaiting() {
	for !f.editor.doc.closed {
		if _, waits := f.editor.con.mode.(waitMode); !waits {
			return
		}
		(<-f.Finished())()
	}
}

func (f *fixture) Click(text string) {
	f.t.Helper()
	f.Driver.Click(text)
	f.finishWaiting()
}

func (f *fixture) Type(keys string) {
	for _, r := range keys {
		f.Send(ui.Key(r))
	}
}

func (f *fixture) own(name string) string { return filepath.Join(f.data.Levels(), name) }

func (f *fixture) expectGrid(want ...string) {
	f.t.Helper()
	f.expectLevel(f.editor.work.Level(), want)
}

func (f *fixture) expectFile(path string, want ...string) {
	f.t.Helper()
	level, err := levels.Load(path)
	if err != nil {
		f.t.Fatal(err)
	}
	f.expectLevel(level, want)
}

// expectLevel compares all that a .pac file holds after its header.
func (f *fixture) expectLevel(level *levels.Level, want []string) {
	f.t.Helper()
	got := strings.Split(strings.TrimSuffix(string(level.Encode(levels.Pac)), "\n"), "\n")[4:]
	if !slices.Equal(got, want) {
		f.t.Fatalf("got %q, want %q\n%s", got, want, f.Text())
	}
}

func (f *fixture) expectClosed() {
	f.t.Helper()
	if f.Running() {
		f.t.Fatalf("the editor is still open:\n%s", f.Text())
	}
}

func (f *fixture) expectRecoveryFiles(want int) {
	f.t.Helper()
	entries, _ := os.ReadDir(f.data.Recovery())
	isLock := func(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) == ".lock" }
	if work := slices.DeleteFunc(slices.Clone(entries), isLock); len(work) != want || len(entries) > 2*want {
		f.t.Fatalf("the recovery folder holds %v, want %d files", entries, want)
	}
}

// pause lets all that follows an edit happen: passes, verdict and recovery file.
func (f *fixture) pause() {
	for range 3 {
		f.Settle()
		f.Wait(2 * time.Second)
	}
	f.Settle()
}

func (f *fixture) mouse(action ui.MouseAction, x, y int) ui.Mouse {
	column, row := f.editor.work.View.Position(levels.Cell{X: x, Y: y})
	return ui.Mouse{Action: action, X: column, Y: row}
}

func (f *fixture) drag(fromX, fromY, toX, toY int) {
	f.Send(f.mouse(ui.Press, fromX, fromY), f.mouse(ui.Drag, toX, toY), f.mouse(ui.Release, toX, toY))
}
