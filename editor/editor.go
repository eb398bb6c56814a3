// Package editor is the map editor: drawing tools, unlimited undo, auto-fill, a
// live verdict on whether the map can be won, and test-play.
//
// Keys and typed lines run the commands of one table (commands.go), and a mode
// (console.go) decides what the other input does. Both act on a workspace, which
// is the draft with its cursor. The screen only hands out events and frames.
package editor

import (
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Open returns the editor's screen. name is a path or level name, "" for
// default.pac (the player's saved copy if there is one); a path that doesn't
// exist starts a new map. A file that can't be read is an error.
func Open(app *ui.App, data home.Home, name string) (ui.Screen, error) {
	s := &screen{app: app, con: &console{}, work: workspace.New()}
	s.doc = newDocument(app, data, s.con, s.work)
	s.trial = newTrial(app, s.con, s.work, s.doc.backup.flush)
	s.judge = s.trial.judge
	s.con.commands = s.newTable()
	s.con.resting = &drawing{con: s.con, work: s.work, panel: &s.panel}
	if err := s.doc.start(name); err != nil {
		return nil, err
	}
	s.catchUp()
	return s, nil
}

// screen puts the editor's parts together. None of them knows it.
type screen struct {
	app   *ui.App
	con   *console
	work  *workspace.Workspace
	doc   *document
	trial *trial
	judge *verdict.Judge

	drafted, judged *levels.Level   // As catchUp last saw them.
	panel           display.Buttons // As last drawn.
}

var (
	_ ui.Guard  = (*screen)(nil)
	_ ui.Closer = (*screen)(nil)
	_ ui.Waker  = (*screen)(nil)
)

// Handle implements ui.Screen.
func (s *screen) Handle(event ui.Event) {
	switch event {
	case ui.Timer:
		for _, a := range s.alarms() {
			if !a.at.IsZero() && !a.at.After(s.app.Now()) {
				a.ring()
			}
		}
	case ui.Hidden:
		s.doc.backup.flush()
	case ui.Returned:
		s.trial.returned()
	default:
		if _, isPaste := event.(ui.Paste); isPaste || ui.AnyKey(event) {
			s.con.say("")
		}
		if _, isSignal := event.(ui.Signal); !isSignal {
			s.con.handle(event)
		}
	}
	s.catchUp()
}

// catchUp starts all that must follow a change of the draft, or of its preview.
func (s *screen) catchUp() {
	if s.doc.closed {
		return
	}
	if level := s.work.Shown(); level != s.judged {
		s.judged = level
		s.judge.Consider(level)
	}
	if level := s.work.Level(); level != s.drafted {
		s.drafted = level
		s.doc.backup.schedule()
	}
}

// alarm is something to do at a time, which is zero for never.
type alarm struct {
	at   time.Time
	ring func()
}

func (s *screen) alarms() []alarm {
	alarms := []alarm{s.doc.backup.alarm(), {s.judge.Wake(), s.judge.Search}}
	if timed, ok := s.con.mode.(interface{ alarm() alarm }); ok {
		alarms = append(alarms, timed.alarm())
	}
	return alarms
}

// Wake implements ui.Waker.
func (s *screen) Wake() (first time.Time) {
	for _, a := range s.alarms() {
		if !a.at.IsZero() && (first.IsZero() || a.at.Before(first)) {
			first = a.at
		}
	}
	return first
}

// Draw implements ui.Screen.
func (s *screen) Draw(c *ui.Canvas) {
	f := &display.Frame{
		Work: s.work, Level: s.work.Shown(), Name: s.doc.file.Name(), Unsaved: s.doc.unsaved(),
		Verdict: s.judge.Verdict, Routes: s.judge.Routes, Tools: s.tools(),
		Settings: func() { s.con.run(s.con.commands.named(":set"), call{}) },
	}
	s.con.show(f)
	s.panel = display.Draw(c, f)
}

// MayQuit implements ui.Guard.
func (s *screen) MayQuit() bool { return !s.trial.playing && s.doc.mayQuit() }

// Close implements ui.Closer.
func (s *screen) Close() {
	s.judge.Stop()
	s.doc.close()
}
