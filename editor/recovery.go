package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// backupDelay is the time from an edit to the writing of the recovery file. Further edits don't restart it, so
// that steady typing can't postpone the write.
const backupDelay = time.Second

func (d *document) scheduleBackup() {
	if d.backupAt.IsZero() {
		d.backupAt = d.app.Now().Add(backupDelay)
	}
}

// startBackup writes the recovery file in the background, so that a slow disk doesn't delay keys.
func (d *document) startBackup() {
	write := d.backupJob()
	d.app.Go(func(context.Context) func() {
		err := write()
		return func() { d.reportBackup(err) }
	})
}

// flushBackup does a scheduled write now. It is needed before the editor is covered or suspended, when timers stop.
func (d *document) flushBackup() {
	if !d.backupAt.IsZero() {
		d.reportBackup(d.backupJob()())
	}
}

// backupJob cancels the scheduled write. It returns the function that writes the recovery file, or removes it if
// the draft is saved.
func (d *document) backupJob() func() error {
	d.backupAt = time.Time{}
	if !d.unsaved() {
		return d.backup.Update(nil)
	}
	return d.backup.Update(d.work.Level())
}

func (d *document) reportBackup(err error) {
	if err != nil {
		d.con.showError(fmt.Errorf("no recovery file, so save often: %w", err))
	}
}

const dateAndTime = "2 Jan 2006, 15:04"

// offerRecovery asks whether the work in a recovery file should replace the open map.
func (d *document) offerRecovery(left files.RecoveryFile) {
	work, err := left.Read(d.file)
	if err != nil {
		d.con.showError(err)
		return
	}
	if work.Level.Equal(d.saved) {
		work.Discard()
		return
	}
	accept := func() {
		d.file = d.backup.TakeOver(work)
		d.work.Apply(draft.SetLevel(work.Level))
		d.work.GoToStart()
		d.con.notify("Recovered. :w saves it as " + d.file.Name() + ", and u goes back.")
	}
	dialog := &ui.Dialog{
		Title: "RECOVER UNSAVED WORK?",
		Text:  fmt.Sprintf("%s has changes of %s that were never saved.", work.MapName(), work.Written.Format(dateAndTime)),
		Answers: ui.KeyTable{
			{Key: 'y', Label: "Yes, recover them", Do: accept},
			{Key: 'n', Label: "No, throw them away", Do: work.Discard},
		},
		NoCancel: true,
	}
	if work.MapChanged {
		dialog.Text += " But the file has changed since."
		if drafted, onDisk := titleOf(work.Level), titleOf(d.saved); drafted != onDisk {
			dialog.Text += fmt.Sprintf(" It now holds %s, and the changes are to %s.", onDisk, drafted)
		}
		dialog.Answers[0].Label = "Yes, recover them in its place"
		dialog.Answers = slices.Insert(dialog.Answers, 0, ui.Command{
			Key: 'k', Label: "Keep both: save them as a new map in MY LEVELS", Do: func() { d.saveAsNewMap(work) },
		})
	}
	d.con.ask(dialog)
}

func titleOf(level *levels.Level) string {
	return text.Excerpt(cmp.Or(level.Title, "Untitled"))
}

func (d *document) saveAsNewMap(work files.Recovered) {
	name, err := work.SaveAsNewMap()
	d.con.notify(fmt.Sprintf("The changes are in MY LEVELS: :r %s opens them.", name))
	d.con.showError(err)
}

// remindOfOtherWork returns a sentence about any unsaved work on other maps, whose files may no longer exist.
func (d *document) remindOfOtherWork(open files.File) string {
	others := slices.DeleteFunc(files.RecoveryFiles(d.data), func(r files.RecoveryFile) bool { return r.IsFor(open) })
	if len(others) == 0 {
		return ""
	}
	names := others[0].MapName()
	if len(others) > 1 {
		names += fmt.Sprintf(" and %d more", len(others)-1)
	}
	return "Unsaved work was left on " + names + ". :recover lists it."
}

// listRecoveryFiles is the :recover command. Choosing a recovery file opens its map and offers the work.
func (d *document) listRecoveryFiles(c call) error {
	const nameWidth = 22
	all := files.RecoveryFiles(d.data)
	if len(all) == 0 {
		return errors.New("no unsaved work has been left on any map")
	}
	if err := d.guardUnsaved(c); err != nil {
		return err
	}
	dialog := &ui.Dialog{Title: "UNSAVED WORK", Text: "Choose one, to recover it or to throw it away."}
	for _, left := range all {
		name := ui.Pad(ui.Clip(left.MapName(), nameWidth), nameWidth)
		dialog.Answers = append(dialog.Answers, ui.Command{
			Label: fmt.Sprintf("%s %18s  %s", name, left.Written.Format(dateAndTime), left.Location()),
			Do:    func() { d.openRecoveryFile(left) },
		})
	}
	d.con.ask(dialog)
	return nil
}

func (d *document) openRecoveryFile(left files.RecoveryFile) {
	d.con.waitFor("Opening…", func() func() {
		opened := left.OpenMap()
		return func() {
			d.load(opened, "Opened "+opened.Name())
			d.offerRecovery(left)
		}
	})
}
