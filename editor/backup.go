package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/text"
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

// offerWork asks about the work that an editor has left on the map, if there is any.
func (d *document) offerWork() {
	left, err := d.file.LoadWork()
	switch d.con.complain(err); {
	case left.Level == nil:
		if err == nil && d.backup.recovery.InUseElsewhere() {
			d.con.say(d.file.Name() + " has unsaved changes in another window. This is the map without them.")
		}
		return
	case left.Level.Equal(d.saved):
		left.Discard()
		return
	}
	accept := func() {
		d.file = d.backup.recovery.TakeOver(left)
		d.work.Apply(draft.Become(left.Level))
		d.con.say("Recovered. :w saves it, and u goes back to the saved map.")
	}
	asked := &ui.Dialog{
		Title:   "RECOVER UNSAVED WORK?",
		Text:    fmt.Sprintf("%s has changes of %s that were never saved.", d.file.Name(), left.Written.Format("2 Jan 2006, 15:04")),
		Answers: ui.KeyTable{{Key: 'y', Label: "Yes, recover them", Do: accept}, {Key: 'n', Label: "No, throw them away", Do: left.Discard}},
		Insists: true, // Recovering later would replace newer edits.
	}
	if left.Was != "" {
		asked.Text += " It was " + left.Was + " then."
	}
	if left.Stray {
		asked.Text += fmt.Sprintf(" But it has changed since: they are %s, and the map there now is %s.", titleOf(left.Level), titleOf(d.saved))
		asked.Answers[0].Label = "Yes, recover them in its place"
		asked.Answers = slices.Insert(asked.Answers, 0, ui.Command{Key: 'k', Label: "Keep both: save them as a new map in MY LEVELS", Do: func() { d.keepApart(left) }})
	}
	d.con.ask(asked)
}

func titleOf(level *levels.Level) string {
	return text.Excerpt(cmp.Or(level.Title, "Untitled"))
}

func (d *document) keepApart(left files.Work) {
	name, err := d.file.KeepApart(left)
	d.con.say(fmt.Sprintf("The changes are in MY LEVELS: :r %s opens them.", name))
	d.con.complain(err)
}
