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

// document ties the workspace to a file: it opens maps, saves them, and guards every way out.
type document struct {
	app  *ui.App
	data home.Home
	con  *console
	work *workspace.Workspace

	file   files.File
	saved  *levels.Level // As it was opened or last saved.
	backup *backup

	leaving bool // The author has settled what becomes of the work.
	closed  bool
}

// newMapSize fits the smallest window, and has a middle row and column to mirror across.
var newMapSize = levels.Size{Width: 25, Height: 19}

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

// start opens the first map.
func (d *document) start(name string) error {
	opened, err := files.Open(d.data, name)
	if errors.Is(err, library.ErrNoLevel) {
		opened = files.Fresh(d.data, name).Blank(newMapSize)
	} else if err != nil {
		return err
	}
	greeting := "Type a tile's letter to place it, or paint with the mouse."
	if draft.LooksLikePuzzle(opened.Level) {
		greeting = "" // It would cover the tip.
	}
	d.begin(opened.Reminded(), greeting)
	return nil
}

// begin puts another map in the place of the open one, whose unsaved work is given up.
func (d *document) begin(opened files.Opened, greeting string) {
	draft.RequireAll(opened.Level)
	d.file, d.saved = opened.File, opened.Level
	d.work.Load(opened.Level)
	d.backup.follow(opened.File)
	d.con.rest()
	d.con.say(cmp.Or(strings.Join(opened.Notes, " "), greeting))
	d.offerWork()
}

func (d *document) guardUnsaved(c call) error {
	if d.unsaved() && !c.forced {
		return fmt.Errorf("there are unsaved changes: :w saves them, :%s! drops them", cmp.Or(c.name, "q"))
	}
	return nil
}

func (d *document) read(c call) error {
	if c.rest == "" {
		return errUsage
	}
	if err := d.guardUnsaved(c); err != nil {
		return err
	}
	opened, err := files.Open(d.data, c.rest)
	if errors.Is(err, library.ErrNoLevel) {
		opened = files.Fresh(d.data, c.rest).Blank(newMapSize) // One that was never saved, perhaps.
		if !opened.HasWork() {
			return fmt.Errorf("there is no map %s: Tab completes names, and :n starts a new map", text.Quote(c.rest))
		}
	} else if err != nil {
		return err
	}
	d.begin(opened.Reminded(), "Opened "+opened.Name())
	return nil
}

func (d *document) create(c call) error {
	name, size, err := cutSize(c.rest)
	if err != nil {
		return err
	} else if name == "" {
		return errUsage
	}
	if err := d.guardUnsaved(c); err != nil {
		return err
	}
	d.work.Brush = draft.Wall
	d.begin(files.Named(d.data, name).Blank(size), "A new map. For a border: r at one corner, Enter at the opposite one.")
	return nil
}

// original is the way back to a built-in map that the player's copy hides. The
// copy is only replaced by saving.
func (d *document) original(c call) error {
	name := strings.TrimSuffix(cmp.Or(c.rest, d.file.Stem()), string(levels.Pac))
	level, found := levels.BuiltIn(name)
	if !found {
		return fmt.Errorf("there is no built-in map %s: Tab completes their names", text.Quote(name))
	}
	if c.rest != "" && !files.Named(d.data, name).Same(d.file) {
		if err := d.guardUnsaved(c); err != nil {
			return err
		}
		opened, err := files.OpenCopy(d.data, name)
		if err != nil { // A copy that doesn't read must not bar the way.
			opened = files.Opened{File: files.Named(d.data, name), Level: level}
		}
		d.begin(opened, "")
	}
	draft.RequireAll(level)
	d.work.Apply(draft.Become(level))
	if d.con.say("This is the built-in map."); d.unsaved() {
		d.con.say("This is the built-in map. :w puts it in your copy's place, and u goes back.")
	}
	return nil
}

func builtInNames(string) []string { return levels.BuiltInNames() }

func (d *document) mapNames(typed string) []string { return files.Names(d.data, typed) }
