package editor

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/files"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// document connects the workspace to a file. It opens and saves maps, and asks before unsaved changes are lost.
type document struct {
	app  *ui.App
	data home.Home
	con  *console
	work *workspace.Workspace

	file   files.File
	saved  *levels.Level // As it was opened or last saved.
	backup *backup
	author func() string // Returns the name last used: for a score or, more recently, in :set author.

	leaving bool // The author has chosen to leave, so unsaved changes are not kept.
	closed  bool
}

func newDocument(app *ui.App, data home.Home, con *console, work *workspace.Workspace) *document {
	d := &document{app: app, data: data, con: con, work: work}
	d.backup = &backup{app: app, con: con, work: d.unsavedWork}
	return d
}

func (d *document) unsaved() bool { return !d.work.Level().Equal(d.saved) }

// unsavedWork returns the draft, or nil if it is saved.
func (d *document) unsavedWork() *levels.Level {
	if d.unsaved() {
		return d.work.Level()
	}
	return nil
}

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
	} else if d.backup.writer.InUseElsewhere() {
		d.con.notify(d.file.Name() + " has unsaved changes in another window. This is the map without them.")
	}
}

// load is switchTo without the offer. The greeting is shown if there is nothing to say about the file.
func (d *document) load(opened files.Opened, greeting string) {
	draft.RequireAll(opened.Level)
	if opened.IsNew {
		opened.Level.Author = d.author()
		if opened.Level.Author != "" {
			greeting += " The map is by " + opened.Level.Author + " (:set author)."
		}
	}
	d.file, d.saved = opened.File, opened.Level
	d.work.Load(opened.Level)
	d.backup.restart(opened.File)
	d.con.endMode()
	d.con.notify(cmp.Or(strings.Join(opened.Notes, " "), greeting))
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
		d.con.notify("This is the built-in map. :w puts it in your copy's place, and u goes back.")
	}
	return nil
}

func builtInNames(string) []string { return levels.BuiltInNames() }

func (d *document) mapNames(typed string) []string { return files.Names(d.data, typed) }
