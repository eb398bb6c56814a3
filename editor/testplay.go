package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/verdict"
	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// tester opens a game of the shown level over the editor: a test-play (:play), or a replay of its solution
// (:solve).
type tester struct {
	*editor
	beforeGame func()     // Called before a game hides the editor.
	won        game.Moves // The shortest win of the test-play that is open.
	playing    bool
}

// playable checks the draft at once, since the verdict may not be in yet.
func (t *tester) playable() error {
	if report := t.work.Shown().Check(ghosts.Names()); !report.Playable() {
		return fmt.Errorf("it can't be played yet: %s", report.Problems[0].Message)
	}
	return nil
}

func (t *tester) play() error {
	if err := t.playable(); err != nil {
		return err
	}
	t.open(play.TestPlay(t.app, t.work.Shown().Clone(), t.checker.Verdict.Solution, t.recordWin))
	return nil
}

// open stops the checker, so that the game has the processor to itself, and shows the game.
func (t *tester) open(screen ui.Screen) {
	t.beforeGame()
	t.checker.Stop()
	t.playing = true
	t.app.Push(screen)
}

// returned is called when the editor is uncovered.
func (t *tester) returned() {
	if t.playing {
		t.playing = false
		t.checker.Resume()
	}
	if t.won != nil {
		t.storeIfShorter(t.won)
		t.won = nil
	}
}

func (t *tester) recordWin(moves game.Moves) {
	if t.won == nil || len(moves) < len(t.won) {
		t.won = slices.Clone(moves)
	}
}

// storeIfShorter makes the author's winning moves the puzzle's solution, unless it has one that wins in as few.
func (t *tester) storeIfShorter(won game.Moves) {
	level := t.work.Shown()
	t.con.waitFor("Checking the solution…", func() func() {
		stored, _ := verdict.StoredSolution(context.Background(), level)
		return func() {
			if stored != nil && len(stored) <= len(won) {
				return
			}
			solved := level.Clone()
			solved.Solution = won.String()
			if p, previewing := t.con.baseMode.(*previewMode); previewing {
				p.setLevel(solved)
			} else {
				t.work.Apply(draft.SetLevel(solved))
			}
			t.con.notify("Your win in " + text.Count(len(won), "move") + " is now the map's solution.")
		}
	})
}

func (t *tester) solve() error {
	if err := t.playable(); err != nil {
		return err
	}
	t.con.enter(solveMode{t.con})
	t.showSolution()
	return nil
}

// showSolution ends solveMode with the replay or an error, once the verdict is known. In other modes it does
// nothing.
func (t *tester) showSolution() {
	v := t.checker.Verdict
	if _, waiting := t.con.mode.(solveMode); !waiting || v.Pending() {
		return
	}
	t.con.endMode()
	if t.con.line.isOpen { // The author has moved on to another command.
		return
	}
	switch v.Status {
	case verdict.Solvable:
		t.con.notify("")
		start := solver.Start(t.work.Shown().Clone())
		if v.AmongGhosts {
			start = game.New(t.work.Shown().Clone(), game.Setup{})
		}
		t.open(arcade.Watch(t.app, start, v.Solution))
	case verdict.Unsolvable:
		t.con.showError(errors.New("there is no solution to show: the map can't be won"))
	default:
		t.con.showError(errors.New("there is no solution to show: the solver found none in its time, though there may be one"))
	}
}

// solveMode is active while :solve waits for the verdict. Any key ends it.
type solveMode struct{ con *console }

func (s solveMode) keys() ui.KeyTable {
	return ui.KeyTable{{Key: ui.Esc, Label: "stop waiting", Do: s.con.endMode}}
}

func (solveMode) show(f *display.Frame) {
	f.Notice.Text = cmp.Or(f.Notice.Text, "Looking for a solution…")
}

func (s solveMode) handle(event ui.Event) {
	if ui.AnyKey(event) {
		s.con.endModeAndHandle(event)
	}
}

// findingsTour is the n key, which visits each problem, warning and place where the autopilot dies in turn.
type findingsTour struct {
	*editor
	level *levels.Level // The level that is being toured. After an edit the tour starts again.
	shown int
}

func (t *findingsTour) next() {
	v := t.checker.Verdict
	findings := slices.Concat(v.Problems, v.Warnings, v.Rating.Findings())
	if len(findings) == 0 {
		t.con.notify("No problem has been found.")
		return
	}
	if t.level != t.work.Level() {
		t.level, t.shown = t.work.Level(), 0
	}
	i := t.shown % len(findings)
	t.shown++
	if cells := findings[i].Cells; len(cells) > 0 {
		t.work.Deselect()
		t.work.MoveTo(cells[0])
	}
	t.con.notify(fmt.Sprintf("%d of %d: %s", i+1, len(findings), findings[i].Message))
}
