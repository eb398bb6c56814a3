package editor

import (
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func TestTypingPlacesTilesAndMovesRight(t *testing.T) {
	f := openGrid(t, "sssss", "sssss")
	f.Type("p* mho")
	f.expectGrid("p* mo", "sssss")
	f.Expect("mine.pac [+]")
	f.Send(ui.Down, ui.Backspace, ui.Home, ui.Delete, ui.Right, ui.Enter)
	f.expectGrid("p* mo", " os s")
	f.Type("j")
	f.Expect(`'j' is neither a tile nor a key`)
}

func TestUndoAndRedoCrossAResize(t *testing.T) {
	f := openGrid(t, "psg", "mh*")
	f.Type(":resize 1 1\r$")
	f.expectGrid("$")
	f.Type("uU")
	f.expectGrid("psg", "mh*")
	f.ExpectNo("[+]")
	f.Type("u")
	f.Expect("there is nothing to undo")
	f.Send(ui.Ctrl('r'), ui.Ctrl('r'))
	f.expectGrid("$")
}

func TestShapesByKeyboard(t *testing.T) {
	f := openGrid(t, "     ", "     ", "     ")
	f.Send(ui.Key('r'), ui.End, ui.PageDown)
	f.Expect("╭───────╮", "draw the rectangle")
	f.Send(ui.Esc)
	f.expectGrid("     ", "     ", "     ")
	f.Send(ui.Key('R'), ui.Home, ui.PageUp, ui.Enter)
	f.Send(ui.Down, ui.Right, ui.Tab, ui.Tab, ui.Key('b'))
	f.expectGrid("qwwwe", "asssa", "zwwwc")
	f.Send(ui.Key('l'), ui.Right, ui.Key('m'), ui.Enter)
	f.expectGrid("qwwwe", "ammsa", "zwwwc")
}

func TestMirrorsAreShownAndUndoneWithTheirStep(t *testing.T) {
	f := openGrid(t, "    ", "    ")
	f.Type("|-q")
	f.Expect("▶| mirror", "▶- mirror")
	f.expectGrid("q  e", "z  c")
	f.Type("u-S")
	f.expectGrid("S  S", "    ")
	f.Type(":n! other 1 3\rS")
	f.expectGrid("S  ")
}

func TestSelection(t *testing.T) {
	f := openGrid(t, "mh  ", "*g  ")
	f.Send(ui.ShiftRight, ui.ShiftDown)
	f.Expect("selected 2x2")
	f.Send(ui.Ctrl('x'), ui.Right, ui.Up, ui.Ctrl('v'))
	f.expectGrid("  mh", "  *g")
	f.Send(ui.Home, ui.Key('k'), ui.Down, ui.Key('s'))
	f.expectGrid("s mh", "s *g")
	f.Send(ui.ShiftUp, ui.Down)
	f.ExpectNo("selected")
	f.Type(":n! other 2 3\r")
	f.Send(ui.Ctrl('v'))
	f.expectGrid("mh ", "*g ")
	f.Type("u")
	f.expectGrid("   ", "   ")
}

func TestPastedTextIsTilesOrNothing(t *testing.T) {
	f := openGrid(t, "   ", "   ")
	f.Send(ui.Paste("ss\n:q!\n"))
	f.Expect("':' in line 2 of the pasted text is not a tile")
	f.Send(ui.Paste("ps\n##"))
	f.expectGrid("ps ", "ww ")
}

func TestAFastDragLeavesNoGapAndIsOneStep(t *testing.T) {
	f := openGrid(t, "     ", "     ")
	f.Click("pellet")
	f.Send(f.mouse(ui.Press, 0, 0), f.mouse(ui.Drag, 4, 0), f.mouse(ui.Drag, 4, 9), f.mouse(ui.Release, 4, 9))
	f.expectGrid("sssss", "    s")
	erase := f.mouse(ui.Press, 1, 0)
	erase.Secondary = true
	f.Send(erase)
	f.expectGrid("s sss", "    s")
	f.Type("uu")
	f.expectGrid("     ", "     ")
}

func TestToolsByMouse(t *testing.T) {
	f := openGrid(t, "     ", "     ", "     ")
	f.Click("rectangle")
	f.drag(0, 0, 3, 2)
	f.Click("bucket")
	f.Click("crystal")
	f.drag(1, 1, 1, 1)
	f.Click("select")
	f.drag(1, 1, 2, 1)
	f.Click("copy")
	f.drag(4, 0, 4, 0)
	f.Click("paste")
	f.expectGrid("qwwe*", "a**a ", "zwwc ")
}

func TestTheKeyBarCanBeClicked(t *testing.T) {
	f := openGrid(t, "   ")
	f.Type("ps")
	f.Click("undo")
	f.Click("redo")
	f.Send(ui.Key('l'), ui.End)
	f.Click("draw the line")
	f.Click("save")
	f.expectFile(f.own("mine.pac"), "pss")
}

func TestTheViewFollowsTheCursorAndTheWheel(t *testing.T) {
	f := open(t, "")
	f.Type(":n big 100 100\r")
	f.Send(ui.End, ui.PageDown, ui.PageDown, ui.Key('$'))
	f.Expect("99,42  bonus", "◀", "▲", "▼")
	if _, visible := f.editor.work.View.Text.Rect(f.editor.work.Cursor); !visible {
		t.Error("the cursor is out of sight")
	}
	before := f.editor.work.View.Text.Origin
	if f.Send(ui.Mouse{Action: ui.WheelUp}); f.editor.work.View.Text.Origin.Y >= before.Y {
		t.Error("the wheel didn't scroll")
	}
}

func TestPellets(t *testing.T) {
	f := openGrid(t, "a   a a")
	f.Type(":pellets\r")
	f.Expect("place a p first")
	f.Send(ui.Right, ui.Key('p'))
	f.Type(":pellets\r")
	f.Expect("Added 2 pellets")
	f.expectGrid("apssa a")
}

func TestAGhostGetsItsAIAndRoute(t *testing.T) {
	f := openGrid(t, "g  ", " w ", "   ")
	f.Type("\r3")
	f.expectGrid("g  ", " w ", "   ", "ghost: ambusher 0,0")
	f.Type("\r2")
	f.Send(ui.Down, ui.Right, ui.Enter)
	f.Expect("the patrol can't walk there")
	f.Send(ui.Down, ui.Right, ui.Enter, ui.Enter)
	f.expectGrid("g  ", " w ", "   ", "ghost: patrol 0,0 2,0 2,2 0,2")
	f.pause()
	f.Expect(" + + +")
	f.Type("\r2")
	f.Send(ui.Right, ui.Enter, ui.Esc)
	f.expectGrid("g  ", " w ", "   ", "ghost: patrol 0,0 2,0 2,2 0,2")
	f.Type("u")
	f.expectGrid("g  ", " w ", "   ", "ghost: ambusher 0,0")
	f.Type("\r2a")
	f.expectGrid("g  ", " w ", "   ", "ghost: patrol 0,0 auto")
}

func TestARouteFromThePenAsksWhetherThePatrolGoesBackIn(t *testing.T) {
	for answer, want := range map[string]string{
		"o": "p   g\nmode: puzzle\nghost: patrol 4,3 0,3 0,2 4,2",
		"p": "ghost: patrol 2,0 2,3 4,3 0,3 0,2 2,2",
		"a": "ghost: patrol 2,0 auto",
	} {
		f := openGrid(t, "wwgww", "ww=ww", "     ", "p    ", "mode: puzzle")
		f.Send(ui.Right, ui.Right, ui.Enter, ui.Key('2'))
		f.Send(ui.End, ui.PageDown, ui.Enter, ui.Home, ui.Up, ui.Enter, ui.Enter)
		f.Expect("A ROUTE FROM THE PEN")
		f.Type(answer)
		if got := string(f.editor.work.Level().Encode(levels.Pac)); !strings.HasSuffix(got, want+"\n") {
			t.Errorf("%s gives\n%s", answer, got)
		}
		f.Type("u")
		f.ExpectNo("[+]")
	}
}

func TestReplace(t *testing.T) {
	f := openGrid(t, "qwsg", "ap s")
	f.Type("|:replace s S\r")
	f.Expect("Changed 2 cells from pellet to power")
	f.expectGrid("qwSg", "ap S")
	f.Type(":replace _ *\r:replace g $\r:replace # ' '\r")
	f.expectGrid("  S$", " p*S")
	f.Send(ui.End, ui.ShiftDown)
	f.Type(":replace S m\r")
	f.expectGrid("  S$", " p*m")
	for line, want := range map[string]string{
		"_ p": "3 players", "h s": "there is no hole", "s": ":replace FROM TO", "ss m": `"ss" is no tile's letter`,
	} {
		f.Send(ui.Esc)
		f.Type(":replace " + line + "\r")
		f.Expect(want)
	}
	f.Type("uuuuu")
	f.ExpectNo("[+]")
}

func TestDraggingASelectionMovesItAsOneStep(t *testing.T) {
	f := openGrid(t, "mg sss", "p* sss", "     s", "ghost: patrol 1,0 1,1")
	f.Send(ui.ShiftRight, ui.ShiftDown, f.mouse(ui.Press, 0, 0), f.mouse(ui.Drag, 1, 0), ui.Esc)
	f.ExpectNo("[+]")
	f.drag(0, 1, 3, 2)
	f.expectGrid("   sss", "   mgs", "   p*s", "ghost: patrol 4,1 4,2")
	f.Expect("selected 2x2")
	f.drag(3, 1, 5, 2) // It stops at the edge.
	f.expectGrid("   sss", "    mg", "    p*", "ghost: patrol 5,1 5,2")
	f.drag(5, 1, 5, 1)
	f.ExpectNo("selected")
	f.Type("uu")
	f.ExpectNo("[+]")
}

func TestALargeMapOpensWithItsStartInView(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("s", 70)}, 40)
	rows[30] = rows[30][:50] + "p" + rows[30][51:]
	f := openGrid(t, rows...)
	start := levels.Cell{X: 50, Y: 30}
	if f.editor.work.Cursor != start || !f.editor.work.View.VisibleArea().Grown(-5).Contains(start) {
		t.Errorf("the cursor is at %v:\n%s", f.editor.work.Cursor, f.Text())
	}
}

func TestNewMapsAreByTheLastNameUsed(t *testing.T) {
	f := open(t, "")
	f.lastName = "Ada"
	for _, step := range [][2]string{
		{":maze 1", "Ada"}, {":n! a 5x5", "Ada"}, {":set author Bo", "Bo"}, {":r! level1", "Pacmaze"}, {":n b 5x5", "Bo"},
	} {
		if f.Type(step[0] + "\r"); f.editor.work.Level().Author != step[1] {
			t.Errorf("after %s the author is %q", step[0], f.editor.work.Level().Author)
		}
	}
	f.Expect("by Bo")
	f.ExpectNo("[+]")
}

func TestAGeneratedMazeKeepsWhatTheAuthorSet(t *testing.T) {
	f := open(t, "")
	f.Type(":maze 1\r")
	if author := f.editor.work.Level().Author; author != "" {
		t.Errorf("the maze is signed %q", author)
	}
	f.Type(":set speed 77\r:set author Ada\r:set wall_color red\r:maze 2\r:maze 3\r")
	if level := f.editor.work.Level(); level.TickMS.Value != 77 || level.Author != "Ada" || level.WallColor != "red" {
		t.Errorf("the settings are %+v", level.Settings)
	}
}

func TestTheGhostDoorIsInThePalette(t *testing.T) {
	f := openGrid(t, "   ")
	f.Type("=")
	f.Click("pellet")
	f.Click("ghost door")
	f.Send(ui.Enter)
	f.expectGrid("== ")
}

func TestTurningAndGrowingAreOneStepEach(t *testing.T) {
	f := openGrid(t, "ps>", "mh*")
	f.Type(":rotate\r")
	f.expectGrid("mp", "hs", "*v")
	f.Expect("arcade, 2x3")
	f.Type(":flip d\r:grow left 2\r:cut bottom\r")
	f.expectGrid("  *^", "  hs")
	f.Type("uuuu")
	f.Send(ui.Home, ui.ShiftRight, ui.ShiftDown)
	f.Type(":rotate left\r:flip\r")
	f.expectGrid("hs>", "mp*")
	f.Expect("selected 2x2")
}

func TestSizesAreWidthByHeightOrRowsAndColumns(t *testing.T) {
	f := openGrid(t, "s")
	f.Resize(100, 24)
	for _, c := range [][2]string{{"resize 3x2", "3x2"}, {"resize 3 2", "2x3"}, {"resize 4 x 2", "4x2"}, {"n! a b 28×31", "28x31"}, {"n! 4x4 5 6", "6x5"}} {
		f.Type(":" + c[0] + "\r")
		f.Expect("arcade, " + c[1])
	}
	f.Expect("4x4.pac")
}

func TestAMazeKeepsUnknownKeys(t *testing.T) {
	f := openGrid(t, "ps", "music: loud")
	f.Type(":maze\r")
	if saved := string(f.editor.work.Level().Encode(levels.Pac)); !strings.Contains(saved, "music: loud") {
		t.Errorf("the maze is\n%s", saved)
	}
}

func TestAMazeIsOneStep(t *testing.T) {
	f := openGrid(t, "ps")
	f.Type(":maze\r")
	f.Expect("arcade, 27x21", "since none fits 2x1", "Mine")
	f.Type("u:maze 5x5\r")
	f.Expect("15x13")
	f.expectGrid("ps")
	f.Type(":maze 17x15 7\r:maze 7\r")
	if want, _ := endless.Sized(7, 1, levels.Size{Width: 17, Height: 15}); f.editor.work.Level().Fingerprint() != want.Fingerprint() {
		t.Error("that is not the seed's maze")
	}
	f.Type(":n! other 3x3\r:maze 1\r:set author Jo\r:maze 2\r")
	want, _ := endless.Sized(2, 1, levels.Size{Width: 27, Height: 21})
	if got := f.editor.work.Level(); got.Title != want.Title || got.Author != "Jo" {
		t.Errorf("the second maze is %q by %q, want %q by Jo", got.Title, got.Author, want.Title)
	}
}

func TestRussianAndGreekKeysWorkByTheirPlace(t *testing.T) {
	for _, keys := range []string{"зыЫьг:ц я\r:й\r", "πσΣμθ:ς я\r:;\r"} {
		f := openGrid(t, "    ")
		f.Type(keys)
		f.expectClosed()
		f.expectFile(f.own("я.pac"), "psS ")
	}
}
