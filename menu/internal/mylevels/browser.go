// Package mylevels is the MY LEVELS screens: the player's own maps and packs, one pack's levels, and the trash.
//
// Each is a browser, a list beside a preview, with rows and actions of its own. Files are read and written in the
// background. The preview loads while the list moves on. An action that needs a file goes through await or save,
// which keep the keys typed meanwhile for later.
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
	reread  func()      // If set, it is called in place of reload for stale rows, and reads them in the background.
	actions ui.KeyTable // The first one is bound to Enter.

	all, rows []row // Before and after the filter.
	list      ui.List
	filter    ui.Prompt
	filtering bool
	picked    []library.Location // In the order of picking.
	preview   preview
	dialog    *ui.Dialog
	prompt    *ui.Dialog // The last dialog that asked for text.
	notice    notice
	saving    bool
	covered   bool // Another screen is on top, which may change the files.
	stale     bool // The rows are to be read again.
}

// notice is the message about what the player last did.
type notice struct {
	text  string
	isBad bool
}

func (b *browser) say(format string, args ...any) {
	b.notice = notice{text: fmt.Sprintf(format, args...)}
}

func (b *browser) ask(title, text, suggestion string, accept func(answer string) error) {
	b.prompt = ui.Ask(title, text, "done", accept)
	b.dialog = b.prompt
	b.dialog.Prompt.MaxLength = 1024
	b.dialog.Prompt.SetText(suggestion)
}

// open completes a new browser, and loads its rows.
func (b *browser) open() *browser {
	b.filter.MaxLength, b.preview = 40, newPreview(b.app, b.player)
	b.actions = append(b.actions, ui.Command{
		Key: '/', Label: "filter", Help: "Show only the names that have some text.", Do: func() { b.filtering = true },
	})
	b.reload(library.Location{})
	b.refresh()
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
	if i := indexOf(b.rows, before.location); i >= 0 {
		b.list.Selected = i
	}
}

// selected returns the zero row if there are none.
func (b *browser) selected() row {
	if len(b.rows) == 0 {
		return row{}
	}
	return b.rows[b.list.Selected]
}

// pickAction returns the command that marks or unmarks a row, for an action on several. Marked rows are numbered.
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

// push opens a screen on top, and stops the preview's search for par, which would slow that screen.
func (b *browser) push(screen ui.Screen) {
	b.Close()
	b.app.Push(screen)
}

func (b *browser) Close() {
	b.covered = true
	b.preview.forget()
}

// await runs work in the background, and then calls done with its result. Work must not touch the screen. Meanwhile
// the screen is drawn, and keys are kept for later. An error shows in the prompt that started the work, or else as
// a notice.
func await[T any](b *browser, work func() (T, error), done func(T)) {
	prompt, wasAsked := b.prompt, b.prompt.IsOpen()
	resume := b.app.Await()
	b.app.Go(func(context.Context) func() {
		result, err := work()
		finish := func() {
			b.saving = false
			switch {
			case err == nil:
				done(result)
			case wasAsked:
				prompt.Answered(err)
			default:
				b.notice = notice{err.Error(), true}
			}
			b.refresh()
		}
		return func() { resume(finish) }
	})
}

// save is await for work that writes a file. It selects the location that work returns, and calls done with it.
func (b *browser) save(work func() (library.Location, error), done func(library.Location)) {
	b.saving = true
	await(b, work, func(made library.Location) {
		b.reload(made)
		done(made)
	})
}

// try turns a function that can fail into a key's action, which shows the error as a notice.
func (b *browser) try(do func() error) func() {
	return func() {
		if err := do(); err != nil {
			b.notice = notice{err.Error(), true}
		}
	}
}

// onRow returns an action that does nothing while the list is empty.
func (b *browser) onRow(do func()) func() {
	return func() {
		if len(b.rows) > 0 {
			do()
		}
	}
}

// onContent is onRow and try for an action that needs the selected row's content. It waits if that is still being
// read.
func (b *browser) onContent(do func() error) func() {
	return b.onRow(func() {
		if !b.preview.reading {
			b.try(do)()
			return
		}
		resume := b.app.Await()
		b.preview.awaited = func() {
			resume(func() {
				b.try(do)()
				b.refresh()
			})
		}
	})
}

// keys returns the table of the key bar. The other actions are drawn under the list.
func (b *browser) keys() ui.KeyTable {
	const pageRows = 14 // About what the smallest window shows of a list.
	app := b.app
	keys, back := ui.KeyTable{{Shown: "↑↓", Label: "choose"}, b.actions[0]}, app.Back()
	if b.filter.Text() != "" || len(b.picked) > 0 {
		keys, back.Shown = append(keys, ui.Command{Key: ui.Esc, Label: "clear", Do: b.clear}), "m"
	}
	help := append(slices.Clone(b.actions), ui.Command{Help: "A click selects, and a second click is Enter. " + b.about})
	return append(keys, back,
		ui.Command{Key: '?', Label: "help", Do: func() { app.Help(help.Section(b.title)) }},
		ui.Command{Key: ui.PageUp, Do: func() { b.list.Selected = max(b.list.Selected-pageRows, 0) }},
		ui.Command{Key: ui.PageDown, Do: func() { b.list.Selected = max(min(b.list.Selected+pageRows, len(b.rows)-1), 0) }},
	)
}

func (b *browser) clear() {
	b.filter.SetText("")
	b.picked = nil
	b.applyFilter()
}

func (b *browser) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		b.notice = notice{}
	}
	switch before := b.list.Selected; {
	case event == ui.Returned && b.covered:
		b.covered = false
		b.stale = true
	case b.dialog.Handle(event), b.filtering && b.typeFilter(event), b.actions.Handle(event), b.keys().Handle(event):
	case b.list.Handle(event, len(b.rows)) && b.list.Selected == before: // A second click.
		b.actions[0].Do()
	}
	b.refresh()
}

// refresh reloads the rows if they are stale, and has the preview show the selected one.
func (b *browser) refresh() {
	switch {
	case b.covered:
	case b.stale && b.reread != nil:
		b.stale = false
		b.reread()
	case b.stale:
		b.stale = false
		b.reload(b.selected().location)
		b.refresh()
	case len(b.rows) > 0:
		b.preview.show(b.selected())
	}
}

// typeFilter handles an event while the filter is being typed, and reports whether it has used it.
func (b *browser) typeFilter(event ui.Event) bool {
	_, isMouse := event.(ui.Mouse)
	switch {
	case event == ui.Up || event == ui.Down || isMouse:
		b.filtering = !isMouse || !ui.AnyKey(event)
		return false
	case event == ui.Esc:
		b.filter.SetText("")
		b.filtering = false
	case event == ui.Enter:
		b.filtering = false
	default:
		b.filter.Handle(event)
	}
	b.applyFilter()
	return true
}
