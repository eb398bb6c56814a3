package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/verdict"
	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// document connects the workspace to a file. It opens and saves maps, and asks before unsaved changes are lost.
type document struct {
	*editor
	data  home.Home
	file  files.File
	saved *levels.Level // As it was opened or last saved.

	backup   *files.Backup
	backupAt time.Time // When the recovery file is next written, or zero.

	leaving bool // The author has chosen to leave, so unsaved changes are not kept.
	closed  bool
}

func (d *document) unsaved() bool { return !d.work.Level().Equal(d.saved) }

// start shows the first map.
func (d *document) start(opened files.Opened) {
	greeting := "Type a tile's letter to place it, or use the mouse."
	if draft.LooksLikePuzzle(opened.Level) {
		greeting = "" // A notice would hide the tip about turn-based maps.
	}
	if reminder := d.remindOfOtherWork(opened.File); reminder != "" {
		opened.Notes = append(opened.Notes, reminder)
	}
	d.switchTo(opened, greeting)
}

// switchTo replaces the open map, whose unsaved changes are dropped, and offers the new one's recovery file.
func (d *document) switchTo(opened files.Opened, greeting string) {
	d.load(opened, greeting)
	if left, found := d.file.RecoveryFile(); found {
		d.offerRecovery(left)
	} else if d.backup.InUseElsewhere() {
		d.con.notify(d.file.Name() + " has unsaved changes in another window. This is the map without them.")
	}
}

// load is switchTo without the offer of a recovery file. It shows the file's notes or, if it has none, greeting.
func (d *document) load(opened files.Opened, greeting string) {
	draft.RequireAll(opened.Level)
	if opened.IsNew {
		opened.Level.Author = d.author()
		if opened.Level.Author != "" {
			greeting += " The map is by " + opened.Level.Author + " (:set author)."
		}
	}
	d.setSaved(opened.File, opened.Level)
	d.work.Load(opened.Level)
	d.con.endMode()
	d.con.notify(cmp.Or(strings.Join(opened.Notes, " "), greeting))
}

// setSaved records the file and what it holds. It removes the recovery file, and backs up for this file from now on.
func (d *document) setSaved(file files.File, level *levels.Level) {
	d.file, d.saved = file, level
	if d.backup != nil {
		d.backup.Discard()
	}
	d.backup = file.NewBackup()
}

// guardUnsaved refuses a command that would drop unsaved changes, unless it was typed with a !.
func (d *document) guardUnsaved(c call) error {
	if d.unsaved() && !c.forced {
		return fmt.Errorf("there are unsaved changes: :w saves them, :%s! drops them", cmp.Or(c.name, "q"))
	}
	return nil
}

func (d *document) read(c call) error {
	if c.args == "" {
		return errUsage
	}
	if err := d.guardUnsaved(c); err != nil {
		return err
	}
	d.con.waitFor("Opening…", func() func() {
		opened, err := openExisting(d.data, c.args)
		return func() {
			if err != nil {
				d.con.showError(err)
				return
			}
			d.switchTo(opened, "Opened "+opened.Name())
		}
	})
	return nil
}

// openExisting opens a map that has a file, or one that has only a recovery file because it was never saved.
func openExisting(data home.Home, name string) (files.Opened, error) {
	opened, err := files.Open(data, name)
	if !errors.Is(err, library.ErrNoLevel) {
		return opened, err
	}
	opened = files.Fresh(data, name).Blank(files.DefaultSize)
	if _, found := opened.RecoveryFile(); !found {
		return opened, fmt.Errorf("there is no map %s: Tab completes names, and :n starts a new map", text.Quote(name))
	}
	return opened, nil
}

func (d *document) create(c call) error {
	name, size, err := cutSize(c.args)
	if err != nil {
		return err
	} else if name == "" {
		return errUsage
	}
	if err := d.guardUnsaved(c); err != nil {
		return err
	}
	d.work.Brush = draft.Wall
	const greeting = "A new map. For a border: r at one corner, Enter at the opposite one."
	d.switchTo(files.Named(d.data, name).Blank(size), greeting)
	return nil
}

// original is the :original command, which loads a built-in map that the player's copy hides. The copy stays on
// disk until the author saves.
func (d *document) original(c call) error {
	name := strings.TrimSuffix(cmp.Or(c.args, d.file.Stem()), string(levels.Pac))
	level, found := levels.BuiltIn(name)
	if !found {
		return fmt.Errorf("there is no built-in map %s: Tab completes their names", text.Quote(name))
	}
	if c.args != "" && !files.Named(d.data, name).Same(d.file) {
		if err := d.guardUnsaved(c); err != nil {
			return err
		}
		opened, err := files.OpenCopy(d.data, name)
		if err != nil { // The built-in map is needed most when the copy is unreadable.
			opened = files.Opened{File: files.Named(d.data, name), Level: level}
		}
		d.switchTo(opened, "")
	}
	draft.RequireAll(level)
	d.work.Apply(draft.SetLevel(level))
	d.con.notify("This is the built-in map.")
	if d.unsaved() {
		d.con.notice.Text += " :w puts it in your copy's place, and u goes back."
	}
	return nil
}

func builtInNames(string) []string { return levels.BuiltInNames() }

func (d *document) mapNames(typed string) []string { return files.Names(d.data, typed) }

func (d *document) write(c call) error {
	d.save(c.args, c.forced, func() {})
	return nil
}

func (d *document) writeAndLeave(c call) error {
	d.save(c.args, c.forced, d.leave)
	return nil
}

// save writes the draft to its file, or under name if that is given, and then calls onSaved. It asks first if the
// file's format can't store all of the level and, unless force is set, if the file is another game's.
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
		store() // Saving will fail, and so show the reason.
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
	d.setSaved(file, level)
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
		return d.backupJob()() == nil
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
		d.backup.Discard()
		return
	}
	defer d.backup.Release()
	fate := "are kept, and will be offered when it is next opened"
	if err := d.backupJob()(); err != nil {
		path, rescueErr := files.Rescue(d.work.Level())
		fate = fmt.Sprintf("are in %s (%v)", path, err)
		if rescueErr != nil {
			fate = fmt.Sprintf("could not be kept: %v", err)
		}
	}
	d.app.PrintAtExit(fmt.Sprintf("The unsaved changes to %s %s.", d.file.Name(), fate))
}
