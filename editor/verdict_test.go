package editor

import (
	"fmt"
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
		if keys == "dddm" { // The win has become the solution, as a step of its own.
			f.Type("u")
		}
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
	f.Expect("autopilot clears 0%", "cleared 0 of 20 games, died 60 times", "× autopilot died here")
	if x, y := f.Find("×"); f.mouse(ui.Press, 0, 1).Y != y || x > f.mouse(ui.Press, 7, 1).X {
		t.Errorf("the mark is at %d,%d", x, y)
	}
	f.Type("n")
	f.Expect("the autopilot died here")
	f.Type("s")
	f.ExpectNo("autopilot")
}

func (f *fixture) savedSolution(name string) string {
	f.t.Helper()
	f.Type(":w\r")
	level, err := levels.Load(f.own(name))
	if err != nil {
		f.t.Fatal(err)
	}
	return level.Solution
}

func TestAFillIsSavedWithItsSolutionAndATitle(t *testing.T) {
	f := open(t, "heist")
	f.Type(":fill rooms easy 1\r")
	f.Settle()
	solution := f.savedSolution("heist.pac")
	f = openIn(t, f.data, "heist")
	f.Settle() // The solver has not started yet.
	f.Expect(fmt.Sprintf("solvable in %d moves", len(solution)))
	f.Send(ui.Ctrl('p'))
	f.Expect("HEIST")
}

func TestABrokenSolutionIsNotSavedAndUndoBringsItBack(t *testing.T) {
	f := openGrid(t, "p  o", "    ", "mode: puzzle", "solution: rrr")
	for _, step := range []struct{ keys, want string }{{"$", "rrr"}, {"#", ""}, {"u", "rrr"}} {
		f.Send(ui.Home, ui.Right)
		f.Type(step.keys)
		if got := f.savedSolution("mine.pac"); got != step.want {
			t.Errorf("after %s the solution is %q", step.keys, got)
		}
	}
}

func TestOnlyAShorterWinOfATestPlayBecomesTheSolution(t *testing.T) {
	f := openGrid(t, "p  o", "    ", "mode: puzzle", "solution: r")
	for _, game := range []struct{ keys, want string }{
		{"sdddw", "drrru"}, {"dsddw", "drrru"}, {"ddd", "rrr"}, {"dd", "rrr"},
	} {
		f.Send(ui.Ctrl('p'))
		f.Type(game.keys + "m")
		if got := f.savedSolution("mine.pac"); got != game.want {
			t.Errorf("after %s the solution is %q", game.keys, got)
		}
	}
}

func TestAnArcadeSolutionThatWinsAmongGhostsIsShownWithThem(t *testing.T) {
	f := openGrid(t, "#########", "#g    ps#", "#########", "solution: r")
	f.pause()
	f.Expect("solvable in 1 move among ghosts", "autopilot")
}
