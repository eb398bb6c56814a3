package editor

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/files"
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
			keep := option{'c', "Keep it, and save " + own.Name() + " under MY LEVELS", func() { d.save(own.Name(), false, then) }}
			asked.options = slices.Insert(asked.options, 0, keep)
		}
	case clash != nil:
		d.confirm("REPLACE THE FILE?", clash.Error(), "replace it", write)
	default:
		write()
	}
}

func (d *document) confirm(title, reason, deed string, yes func()) *dialog {
	asked := &dialog{title: title, text: reason + ".", options: []option{
		{'n', "No, don't save", func() { d.con.say("Not saved. :w NAME saves under another name.") }},
		{'y', "Yes, " + deed, yes},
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
	if asked, ok := d.con.mode.(*dialog); ok && asked.title == quitTitle {
		return d.backup.job()() == nil
	}
	quit := func() {
		d.leaving = true
		d.app.Quit()
	}
	d.con.ask(&dialog{
		title: quitTitle,
		text:  d.file.Name() + " has unsaved changes. Ctrl-C again quits and keeps them for recovery.",
		options: []option{
			{'c', "Carry on editing", func() {}},
			{'y', "Save and quit", func() { d.save("", false, quit) }},
			{'n', "Quit without saving", quit},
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
