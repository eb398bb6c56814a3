package editor

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/files"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (d *document) write(c call) error {
	d.save(c.rest, c.forced, func() {})
	return nil
}

func (d *document) writeAndLeave(c call) error {
	d.save(c.rest, c.forced, d.leave)
	return nil
}

// save writes the draft, under another name if one is given, and goes on with
// then only if that worked. It first asks about whatever that would destroy.
func (d *document) save(name string, forced bool, then func()) {
	file := d.file.Followed()
	if name != "" {
		if named := files.Named(d.data, name); !named.Same(file) {
			file = named
		}
	}
	clash := file.Clash()
	store := func() { d.store(file, forced || clash != nil, then) }
	write := store
	if loss := file.Loss(d.work.Level()); loss != "" {
		write = func() { d.confirm("SAVE WITH A LOSS?", loss, "save it so", store) }
	}
	switch {
	case file.Usable() != nil:
		store() // It says why not.
	case forced:
		write()
	case file.Foreign != "":
		asked := d.confirm("REPLACE THE FILE?", file.Name()+" is "+file.Foreign+", which saving would turn into a file of ours", "replace it", write)
		if own := files.Named(d.data, file.Stem()+string(levels.Pac)); !own.Same(file) {
			keep := ui.Command{Key: 'c', Label: "Keep it, and save " + own.Name() + " under MY LEVELS", Do: func() { d.save(own.Name(), false, then) }}
			asked.Answers = slices.Insert(asked.Answers, 0, keep)
		}
	case clash != nil:
		d.confirm("REPLACE THE FILE?", clash.Error(), "replace it", write)
	default:
		write()
	}
}

func (d *document) confirm(title, reason, deed string, yes func()) *ui.Dialog {
	asked := &ui.Dialog{Title: title, Text: reason + ".", Answers: ui.KeyTable{
		{Key: 'n', Label: "No, don't save", Do: func() { d.con.say("Not saved. :w NAME saves under another name.") }},
		{Key: 'y', Label: "Yes, " + deed, Do: yes},
	}}
	d.con.ask(asked)
	return asked
}

func (d *document) store(file files.File, forced bool, then func()) {
	if err := file.Save(d.work.Level(), forced); err != nil {
		d.con.complain(fmt.Errorf("not saved: %w. The draft is still here: :w NAME saves it elsewhere", err))
		return
	}
	d.file, d.saved = file, d.work.Level()
	d.backup.follow(file)
	saved := "Saved " + file.Path()
	if file.IsOwn() {
		saved = "Saved " + file.Name() + " under MY LEVELS"
	}
	d.con.say(saved)
	if err := file.Mixed(); err != nil {
		d.con.complain(fmt.Errorf("%s, but %w", saved, err))
	}
	then()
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

// mayQuit answers Ctrl-C. With unsaved changes it asks first.
func (d *document) mayQuit() bool {
	if d.leaving || !d.unsaved() {
		return true
	}
	if asked, ok := d.con.mode.(asking); ok && asked.Title == quitTitle {
		return d.backup.job()() == nil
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

// close keeps the work that the author has not given up, and says where.
func (d *document) close() {
	d.closed = true
	if d.leaving || !d.unsaved() {
		d.backup.recovery.Discard()
		return
	}
	defer d.backup.recovery.Release()
	fate := "are kept, and will be offered when it is next opened"
	if err := d.backup.job()(); err != nil {
		path, rescueErr := files.Rescue(d.work.Level())
		if fate = fmt.Sprintf("are in %s (%v)", path, err); rescueErr != nil {
			fate = fmt.Sprintf("could not be kept: %v", err)
		}
	}
	d.app.Farewell(fmt.Sprintf("The unsaved changes to %s %s.", d.file.Name(), fate))
}
