package editor

import (
	"fmt"

	"pacmaze/editor/internal/files"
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
// then only if that worked.
func (d *document) save(name string, forced bool, then func()) {
	file, level := d.file, d.work.Level()
	if name != "" {
		if named := files.Named(d.data, name); !named.Same(file) {
			file = named
		}
	}
	write := func() {
		if err := file.Save(level); err != nil {
			d.con.complain(fmt.Errorf("not saved: %w. The draft is still here: :w NAME saves it elsewhere", err))
			return
		}
		d.file, d.saved = file, level
		d.backup.follow(file)
		if file.IsOwn() {
			d.con.say("Saved " + file.Name() + " under MY LEVELS")
		} else {
			d.con.say("Saved " + file.Path)
		}
		then()
	}
	clash := file.Clash()
	if clash == nil || forced {
		write()
		return
	}
	d.con.ask(&dialog{title: "REPLACE THE FILE?", text: clash.Error() + ".", options: []option{
		{'n', "No, keep that file", func() { d.con.say("Not saved. :w NAME saves under another name.") }},
		{'y', "Yes, replace it", write},
	}})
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
