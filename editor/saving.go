package editor

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/verdict"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (d *document) write(c call) error {
	d.save(c.args, c.forced, func() {})
	return nil
}

func (d *document) writeAndLeave(c call) error {
	d.save(c.args, c.forced, d.leave)
	return nil
}

// save writes the draft to its file, or under another name if one is given, and then calls onSaved. Unless the
// save is forced, it first asks before it replaces another game's file. It always asks before it loses bytes.
func (d *document) save(name string, force bool, onSaved func()) {
	file := d.file
	if name != "" {
		if named := files.Named(d.data, name); !named.Same(file) {
			file = named
		}
	}
	store := func() { d.store(file, force, onSaved) }
	confirmLoss := store
	if loss := file.Loss(d.work.Level()); loss != "" {
		confirmLoss = func() { d.confirm("SAVE WITH A LOSS?", loss, "save it so", store) }
	}
	switch {
	case file.Usable() != nil:
		store() // It fails, and shows why.
	case file.Foreign != "" && !force:
		reason := file.Name() + " is " + file.Foreign + ", which saving would turn into a file of ours"
		dialog := d.confirm(replaceTitle, reason, "replace it", confirmLoss)
		if own := files.Named(d.data, file.Stem()+string(levels.Pac)); !own.Same(file) {
			dialog.Answers = slices.Insert(dialog.Answers, 0, ui.Command{
				Key: 'c', Label: "Keep it, and save " + own.Name() + " under MY LEVELS",
				Do: func() { d.save(own.Name(), false, onSaved) },
			})
		}
	default:
		confirmLoss()
	}
}

const replaceTitle = "REPLACE THE FILE?"

func (d *document) confirm(title, reason, action string, yes func()) *ui.Dialog {
	no := func() { d.con.notify("Not saved. :w NAME saves under another name.") }
	dialog := &ui.Dialog{Title: title, Text: reason + ".", Answers: ui.KeyTable{
		{Key: 'n', Label: "No, don't save", Do: no},
		{Key: 'y', Label: "Yes, " + action, Do: yes},
	}}
	d.con.ask(dialog)
	return dialog
}

// store saves in the background. If the file holds something that the editor has not seen, it asks and tries again.
// A solution that no longer wins is left out of the file, but stays in the draft, where undo may make it win again.
func (d *document) store(file files.File, force bool, onSaved func()) {
	level := d.work.Level()
	d.con.waitFor("Saving…", func() func() {
		stored := verdict.WithoutBrokenSolution(level)
		saved, err := file.Save(stored, force)
		return func() {
			switch {
			case errors.As(err, new(files.ConflictError)):
				d.confirm(replaceTitle, err.Error(), "replace it", func() { d.store(file, true, onSaved) })
			case err != nil:
				d.con.showError(fmt.Errorf("not saved: %w. The draft is still here: :w NAME saves it elsewhere", err))
			default:
				d.markSaved(saved, level)
				if stored != level {
					d.con.notice.Text += ". Its solution no longer wins, and was left out."
				}
				onSaved()
			}
		}
	})
}

func (d *document) markSaved(file files.File, level *levels.Level) {
	d.file, d.saved = file, level
	d.backup.restart(file)
	message := "Saved " + file.Path()
	if file.IsOwn() {
		message = "Saved " + file.Name() + " under MY LEVELS"
	}
	d.con.notify(message)
	if file.PackProblem != nil {
		d.con.showError(fmt.Errorf("%s, but %w", message, file.PackProblem))
	}
}

func (d *document) quit(c call) error {
	err := d.guardUnsaved(c)
	if err == nil {
		d.leave()
	}
	return err
}

// leave closes the editor, and gives up whatever is unsaved.
func (d *document) leave() {
	d.leaving = true
	d.app.Pop()
}

const quitTitle = "SAVE BEFORE QUITTING?"

// mayQuit answers Ctrl-C. With unsaved changes it asks first, and a second Ctrl-C quits and keeps them for
// recovery.
func (d *document) mayQuit() bool {
	if _, busy := d.con.mode.(waitMode); busy {
		// The first Ctrl-C waits for the disk. A second one quits, in case the disk never answers.
		again := slices.Contains(d.con.queued, ui.Event(ui.Ctrl('c')))
		d.con.queue(ui.Ctrl('c'))
		return again
	}
	if d.leaving || !d.unsaved() {
		return true
	}
	d.con.line.close()
	if asked, ok := d.con.mode.(dialogMode); ok && asked.Title == quitTitle {
		return d.backup.update()() == nil
	}
	quit := func() {
		d.leaving = true
		d.app.Quit()
	}
	d.con.ask(&ui.Dialog{
		Title: quitTitle,
		Text:  d.file.Name() + " has unsaved changes. Ctrl-C again quits and keeps them for recovery.",
		Answers: ui.KeyTable{
			{Key: 'c', Label: "Carry on editing"},
			{Key: 'y', Label: "Save and quit", Do: func() { d.save("", false, quit) }},
			{Key: 'n', Label: "Quit without saving", Do: quit},
		},
	})
	return false
}

// close removes the recovery file or, if the editor is being stopped with unsaved changes, updates it and says so.
func (d *document) close() {
	d.closed = true
	if d.leaving || !d.unsaved() {
		d.backup.writer.Discard()
		return
	}
	defer d.backup.writer.Release()
	fate := "are kept, and will be offered when it is next opened"
	if err := d.backup.update()(); err != nil {
		path, rescueErr := files.Rescue(d.work.Level())
		fate = fmt.Sprintf("are in %s (%v)", path, err)
		if rescueErr != nil {
			fate = fmt.Sprintf("could not be kept: %v", err)
		}
	}
	d.app.Farewell(fmt.Sprintf("The unsaved changes to %s %s.", d.file.Name(), fate))
}
