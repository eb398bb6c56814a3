// Package editor is the map editor: drawing tools, unlimited undo, auto-fill, a
// live verdict on whether the map can be won, and test-play.
package editor

import (
	"errors"
	"fmt"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/verdict"
	"pacmaze/internal/board"
	"pacmaze/internal/home"
	"pacmaze/internal/plane"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Open returns the editor's screen. name is a path or level name, "" for
// default.pac (the player's saved copy if there is one); a path that doesn't
// exist starts a new map. A file that can't be read is an error.
func Open(app *ui.App, data home.Home, name string) (ui.Screen, error) {
	file, level, err := files.Open(data, name)
	if errors.Is(err, home.ErrNoLevel) {
		file = files.Fresh(data, name)
		level = blankFor(file, newMapSize)
	} else if err != nil {
		return nil, err
	}
	s := &screen{app: app, data: data, brush: draft.Wall}
	s.judge = verdict.NewJudge(app, s.verdictChanged)
	s.say("Type a tile's letter to place it, or paint with the mouse.")
	if names := files.Unsaved(data); len(names) > 0 && names[0] != file.Name() {
		s.say(fmt.Sprintf("A map was left before it was ever saved: :r %s brings it back.", names[0]))
	}
	s.begin(file, level)
	s.catchUp()
	return s, nil
}

// mode is what the keys do just now.
type mode interface {
	handle(event ui.Event)
	hints() []ui.Hint
}

// overlay is a mode that draws on top of the editor.
type overlay interface{ draw(c *ui.Canvas) }

// previewer is a mode that shows another level in the draft's place.
type previewer interface{ preview() *levels.Level }

// screen is the editor. The modes, each in a file of its own, act on it.
type screen struct {
	app  *ui.App
	data home.Home
	document
	judge *verdict.Judge
	known *levels.Level // The level that catchUp last saw.

	mode      mode
	cursor    levels.Cell
	selection *selection
	brush     draft.Brush
	mirror    draft.Mirror
	mouseTool tool
	clip      *draft.Clip
	lastFill  roll
	history   []string // Of the command line.
	notice    notice
	// findingsShown counts the presses of n since the last edit.
	findingsShown int

	view      board.Viewport
	room      ui.Rect  // For the map, as last drawn.
	following bool     // The next frame scrolls to the cursor.
	buttons   []button // Of the panel.
	keyBar    []button

	playing bool // A test-play or a solution is on top.
	leaving bool // The author has settled what becomes of the work.
	closed  bool
}

// notice is the answer to what the author last did.
type notice struct {
	text  string
	isBad bool
}

func (s *screen) say(text string) { s.notice = notice{text: text} }

// complain shows the error, if there is one.
func (s *screen) complain(err error) {
	if err != nil {
		s.notice = notice{err.Error(), true}
	}
}

func (s *screen) level() *levels.Level { return s.draft.Level() }

// rest goes back to the mode in which keys draw.
func (s *screen) rest() { s.mode = drawing{s} }

func (s *screen) moveTo(cell levels.Cell) {
	s.cursor, s.following = plane.Whole(s.level().Size()).Nearest(cell), true
}

// Handle implements ui.Screen.
func (s *screen) Handle(event ui.Event) {
	switch event {
	case ui.Timer:
		s.tick()
	case ui.Hidden:
		s.backUp()
	case ui.Returned:
		if s.playing {
			s.playing = false
			s.resumeVerdict()
		}
	default:
		if ui.AnyKey(event) {
			s.notice = notice{}
		}
		if !s.clickKeyBar(event) {
			s.mode.handle(event)
		}
	}
	s.catchUp()
}

// catchUp starts all that must follow a change of the draft.
func (s *screen) catchUp() {
	if s.closed || s.known == s.level() {
		return
	}
	if s.known != nil && s.known.Size() != s.level().Size() {
		s.selection = nil
		s.moveTo(s.cursor)
	}
	s.known, s.findingsShown = s.level(), 0
	s.judge.Consider(s.known)
	s.scheduleBackup()
}

type alarm struct {
	at   time.Time // Zero for never.
	ring func()
}

func (s *screen) alarms() []alarm {
	alarms := []alarm{{s.backupAt, s.backUpLater}, {s.judge.Wake(), s.judge.Search}}
	if fill, ok := s.mode.(*filling); ok {
		alarms = append(alarms, alarm{fill.nextPassAt, fill.advance})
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

func (s *screen) tick() {
	for _, a := range s.alarms() {
		if !a.at.IsZero() && !a.at.After(s.app.Now()) {
			a.ring()
		}
	}
}
