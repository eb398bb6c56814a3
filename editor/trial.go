package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/ghosts"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// trial opens games of the draft over the editor: a test-play, or the solution.
type trial struct {
	app     *ui.App
	con     *console
	work    *workspace.Workspace
	judge   *verdict.Judge
	covered func() // Called before a game hides the editor.
	playing bool
}

func newTrial(app *ui.App, con *console, work *workspace.Workspace, covered func()) *trial {
	t := &trial{app: app, con: con, work: work, covered: covered}
	t.judge = verdict.NewJudge(app, t.showSolution)
	return t
}

// playable checks the draft at once, since the verdict may not be in yet.
func (t *trial) playable() error {
	if report := t.work.Shown().Check(ghosts.Names()); !report.Playable() {
		return fmt.Errorf("it can't be played yet: %s", report.Problems[0].Message)
	}
	return nil
}

func (t *trial) play() error {
	if err := t.playable(); err != nil {
		return err
	}
	t.open(play.TestPlay(t.app, t.work.Shown().Clone(), t.judge.Verdict.Solution))
	return nil
}

// open has the judge make way, so that the game runs smoothly.
func (t *trial) open(game ui.Screen) {
	t.covered()
	t.judge.Stop()
	t.playing = true
	t.app.Push(game)
}

func (t *trial) returned() {
	if t.playing {
		t.playing = false
		t.judge.Resume()
	}
}

func (t *trial) solve() error {
	if err := t.playable(); err != nil {
		return err
	}
	t.con.enter(awaiting{t.con})
	t.showSolution()
	return nil
}

// showSolution does nothing until :solve has asked and the verdict is in.
func (t *trial) showSolution() {
	v := t.judge.Verdict
	if _, waiting := t.con.mode.(awaiting); !waiting || v.Pending() {
		return
	}
	t.con.rest()
	switch v.Status {
	case verdict.Solvable:
		t.con.say("")
		t.open(arcade.Watch(t.app, solver.Start(t.work.Shown().Clone()), v.Solution))
	case verdict.Unsolvable:
		t.con.complain(errors.New("there is no solution to show: the map can't be won"))
	default:
		t.con.complain(errors.New("there is no solution to show: the solver found none in its time, though there may be one"))
	}
}

// awaiting is the mode in which :solve waits for the verdict.
type awaiting struct{ con *console }

func (a awaiting) keys() ui.KeyTable {
	return ui.KeyTable{{Key: ui.Esc, Label: "stop waiting", Do: a.con.rest}}
}

func (awaiting) show(f *display.Frame) {
	f.Notice.Text = cmp.Or(f.Notice.Text, "Looking for a solution…")
}

func (a awaiting) handle(event ui.Event) {
	if ui.AnyKey(event) {
		a.con.passOn(event)
	}
}

// findingsTour goes round what the verdict has marked.
type findingsTour struct {
	con   *console
	work  *workspace.Workspace
	judge *verdict.Judge

	level *levels.Level // An edit starts it afresh.
	shown int
}

func (t *findingsTour) next() {
	v := t.judge.Verdict
	findings := slices.Concat(v.Problems, v.Warnings, v.Rating.Findings())
	if len(findings) == 0 {
		t.con.say("No problem has been found.")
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
	t.con.say(fmt.Sprintf("%d of %d: %s", i+1, len(findings), findings[i].Message))
}
