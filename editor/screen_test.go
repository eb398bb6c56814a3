package editor

import (
	"image"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"pacmaze/editor/internal/verdict"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

func TestEveryBuiltInLevelFitsTheSmallestWindow(t *testing.T) {
	for _, name := range levels.BuiltInNames() {
		f := open(t, name)
		if f.Draw(); f.editor.work.View.Visible() != f.editor.work.Level().Size() {
			t.Errorf("%s scrolls", name)
		}
		f.Resize(80, 23)
		f.Expect("wall", "door", "select", "paste", string(f.editor.work.Level().Mode), name+".pac", ":q leave")
	}
}

func TestThePanelFoldsAwayWhenThatMakesTheMapFit(t *testing.T) {
	f := open(t, "")
	f.Click("] fold")
	f.ExpectNo("TILES")
	f.Click("] panel")
	f.Expect("TILES")
	f.Type(":n arcade 28x19\r\t")
	if f.Expect("] panel", "t real time", "brush: player"); f.editor.work.View.Visible().Width != 28 {
		t.Errorf("28 columns scroll:\n%s", f.Text())
	}
	f.Resize(82, 24)
	f.Expect("TILES")
	f.Resize(80, 24)
	f.Type(":resize 40x19\r")
	f.Expect("TILES")
}

func TestAPuzzleInRealTimeIsPointedOutAndOneClickSwitchesIt(t *testing.T) {
	f := openGrid(t, "pm ho")
	f.Click("makes it turn-based")
	f.expectGrid("pm ho", "mode: puzzle")
	f.Click("t turn-based")
	f.Send(ui.Right, ui.Right)
	f.Expect("A puzzle, in real time?")
	f.Type("s")
	f.ExpectNo("A puzzle")
	f.Type("t")
	f.expectGrid("pmsho", "mode: puzzle")
}

func TestALargeWindowListsGhostsAndProblems(t *testing.T) {
	f := openGrid(t, "gs")
	f.Resize(120, 36)
	f.Settle()
	f.Expect("chaser at 0,0", "! there is no player")
}

func TestWithoutColourOrUnicodeEverythingStillShows(t *testing.T) {
	f := openGrid(t, "sg ", "ghost: patrol 1,0 2,0")
	f.Limits = ui.Limits{ASCII: true, NoColor: true}
	f.Type("|")
	f.Settle()
	f.Expect("[.]", ">| mirror", "># ", "~:")
	if shown := f.Text(); strings.Count(shown, "?") != 1 {
		t.Errorf("something but the help key is a question mark:\n%s", shown)
	}
}

func TestTheInsideOfAThickWallIsToldFromFloor(t *testing.T) {
	f := openGrid(t, "###", "###", "###")
	f.Expect("│ ░ │")
}

func TestUsersTextIsOnlyShown(t *testing.T) {
	f := openGrid(t, "ps", `title: "\u001b[2J%s\u202e"`)
	f.Type(":w %d$HOME*\r")
	f.Expect("\ufffd[2J%s\ufffd", "Saved %d$HOME*.pac")
}

// anyInput holds no slash, so that whatever gets saved stays in the data folder.
func anyInput(t *rapid.T) []ui.Event {
	keys := func(typed string) (events []ui.Event) {
		for _, r := range typed {
			events = append(events, ui.Key(r))
		}
		return events
	}
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0:
		return keys(rapid.SampledFrom([]string{
			":resize 1 1\r", ":resize 60 40\r", ":resize 3 9\r", ":set mode puzzle\r", ":set\r", ":pellets\r", ":solve\r", ":w\r",
			":n! x 2 2\r", ":r! level4\r", ":flip\r", ":rotate\r", ":grow a\r", ":cut l 2\r", ":original\r",
			":replace s #\r", ":replace _ g\r", ":recover\r", ":maze\r", ":w y\r", "g\x7fg", "\r2", ":\t\t", ":r \t",
		}).Draw(t, "command"))
	case 1:
		return []ui.Event{ui.Paste(rapid.StringOf(rapid.RuneFrom([]rune("#qgps \n\x1b世"))).Draw(t, "paste"))}
	case 2, 3, 4:
		return []ui.Event{ui.Mouse{
			Action:    ui.MouseAction(rapid.IntRange(0, int(ui.WheelDown)).Draw(t, "action")),
			X:         rapid.IntRange(-1, 90).Draw(t, "x"),
			Y:         rapid.IntRange(-1, 30).Draw(t, "y"),
			Secondary: rapid.IntRange(0, 4).Draw(t, "button") == 0,
		}}
	case 5, 6:
		return []ui.Event{ui.Key(rapid.IntRange(int(ui.Delete), int(ui.Space)).Draw(t, "control key"))}
	}
	return keys(string(rapid.SampledFrom([]rune("\r\r\r\x1b\x7f#qpgs*mh<olrbkyuint]+|-:?123世")).Draw(t, "key")))
}

func TestNoInputBreaksTheEditorOrItsHistory(t *testing.T) {
	seeded.Check(t, 1, func(r *rapid.T) {
		f := open(t, "")
		defer f.Shutdown()
		if rapid.IntRange(0, 19).Draw(r, "view") == 7 {
			f.Limits.Images = graphics.Support{Protocol: graphics.Sixel, Cell: image.Pt(4, 8)}
			f.Options.View = ui.PixelView
		}
		draft, first := f.editor.work.Draft, f.editor.work.Level()
		for range 150 {
			if rapid.IntRange(0, 30).Draw(r, "resize") == 0 {
				f.Resize(rapid.IntRange(70, 130).Draw(r, "width"), rapid.IntRange(20, 45).Draw(r, "height"))
			}
			for _, event := range anyInput(r) {
				f.Handle(event)
			}
			f.finishWaiting()
			if rapid.Bool().Draw(r, "draw") { // The real loop draws only after a whole burst.
				f.Draw()
			}
		}
		if shown := f.Text(); strings.ContainsFunc(shown, func(c rune) bool { return c != '\n' && !text.Safe(c) }) {
			r.Fatalf("a control code in %q", shown)
		}
		for undone := true; undone; {
			_, undone = draft.Undo()
		}
		if !draft.Level().Equal(first) {
			r.Fatalf("undoing everything gave\n%s", draft.Level().Encode(levels.Pac))
		}
	})
}

// BenchmarkKeystroke times a key and the frame after it, on an auto-filled 256x256 map.
func BenchmarkKeystroke(b *testing.B) {
	f := open(b, "")
	f.Resize(200, 55)
	f.Type(":n big 256 256\r:fill hard 1\r")
	f.Settle()
	f.Send(ui.Down)
	f.Type(":pellets\r")
	measure := func(name string, before func(), events ...ui.Event) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				before()
				b.StartTimer()
				f.Handle(events[i%len(events)])
				f.Draw()
			}
		})
	}
	measure("move", f.Settle, ui.Right, ui.Left)
	measure("tile", f.Settle, ui.Key('$'), ui.Backspace)
	measure("undo", f.Settle, ui.Key('u'), ui.Ctrl('r'))
	measure("move while solving", f.keepSolving, ui.Right, ui.Left)
	measure("tile while solving", f.keepSolving, ui.Key('$'), ui.Backspace)
	f.Limits.Images = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(10, 20)}
	f.Options.View = ui.PixelView
	f.editor.checker.Stop()
	f.Draw()
	measure("move in pixels", f.Settle, ui.Right, ui.Left)
	measure("tile in pixels", f.Settle, ui.Key('$'), ui.Backspace)
	f.Options.View = ui.TextView
	f.Type(":n! blank 256 256\r")
	measure("bucket of walls", func() { f.Settle(); f.Type("u#u") }, ui.Key('b'))
}

// keepSolving returns with a search in progress.
func (f *fixture) keepSolving() {
	judge := f.editor.checker
	select {
	case finish := <-f.Finished():
		finish()
	default:
	}
	if judge.Verdict.Status != verdict.Solving {
		*judge = *verdict.NewChecker(f.App, func() {})
		judge.Check(f.editor.work.Level().WithoutSolution())
		f.Settle()
		judge.Search()
		time.Sleep(20 * time.Millisecond)
	}
	if judge.Verdict.Status != verdict.Solving {
		f.t.Fatalf("no search is running: %v", judge.Verdict)
	}
}

func TestEveryKeyInEveryKeyBarCanBeClicked(t *testing.T) {
	for _, keys := range []string{"", "k", "l", ":", ":set\r", ":solve\r", ":fill easy 1\r", "\x06", "\r", "\r2", "]"} {
		f := openGrid(t, "gpsssss")
		f.Resize(160, 24)
		f.Type(keys)
		canvas, y := f.Draw(), 23
		for x, glyph := range canvas.Row(y) {
			if glyph.Rune != ' ' && canvas.KeysAt(x, y) == nil {
				t.Fatalf("after %q, column %d is no button:\n%s", keys, x, f.Text())
			}
		}
	}
}

// openInView opens a map in a large window of a terminal that shows images.
func openInView(tb testing.TB, name string, view ui.View) *fixture {
	tb.Helper()
	f := open(tb, name)
	f.Limits.Images = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(10, 20)}
	f.Options.View = view
	f.Resize(140, 40)
	f.Draw()
	return f
}

func TestTheMapIsEditedInThePlayersView(t *testing.T) {
	for chosen, want := range map[ui.View]ui.View{
		ui.AutoView: ui.TextView, ui.SpriteView: ui.SpriteView, ui.PixelView: ui.PixelView,
	} {
		f := openInView(t, "new", chosen)
		f.Type(":resize 4x2\r")
		if got := f.editor.work.View.View(); got != want {
			t.Fatalf("%s gives %s", chosen, got)
		}
		f.Click("pellet")
		f.drag(1, 1, 3, 1)
		f.expectGrid("    ", " sss")
		at := f.mouse(ui.Press, 3, 1)
		if got, _ := f.Draw().Cursor(); got != image.Pt(at.X, at.Y) {
			t.Errorf("%s: the terminal's cursor is at %v, want %d,%d", chosen, got, at.X, at.Y)
		}
	}
}

func TestALargeMapIsSeenWholeInPixelsAndScrollsInText(t *testing.T) {
	f := openInView(t, "", ui.PixelView)
	f.Type(":n big 200x150\r")
	view := &f.editor.work.View
	if !f.Draw().HasPicture() || view.Visible() != f.editor.work.Level().Size() {
		t.Fatalf("%v is visible", view.Visible())
	}
	f.Send(ui.End, ui.Key('+'))
	if f.Draw().HasPicture() || view.Text.Origin.X == 0 || !view.VisibleArea().Contains(f.editor.work.Cursor) {
		t.Errorf("+ shows %v:\n%s", view.VisibleArea(), f.Text())
	}
}

func TestAnEditInPixelsSendsOnlyAPartOfTheMap(t *testing.T) {
	f := openInView(t, "level4", ui.PixelView)
	painter := graphics.NewPainter(graphics.Kitty)
	whole := len(painter.Paint(f.Draw().Picture()))
	f.Type(" ")
	if edit := len(painter.Paint(f.Draw().Picture())); edit == 0 || edit > whole/5 {
		t.Errorf("the edit takes %d bytes, and the whole map %d", edit, whole)
	}
}

func TestEveryCellOfTheDefaultMapCanBeClickedInPixelsInTheSmallestWindow(t *testing.T) {
	f := openInView(t, "", ui.PixelView)
	f.Resize(80, 24)
	f.Draw()
	hit := map[levels.Cell]bool{}
	for i := range 80 * 24 {
		if cell, onMap := f.editor.work.CellAt(ui.Mouse{X: i % 80, Y: i / 80}); onMap {
			hit[cell] = true
		}
	}
	if want := f.editor.work.Level().Size().Area(); len(hit) != want {
		t.Errorf("%d cells of %d can be clicked", len(hit), want)
	}
}
