// Package editor is the map editor: drawing tools, unlimited undo, auto-fill, test-play, and a live verdict on
// whether the map can be won.
//
// The screen gives each event to the console. The console opens the command line for a colon, and otherwise asks
// the active mode: drawMode, unless a shape, a route, a dialog, an auto-fill or a background job is in progress.
// Keys and typed lines run commands from one table (commands.go), from which the help and the key bar are also
// made.
//
// Commands and modes share one editor value. They change its workspace.Workspace, which is a draft.Draft (the level
// and its undo history) with the cursor and the selection.
//
// Every edit makes a new *levels.Level. After each event the screen compares pointers, and if the level is new it
// restarts the verdict.Checker and schedules the recovery file. The document opens and saves maps through package
// files. To draw, the screen fills in a display.Frame, lets the mode add to it, and passes it to package display.
package editor

import (
	"errors"
	"time"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Map is a map that has been read for editing.
type Map struct {
	data   home.Home
	opened files.Opened
}

// Load reads a map. name is a path or a level's name, or "" for default.pac (the player's copy if there is one).
// A name that doesn't exist gives a new map. Load is slow for a large pack, and may run on any goroutine.
func Load(data home.Home, name string) (Map, error) {
	opened, err := files.Open(data, name)
	if errors.Is(err, library.ErrNoLevel) {
		return Map{data, files.Fresh(data, name).Blank(files.DefaultSize)}, nil
	}
	return Map{data, opened}, err
}

// Open is Load and New, for callers that can wait.
func Open(app *ui.App, data home.Home, name string, lastName func() string) (ui.Screen, error) {
	first, err := Load(data, name)
	if err != nil {
		return nil, err
	}
	return New(app, first, lastName), nil
}

// New returns the editor's screen with a map open. lastName returns the name to offer as the author of new maps.
func New(app *ui.App, first Map, lastName func() string) ui.Screen {
	s := &screen{editor: &editor{app: app, work: workspace.New(), author: lastName}}
	s.con = newConsole(app, s.afterChange)
	s.doc = &document{editor: s.editor, data: first.data}
	s.tester = &tester{editor: s.editor, beforeGame: s.doc.flushBackup}
	s.checker = verdict.NewChecker(app, s.tester.showSolution)
	s.con.commands = s.newTable()
	s.con.baseMode = drawMode{s.editor}
	s.doc.start(first.opened)
	s.afterChange()
	return s
}

// editor is the state that all commands and modes share. The commands that need no more than that are its methods.
type editor struct {
	app     *ui.App
	con     *console
	work    *workspace.Workspace
	checker *verdict.Checker
	panel   display.Buttons // The panel's buttons in the last frame.
	author  func() string   // Returns the author for a new map: the last :set author, or a score's name.
}

// screen connects the editor's parts to the ui.App. The parts don't refer to it.
type screen struct {
	*editor
	doc    *document
	tester *tester

	lastDraft, lastChecked   *levels.Level // The draft and the shown level when afterChange last ran.
	switchedFrom, switchedTo ui.View       // The player's view when + was last pressed, and the view that + chose.
}

var (
	_ ui.Guard  = (*screen)(nil)
	_ ui.Closer = (*screen)(nil)
	_ ui.Waker  = (*screen)(nil)
)

func (s *screen) Handle(event ui.Event) {
	switch event {
	case ui.Timer:
		for _, t := range s.timers() {
			if !t.at.IsZero() && !t.at.After(s.app.Now()) {
				t.fire()
			}
		}
	case ui.Hidden:
		s.doc.flushBackup()
	case ui.Returned:
		s.tester.returned()
	default:
		if _, isPaste := event.(ui.Paste); isPaste || ui.AnyKey(event) {
			s.con.notify("")
		}
		if _, isSignal := event.(ui.Signal); !isSignal {
			s.con.handle(event)
		}
	}
	s.afterChange()
}

// afterChange restarts the verdict if the level on the screen has changed, and schedules a backup if the draft
// has.
func (s *screen) afterChange() {
	if s.doc.closed {
		return
	}
	if level := s.work.Shown(); level != s.lastChecked {
		s.lastChecked = level
		s.checker.Check(level)
	}
	if level := s.work.Level(); level != s.lastDraft {
		s.lastDraft = level
		s.doc.scheduleBackup()
	}
}

// timer is a function to call at a time. The zero time means never.
type timer struct {
	at   time.Time
	fire func()
}

func (s *screen) timers() []timer {
	timers := []timer{{s.doc.backupAt, s.doc.startBackup}, {s.checker.Wake(), s.checker.Search}}
	if timed, ok := s.con.mode.(interface{ timer() timer }); ok {
		timers = append(timers, timed.timer())
	}
	return timers
}

func (s *screen) Wake() (first time.Time) {
	for _, t := range s.timers() {
		if !t.at.IsZero() && (first.IsZero() || t.at.Before(first)) {
			first = t.at
		}
	}
	return first
}

func (s *screen) Draw(c *ui.Canvas) {
	f := &display.Frame{
		Work: s.work, Level: s.work.Shown(), View: s.view(), Name: s.doc.file.Name(), Unsaved: s.doc.unsaved(),
		Verdict: s.checker.Verdict, Routes: s.checker.Routes, Tools: s.tools(),
		Settings: func() { s.con.run(s.con.commands.named(":set"), call{}) },
	}
	if selected := s.work.Selected(); s.work.Selecting() {
		f.Selection = &selected
	}
	s.con.show(f)
	s.panel = display.Draw(c, f)
}

// view returns the view to draw the map in. The editor uses text unless the player has asked for another view, even
// in a window where games choose sprites by themselves.
func (s *screen) view() ui.View {
	switch players := s.app.View(); {
	case s.switchedFrom == players:
		return s.switchedTo
	case players != ui.AutoView:
		return players
	}
	return ui.TextView
}

// switchView shows the map in the next view that it fits. That lasts until the editor closes or the player's own
// view changes, as it does on a slow link.
func (s *screen) switchView() error {
	next, problem := s.work.View.Next()
	if problem != "" {
		return errors.New(problem)
	}
	s.switchedFrom, s.switchedTo = s.app.View(), next
	s.work.MoveTo(s.work.Cursor)
	return nil
}

func (s *screen) MayQuit() bool { return !s.tester.playing && s.doc.mayQuit() }

func (s *screen) Close() {
	s.checker.Stop()
	s.con.stopWaiting()
	s.doc.close()
}
