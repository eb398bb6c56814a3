// Package mylevels is MY LEVELS: the player's own maps and packs, a pack's
// levels, and the trash. Each is a browser with rows and actions of its own.
package mylevels

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/library"
	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
)

// row is a file, or a level of a pack.
type row struct {
	location library.Location
	label    string
	read     func() (library.Content, error)
}

func fileRows(locations []library.Location) []row {
	rows := make([]row, len(locations))
	for i, location := range locations {
		rows[i] = row{location, location.Name, location.Read}
	}
	return rows
}

// browser is a list that can be filtered, beside a preview of the selected row.
type browser struct {
	app     *ui.App
	player  *profile.Profile
	data    home.Home
	title   string
	empty   string // Shown where there are no rows.
	about   string // For the help.
	load    func() []row
	reread  func() (install func()) // If set, it fetches in the background what load lists.
	actions ui.KeyTable             // The first is Enter's.

	all, rows []row // Before and after the filter.
	list      ui.List
	filter    ui.Prompt
	filtering bool
	picked    []library.Location // In the order of picking.
	preview   preview
	dialog    *ui.Dialog
	notice    notice
	covered   bool // By a screen that may save.
	stale     bool // The rows are to be read again.
}

// notice is the answer to what the player last did.
type notice struct {
	text  string
	isBad bool
}

func (b *browser) say(format string, args ...any) {
	b.notice = notice{text: fmt.Sprintf(format, args...)}
}

func (b *browser) ask(title, text, suggestion string, accept func(answer string) error) {
	b.dialog = ui.Ask(title, text, "done", accept)
	b.dialog.Prompt.Most = 1024
	b.dialog.Prompt.SetText(suggestion)
}

func (b *browser) confirm(title, text, deed string, yes func() error) {
	b.dialog = ui.Confirm(title, text, deed, b.try(yes))
}

// open finishes a new browser.
func (b *browser) open() *browser {
	b.filter.Most, b.preview = 40, newPreview(b.app, b.player)
	b.actions = append(b.actions, ui.Command{Key: '/', Label: "filter", Help: "Show only the names that have some text.", Do: func() { b.filtering = true }})
	b.reload(library.Location{})
	b.catchUp()
	return b
}

// reload lists the rows anew, and selects one if it is among them.
func (b *browser) reload(selected library.Location) {
	b.all = b.load()
	isGone := func(location library.Location) bool { return indexOf(b.all, location) < 0 }
	b.picked = slices.DeleteFunc(b.picked, isGone)
	b.preview.forget()
	b.applyFilter()
	if indexOf(b.rows, selected) < 0 && !isGone(selected) {
		b.filter.SetText("")
		b.applyFilter()
	}
	if i := indexOf(b.rows, selected); i >= 0 {
		b.list.Selected = i
	}
}

func indexOf(rows []row, location library.Location) int {
	return slices.IndexFunc(rows, func(r row) bool { return r.location == location })
}

// applyFilter keeps the selection on its row, or else in its place.
func (b *browser) applyFilter() {
	before, wanted := b.selected(), strings.ToLower(b.filter.Text())
	b.rows = slices.DeleteFunc(slices.Clone(b.all), func(r row) bool { return !strings.Contains(strings.ToLower(r.label), wanted) })
	b.list.Selected = max(min(b.list.Selected, len(b.rows)-1), 0)
	if indexOf(b.rows, before.location) >= 0 {
		b.list.Selected = indexOf(b.rows, before.location)
	}
}

// selected returns the zero row if there are none.
func (b *browser) selected() row {
	if len(b.rows) == 0 {
		return row{}
	}
	return b.rows[b.list.Selected]
}

// pickAction marks rows, and numbers them, for an action on several.
func (b *browser) pickAction() ui.Command {
	return ui.Command{Key: ui.Space, Label: "pick", Help: "Pick a map for a pack, or put it back. They go in as they are numbered.", Do: b.onRow(func() {
		location := b.selected().location
		if i := slices.Index(b.picked, location); i >= 0 {
			b.picked = slices.Delete(b.picked, i, i+1)
		} else {
			b.picked = append(b.picked, location)
			b.list.Selected = min(b.list.Selected+1, len(b.rows)-1)
		}
	})}
}

// chosen returns what is picked, or else the selection.
func (b *browser) chosen() []library.Location {
	if len(b.picked) > 0 {
		return b.picked
	}
	return []library.Location{b.selected().location}
}

// push covers the browser, whose search would only slow the screen above.
func (b *browser) push(screen ui.Screen) {
	b.Close()
	b.app.Push(screen)
}

// Close implements ui.Closer.
func (b *browser) Close() {
	b.covered = true
	b.preview.forget()
}

// await holds the screen while files are read in the background, and then goes on with what that returns.
func (b *browser) await(read func() (then func() error)) {
	resume := b.app.Await()
	b.app.Go(func(context.Context) func() {
		then := read()
		return func() { resume(func() { b.goOn(then) }) }
	})
}

// goOn does what has waited, as if its key were pressed now.
func (b *browser) goOn(do func() error) {
	b.try(do)()
	b.catchUp()
}
