package editor

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

func TestFillShowsItsPassesAndIsOneStep(t *testing.T) {
	f := open(t, "")
	first := f.editor.work.Level()
	f.Expect("Ctrl-F auto-fill")
	f.Type(":fill easy 7\r")
	f.Settle()
	f.Expect("Pass 1 of")
	f.Wait(passTime)
	f.Expect("Pass 2 of")
	f.Wait(5 * passTime)
	f.Settle()
	f.Expect("Filled by :fill halls easy 7", "solvable in")
	filled := f.editor.work.Level()

	f.Type(":fill 8\r")
	f.Settle()
	f.Send(ui.Right) // Any key skips the rest of the passes.
	f.Expect("Filled by :fill halls easy 8")
	if f.editor.work.Level().Equal(filled) {
		t.Error("the second roll gave the same map")
	}
	if f.Type("u"); !f.editor.work.Level().Equal(first) {
		t.Error("one undo didn't take both rolls back")
	}
}

func TestAnEmptyMapIsFilledWithATurnBasedPuzzle(t *testing.T) {
	for _, line := range []string{"fill easy", "fill easy halls 1"} {
		f := open(t, "new")
		f.Type(":" + line + "\r")
		f.Settle()
		f.Send(ui.Right)
		f.Expect("t turn-based", "puzzle, 25x19")
		f.Type("u")
		f.Expect("arcade, 25x19")
	}
}

func TestTheStarterMapIsFilledWithVaultsAndARerollKeepsTheStyle(t *testing.T) {
	f := open(t, "")
	f.Type(":fill easy\r")
	f.Settle()
	f.Send(ui.Right)
	f.Expect(":fill vaults easy ", "t real time", "2 ghosts")
	for _, c := range [][2]string{{"fill tight", ":fill tight easy "}, {"fill depot 1", ":fill depot easy 1"}, {"fill 2", ":fill depot easy 2"}} {
		f.Type(":" + c[0] + "\r")
		f.Settle()
		f.Send(ui.Right)
		f.Settle()
		f.Expect(c[1], "t turn-based", "0 ghosts")
		if moves := len(f.editor.checker.Verdict.Solution); moves == 0 || moves > 80 {
			t.Errorf(":%s takes %d moves", c[0], moves)
		}
	}
}

func TestEscCancelsAFill(t *testing.T) {
	f := open(t, "")
	f.Send(ui.Ctrl('f'), ui.Esc)
	f.Settle()
	f.Expect("Auto-fill cancelled")
	f.Type(":fill easy 7\r")
	f.Settle()
	f.Send(ui.Esc)
	f.Wait(10 * passTime)
	f.ExpectNo("[+]")
}

func TestFillKeepsToTheSelectionAndKeepsKeysTypedAhead(t *testing.T) {
	f := open(t, "")
	first := f.editor.work.Level()
	f.Send(ui.Key('k'), ui.End, ui.Down, ui.Down, ui.Down, ui.Down, ui.Down, ui.Down)
	f.Type(":fill easy 7\r:set title sad\r:wq\r")
	f.Settle()
	f.expectClosed()
	saved, err := levels.Load(f.own("default.pac"))
	if err != nil || len(saved.Find(levels.Hole)) == 0 || saved.Title != "sad" {
		t.Fatalf("no holes were saved: %v", err)
	}
	for cell, tile := range saved.Cells() {
		if cell.Y > 6 && tile != first.Tile(cell) {
			t.Errorf("%v changed", cell)
		}
	}
}

func TestInputThatDoesNotEndAWaitLeavesItsNotice(t *testing.T) {
	f := open(t, "")
	f.Type(":solve\r")
	f.Send(ui.Paste("###"))
	f.Expect("Looking for a solution…")
	f.Type(":fill easy 7\r##")
	f.Expect("Filling…")

	f = open(t, "")
	f.Send(ui.Ctrl('f'))
	for f.editor.work.Preview == nil { // And no further, so that its verdict is not in.
		(<-f.Finished())()
	}
	f.Type(":solve\r")
	f.Expect("PREVIEW", "Looking for a solution…")
}

func TestUndoDuringThePassesLeavesNoWordOfTheFill(t *testing.T) {
	f := open(t, "new")
	f.Type(":fill halls easy 1\r")
	f.Settle()
	f.Type("u")
	f.ExpectNo("Filled")
	f.ExpectNo("[+]")
}

func TestHallsSaysWhatItHadNoRoomFor(t *testing.T) {
	f := open(t, "level1")
	f.Type(":fill halls normal 1\r")
	f.pause()
	f.pause()
	f.Expect("There was too")
}

func TestATestPlayKnowsTheEditorsSolution(t *testing.T) {
	f := open(t, "new")
	f.Type(":fill rooms easy 1\r")
	f.Settle()
	f.Send(ui.Right)
	f.Settle()
	moves := len(f.editor.checker.Verdict.Solution)
	f.Send(ui.Ctrl('p'))
	f.Expect(fmt.Sprint("BEST KNOWN ", moves))
}

// preview sends keys, and returns the board that is then on offer.
func (f *fixture) preview(events ...ui.Event) *levels.Level {
	f.t.Helper()
	f.Send(events...)
	f.Settle()
	if f.editor.work.Preview == nil {
		f.t.Fatalf("there is no preview:\n%s", f.Text())
	}
	return f.editor.work.Preview
}

func TestCtrlFAddsToTheAuthorsGameAndCountsWhatItBuildsOver(t *testing.T) {
	f := open(t, "")
	first := f.editor.work.Level()
	board, covered := f.preview(ui.Ctrl('f')), 0
	for cell, tile := range first.Cells() {
		if tile == levels.Pellet && board.Tile(cell) != tile {
			covered++
		} else if tile != levels.Floor && board.Tile(cell) != tile {
			t.Errorf("the %s at %v is gone\n%s", tile, cell, f.Text())
		}
	}
	f.Expect("PREVIEW  :fill vaults normal ", fmt.Sprintf("builds over %d pellets", covered), "arcade, 25x19", "2 ghosts", "solvable in")
	f.ExpectNo("tight")
	f.Expect("Enter keep  Esc cancel  → another  ← earlier  s style  d difficulty  Ctrl-P play")
	f.preview(ui.Key('d'), ui.Key('d'), ui.Up)
	f.Expect(":fill rooms easy", "Keeping this removes 341 pellets", "2 ghosts", "turn-based", "puzzle, 25x19")
	f.Wait(2 * backupDelay)
	f.Settle()
	f.expectRecoveryFiles(0)
	if f.Send(ui.Esc); f.editor.work.Shown() != first {
		t.Error("Esc didn't bring the map back")
	}
	f.Type("u")
	f.Expect("nothing to undo")
}

func TestVaultsAreTheGeneratorsAndAreRatedInThePreview(t *testing.T) {
	f := open(t, "")
	board := f.preview(ui.Ctrl('f'))
	request := f.editor.con.baseMode.(*previewMode).roll()
	original, _ := levels.BuiltIn("default")
	want, err := generator.Fill(t.Context(), original, nil, spec.Options{Style: spec.Vaults, Seed: request.seed})
	if err != nil || board.Fingerprint() != want.Level.Fingerprint() || board.Solution != want.Solution.String() {
		t.Fatalf("%s gives another board or solution than the generator (%v)", request.command(), err)
	}
	f.Resize(120, 24)
	f.pause()
	f.Expect("PREVIEW", "among ghosts; autopilot clears ")
}

func TestTheSmallStylesAreOfferedForSelectionsAndEmptyMaps(t *testing.T) {
	f := open(t, "new")
	f.Send(ui.Key('r'), ui.End, ui.PageDown, ui.Enter, ui.Left, ui.Up, ui.Ctrl('f'))
	f.Expect("tight", "depot", "chase")
	f.Send(ui.Esc, ui.Key('#'), ui.Ctrl('f'))
	f.ExpectNo("tight")
	f.Send(ui.Esc, ui.Key('k'), ui.Home, ui.PageUp, ui.Ctrl('f'))
	f.Expect("tight", "depot", "chase")
}

func TestRollsAreKeptAndTheCommandShownMakesTheBoardAgain(t *testing.T) {
	f := open(t, "")
	first := f.editor.work.Level()
	one := f.preview(ui.Ctrl('f'), ui.Key('s'), ui.Key('d'), ui.Key('d'))
	command := regexp.MustCompile(`:fill \w+ \w+ \d+`).FindString(f.Text())
	if f.preview(ui.Right).Equal(one) {
		t.Error("the second roll is the first")
	}
	f.Click("normal")
	f.Expect("roll 2 of 2", ":fill halls normal")
	f.Click("earlier")
	f.Expect("roll 1 of 2", command)
	f.Click("keep")
	if f.Expect("Filled by " + command); !f.editor.work.Level().Equal(one) {
		t.Error("another board was kept")
	}
	f.preview(ui.Ctrl('f'))
	f.Expect("In the last fill's place.")
	if f.Send(ui.Esc); !f.editor.work.Level().Equal(one) {
		t.Error("a further preview took the kept board away")
	}
	if f.Type("u"); !f.editor.work.Level().Equal(first) {
		t.Error("one undo didn't take it back")
	}
	f.Type(command + "\r")
	f.Settle()
	if f.Send(ui.Right); !f.editor.work.Level().Equal(one) {
		t.Errorf("%s gives another board", command)
	}
}

func TestAPreviewIsPlayedAndLookedAtWithoutBeingKept(t *testing.T) {
	f := open(t, "new")
	board := f.preview(ui.Ctrl('f'), ui.Key('d'), ui.Key('d'))
	f.Expect(":fill rooms easy", "keeps all that you drew")
	solution := f.editor.checker.Verdict.Solution
	f.Send(ui.Ctrl('p'))
	f.Type(strings.NewReplacer("u", "w", "l", "a", "d", "s", "r", "d").Replace(strings.ToLower(solution.String())))
	f.Expect("YOU WIN")
	for _, keys := range []string{"q", "?x", ":w\x1b", ":nonsense\r", "#p"} {
		f.Type(keys)
		if f.Expect("PREVIEW"); f.editor.work.Preview != board || f.editor.doc.unsaved() {
			t.Fatalf("%q changed the preview or the draft", keys)
		}
	}
	f.Type(":q\r")
	f.expectClosed()
}

func TestAFillSaysWhatChangesOutsideItsSelection(t *testing.T) {
	f := open(t, "")
	f.Type(":grow bottom 14\r")
	f.editor.work.MoveTo(levels.Cell{X: 12, Y: 18})
	f.Type(" ")
	first, area := f.editor.work.Level(), plane.Span(levels.Cell{Y: 19}, levels.Cell{X: 24, Y: 32})
	f.editor.work.Select(area)
	f.Type(":fill tight easy 1\r")
	board := f.preview()
	f.Expect("moves the start. Outside the selection, 0,19 to 24,32,", "2 ghosts")
	for cell, tile := range first.Cells() {
		if !area.Contains(cell) && tile != levels.Player && board.Tile(cell) != tile {
			t.Errorf("%v changed", cell)
		}
	}
	f.Send(ui.Esc, ui.Key('y'))
	f.Expect("Copied 25x14")
}

func TestTheViewMovesToWhatWasBuilt(t *testing.T) {
	f := open(t, "")
	expectInSight := func(cell levels.Cell) {
		t.Helper()
		if f.Draw(); !f.editor.work.View.VisibleArea().Contains(cell) {
			t.Errorf("%v is out of sight:\n%s", cell, f.Text())
		}
	}
	f.Type(":n wide 90x60\r:fill tight easy 1\r")
	f.Settle()
	f.Wait(10 * passTime)
	start, _ := f.editor.work.Level().Start()
	expectInSight(start)
	expectInSight(f.editor.work.Cursor)
	f.Send(ui.Home, ui.PageUp, ui.PageUp)
	start, _ = f.preview(ui.Ctrl('f')).Start()
	expectInSight(start)
	f.Send(ui.Esc)
	expectInSight(levels.Cell{})
}

func TestAFillWithNoRoomSaysWhyAndOffersAnotherStyle(t *testing.T) {
	f := openGrid(t, "ps")
	f.Send(ui.Ctrl('f'), ui.Enter, ui.Key('#'))
	f.Settle()
	f.Expect("can't fill: there is no room", "another style")
	f.ExpectNo("Enter keep")
	f.Send(ui.Enter, ui.Esc)
	f.expectGrid("ps")
}

func TestACommandTypedDuringAFillShowsAtOnceAndWaitsForTheBoard(t *testing.T) {
	for _, start := range []string{":fill halls easy 1\r", "\x06"} {
		f := open(t, "new")
		f.Type(start + ":w")
		f.Expect(":w [NAME]")
		f.Type("\r")
		f.Settle()
		if saved, err := levels.Load(f.own("new.pac")); err != nil || len(saved.Find(levels.Crystal)) == 0 {
			t.Errorf("after %q no filled map was saved: %v", start, err)
		}
		f.Type(start + ":q\r") // Leaving doesn't wait.
		f.expectClosed()
	}
}
