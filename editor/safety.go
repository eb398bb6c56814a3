package editor

import (
	"context"
	"fmt"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// backupDelay counts from the first edit that is not backed up, so steady typing can't put it off.
const backupDelay = time.Second

func (s *screen) scheduleBackup() {
	if s.backupAt.IsZero() {
		s.backupAt = s.app.Now().Add(backupDelay)
	}
}

// backupJob returns the function that brings the recovery file up to date.
func (s *screen) backupJob() func() error {
	s.backupAt = time.Time{}
	var work *levels.Level
	if s.unsaved() {
		work = s.level()
	}
	return s.recovery.Update(work)
}

func (s *screen) reportBackup(err error) {
	if err != nil {
		s.complain(fmt.Errorf("no recovery file, so save often: %w", err))
	}
}

// backUpLater keeps a slow disk from holding up the keys.
func (s *screen) backUpLater() {
	job := s.backupJob()
	s.app.Go(func(context.Context) func() {
		err := job()
		return func() { s.reportBackup(err) }
	})
}

// backUp doesn't wait for the timer, which a covered or suspended editor won't get.
func (s *screen) backUp() {
	if !s.backupAt.IsZero() {
		s.reportBackup(s.backupJob()())
	}
}

// dropBackup ignores errors: a file that stays is only offered once more.
func (s *screen) dropBackup() { _ = s.recovery.Update(nil)() }

func (s *screen) offerRecovery() {
	if !s.recovery.Exists() {
		return
	}
	work, err := s.recovery.Load()
	if err != nil {
		s.complain(err)
		return
	}
	discard := func() {
		s.recovery.TakeOver(work)
		s.dropBackup()
	}
	if work.Level.Equal(s.saved) {
		discard()
		return
	}
	restore := func() {
		s.recovery.TakeOver(work)
		s.draft.Apply(s.cursor, draft.Become(work.Level))
		s.say("Recovered. :w saves it, and u goes back to the saved map.")
	}
	s.ask(&dialog{
		title:   "RECOVER UNSAVED WORK?",
		text:    fmt.Sprintf("%s has changes of %s that were never saved.", s.file.Name(), work.Written.Format("2 Jan 2006, 15:04")),
		options: []option{{'y', "Yes, recover them", restore}, {'n', "No, throw them away", discard}},
		insists: true, // Recovering later would replace newer edits.
	})
}

// leave closes the editor, and gives up whatever is unsaved.
func (s *screen) leave() {
	s.leaving = true
	s.app.Pop()
}

// MayQuit implements ui.Guard.
func (s *screen) MayQuit() bool {
	if s.playing {
		return false
	}
	if s.leaving || !s.unsaved() {
		return true
	}
	if asked, ok := s.mode.(*dialog); ok && asked.title == quitTitle {
		return s.backupJob()() == nil
	}
	if fill, ok := s.mode.(*filling); ok {
		fill.cancel()
	}
	quit := func() {
		s.leaving = true
		s.app.Quit()
	}
	s.ask(&dialog{
		title: quitTitle,
		text:  s.file.Name() + " has unsaved changes. Ctrl-C again quits and keeps them for recovery.",
		options: []option{
			{'c', "Carry on editing", func() {}},
			{'y', "Save and quit", func() { s.save("", false, quit) }},
			{'n', "Quit without saving", quit},
		},
	})
	return false
}

const quitTitle = "SAVE BEFORE QUITTING?"

// Close implements ui.Closer.
func (s *screen) Close() {
	s.closed = true
	s.judge.Stop()
	if s.leaving || !s.unsaved() {
		s.dropBackup()
		return
	}
	err := s.backupJob()()
	if err == nil {
		s.app.Farewell(fmt.Sprintf("The unsaved changes to %s are kept, and will be offered when it is next opened.", s.file.Name()))
	} else if path, rescueErr := files.Rescue(s.level()); rescueErr == nil {
		s.app.Farewell(fmt.Sprintf("The unsaved changes to %s are in %s (%v).", s.file.Name(), path, err))
	} else {
		s.app.Farewell(fmt.Sprintf("The unsaved changes to %s could not be kept: %v.", s.file.Name(), err))
	}
}

var (
	_ ui.Guard  = (*screen)(nil)
	_ ui.Closer = (*screen)(nil)
	_ ui.Waker  = (*screen)(nil)
)
