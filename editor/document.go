package editor

import (
	"errors"
	"fmt"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/home"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// document is the map that is open, with the files behind it.
type document struct {
	draft    *draft.Draft
	file     files.File
	saved    *levels.Level // As it was opened or last saved.
	recovery *files.Recovery
	backupAt time.Time
}

// newMapSize fits the smallest window, and has a middle row and column to mirror across.
var newMapSize = levels.Size{Width: 25, Height: 19}

// blankFor returns bare floor, in the mode that the file's format has by default.
func blankFor(file files.File, size levels.Size) *levels.Level {
	if file.Format == levels.JSON {
		return levels.New(size, levels.Puzzle)
	}
	return levels.New(size, levels.Arcade)
}

func (d *document) unsaved() bool { return !d.draft.Level().Equal(d.saved) }

// begin puts another map in the place of the open one, whose unsaved work is given up.
func (s *screen) begin(file files.File, level *levels.Level) {
	s.document = document{draft: draft.New(level), file: file, saved: level, recovery: file.Recovery()}
	s.selection, s.mirror, s.judge.Routes = nil, draft.Mirror{}, nil
	s.moveTo(levels.Cell{})
	s.rest()
	s.offerRecovery()
}

func (s *screen) guardUnsaved(c call) error {
	if s.unsaved() && !c.forced {
		return fmt.Errorf("there are unsaved changes: :w saves them, :%s! drops them", c.name)
	}
	return nil
}

func (s *screen) read(c call) error {
	if c.rest == "" {
		return errUsage
	}
	if err := s.guardUnsaved(c); err != nil {
		return err
	}
	file, level, err := files.Open(s.data, c.rest)
	if errors.Is(err, home.ErrNoLevel) {
		file = files.Fresh(s.data, c.rest)
		if !file.Recovery().Exists() {
			return fmt.Errorf("there is no map %s: Tab completes names, and :n starts a new map", text.Quote(c.rest))
		}
		level = blankFor(file, newMapSize) // One that was never saved.
	} else if err != nil {
		return err
	}
	s.say("Opened " + file.Name())
	s.dropBackup()
	s.begin(file, level)
	return nil
}

func (s *screen) create(c call) error {
	name, size, err := cutSize(c.rest)
	if err != nil {
		return err
	} else if name == "" {
		return errUsage
	}
	if err := s.guardUnsaved(c); err != nil {
		return err
	}
	file := files.Named(s.data, name)
	s.brush = draft.Wall
	s.say("A new map. For a border: r at one corner, Enter at the opposite one.")
	s.dropBackup()
	s.begin(file, blankFor(file, size))
	return nil
}

// save writes the draft, under another name if one is given, and goes on with
// then only if that worked.
func (s *screen) save(name string, forced bool, then func()) {
	file := s.file
	if name != "" {
		if named := files.Named(s.data, name); !named.Same(file) {
			file = named
		}
	}
	write := func() {
		if err := file.Save(s.level()); err != nil {
			s.complain(fmt.Errorf("not saved: %w. The draft is still here: :w NAME saves it elsewhere", err))
			return
		}
		s.dropBackup()
		s.file, s.saved, s.recovery = file, s.level(), file.Recovery()
		if file.IsOwn() {
			s.say("Saved " + file.Name() + " under MY LEVELS")
		} else {
			s.say("Saved " + file.Path)
		}
		then()
	}
	clash := file.Clash()
	if clash == nil || forced {
		write()
		return
	}
	s.ask(&dialog{title: "REPLACE THE FILE?", text: clash.Error() + ".", options: []option{
		{'n', "No, keep that file", func() { s.say("Not saved. :w NAME saves under another name.") }},
		{'y', "Yes, replace it", write},
	}})
}
