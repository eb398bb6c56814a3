package editor

import (
	"testing"
	"time"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func TestTheVerdictFollowsTheDraft(t *testing.T) {
	f := openGrid(t, "p  o", "mode: puzzle")
	f.pause()
	f.Expect("solvable in 3 moves")
	f.Send(ui.Right, ui.Key('h'))
	f.ExpectNo("solvable")
	f.pause()
	f.Expect("unsolvable")
	f.Type("#")
	f.pause()
	f.Expect("1 problem: the exit at 3,0 is walled off", ">!")
	f.Send(ui.Home, ui.Key('n'))
	if f.editor.work.Cursor.X != 3 {
		t.Errorf("n went to %v", f.editor.work.Cursor)
	}
}

func TestAnAnswerForAnOlderDraftIsNeverShown(t *testing.T) {
	f := openGrid(t, "p  o", "mode: puzzle")
	f.Settle()
	f.Wait(time.Second) // The search has started, and its answer waits.
	f.Send(ui.Right, ui.Key('h'))
	f.Settle()
	f.Expect("solving…")
}

func TestAKnownSolutionIsTriedBeforeAnySearch(t *testing.T) {
	f := openGrid(t, "p  o", "mode: puzzle")
	f.pause()
	f.Send(ui.Right, ui.Right, ui.Key('o'))
	f.Settle()
	f.Expect("solvable in 2 moves")
}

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
	f.Expect("Filled (easy, seed 7)", "solvable in")
	filled := f.editor.work.Level()

	f.Type(":fill 8\r")
	f.Settle()
	f.Send(ui.Right) // Any key skips the rest of the passes.
	f.Expect("Filled (easy, seed 8)")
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
		f.Expect("now turn-based", "puzzle, 25x19")
		f.Type("u")
		f.Expect("arcade, 25x19")
	}
}

func TestTheStarterMapIsFilledWithAShortPuzzleAndARerollKeepsTheStyle(t *testing.T) {
	f := open(t, "")
	for _, c := range [][2]string{{"fill easy", "a tight puzzle"}, {"fill depot 1", "a depot puzzle"}, {"fill 2", "(easy, seed 2): a depot puzzle"}} {
		f.Type(":" + c[0] + "\r")
		f.Settle()
		f.Send(ui.Right)
		f.Settle()
		f.Expect(c[1], "now turn-based", "0 ghosts")
		if moves := len(f.editor.judge.Verdict.Solution); moves == 0 || moves > 80 {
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
	f.Type(":fill easy 7\r:wq\r")
	f.Settle()
	f.expectClosed()
	saved, err := levels.Load(f.own("default.pac"))
	if err != nil || len(saved.Find(levels.Hole)) == 0 {
		t.Fatalf("no holes were saved: %v", err)
	}
	for cell, tile := range saved.Cells() {
		if cell.Y > 6 && tile != first.Tile(cell) {
			t.Errorf("%v changed", cell)
		}
	}
}

func TestAFillWithNoRoomSaysWhy(t *testing.T) {
	f := openGrid(t, "ps")
	f.Send(ui.Ctrl('f'))
	f.Settle()
	f.Expect("can't fill: there is no room")
	f.expectGrid("ps")
}

func TestEveryWayOutOfATestPlayReturnsToTheDraft(t *testing.T) {
	for _, keys := range []string{"q", "m", "\x03", "dddm", "sm"} {
		f := openGrid(t, "p  o", "h   ", "mode: puzzle")
		f.Send(ui.Right, ui.Key('*'), ui.Ctrl('p'))
		f.ExpectNo("TILES")
		f.expectRecoveryFiles(1)
		f.Type(keys)
		f.pause()
		f.Expect("TILES", "solvable in 3 moves")
		f.ExpectNo(quitTitle)
		f.expectGrid("p* o", "h   ", "mode: puzzle")
		f.Type("u")
		f.ExpectNo("[+]")
	}
}

func TestSolveWaitsForTheSolutionAndShowsIt(t *testing.T) {
	f := openGrid(t, "p  o", "mode: puzzle")
	f.Type(":solve\r")
	f.Expect("Looking for a solution")
	f.Settle()
	f.Wait(time.Second)
	f.Settle()
	f.ExpectNo("TILES")
	f.Send(ui.Ctrl('c'), ui.Right, ui.Key('h'))
	f.Type(":solve\r")
	f.pause()
	f.Expect("the map can't be won")
}

func TestAnArcadeVerdictShowsHowTheAutopilotFaresAndWhereItDies(t *testing.T) {
	f := openGrid(t, "#########", "#p    gs#", "#########")
	f.pause()
	f.Send(ui.Down)
	f.Expect("autopilot clears 0%", "it cleared 0 of 20 games and died 60 times")
	if x, y := f.Find("×"); f.mouse(ui.Press, 0, 1).Y != y || x > f.mouse(ui.Press, 7, 1).X {
		t.Errorf("the mark is at %d,%d", x, y)
	}
	f.Type("n")
	f.Expect("the autopilot died here")
	f.Type("s")
	f.ExpectNo("autopilot")
}
