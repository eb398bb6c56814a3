package editor

import (
	"context"
	"fmt"
	"time"

	"pacmaze/editor/internal/files"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// backupDelay counts from the first edit that is not backed up, so steady typing can't put it off.
const backupDelay = time.Second

// backup keeps the recovery file in step with the unsaved work.
type backup struct {
	app      *ui.App
	con      *console
	work     func() *levels.Level // Returns nil if all is saved.
	recovery *files.Recovery
	dueAt    time.Time
}

// follow gives up the work kept so far, and goes on with another file's.
func (b *backup) follow(file files.File) {
	if b.recovery != nil {
		b.recovery.Discard()
	}
	b.recovery = file.Recovery()
}

func (b *backup) schedule() {
	if b.dueAt.IsZero() {
		b.dueAt = b.app.Now().Add(backupDelay)
	}
}

// alarm writes in the background, so that a slow disk doesn't hold up the keys.
func (b *backup) alarm() alarm {
	return alarm{b.dueAt, func() {
		job := b.job()
		b.app.Go(func(context.Context) func() {
			err := job()
			return func() { b.report(err) }
		})
	}}
}

// flush doesn't wait for the alarm, which a covered or suspended editor won't get.
func (b *backup) flush() {
	if !b.dueAt.IsZero() {
		b.report(b.job()())
	}
}

// job returns the function that brings the recovery file up to date.
func (b *backup) job() func() error {
	b.dueAt = time.Time{}
	return b.recovery.Update(b.work())
}

func (b *backup) report(err error) {
	if err != nil {
		b.con.complain(fmt.Errorf("no recovery file, so save often: %w", err))
	}
}

// offer asks about the work that an editor has left on a map, if there is any.
func (b *backup) offer(name string, saved *levels.Level, restore func(*levels.Level)) {
	if !b.recovery.Exists() {
		if b.recovery.InUseElsewhere() {
			b.con.say(name + " has unsaved changes in another window. This is the map without them.")
		}
		return
	}
	left, err := b.recovery.Load()
	if err != nil {
		b.con.complain(err)
		return
	}
	discard := func() {
		b.recovery.TakeOver(left)
		_ = b.recovery.Update(nil)() // A file that stays is only offered once more.
	}
	if left.Level.Equal(saved) {
		discard()
		return
	}
	accept := func() {
		b.recovery.TakeOver(left)
		restore(left.Level)
		b.con.say("Recovered. :w saves it, and u goes back to the saved map.")
	}
	b.con.ask(&dialog{
		title:   "RECOVER UNSAVED WORK?",
		text:    fmt.Sprintf("%s has changes of %s that were never saved.", name, left.Written.Format("2 Jan 2006, 15:04")),
		options: []option{{'y', "Yes, recover them", accept}, {'n', "No, throw them away", discard}},
		insists: true, // Recovering later would replace newer edits.
	})
}
