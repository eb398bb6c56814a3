package mylevels

import (
	"slices"

	"pacmaze/internal/ui"
)

// try makes a key's action of something that can fail.
func (b *browser) try(do func() error) func() {
	return func() {
		if err := do(); err != nil {
			b.notice = notice{err.Error(), true}
		}
	}
}

// onRow makes a key's action of something that needs a row.
func (b *browser) onRow(do func()) func() {
	return func() {
		if len(b.rows) > 0 {
			do()
		}
	}
}

// onContent is onRow and try for what needs the preview's content, which may still be on its way.
func (b *browser) onContent(do func() error) func() {
	return b.onRow(func() {
		if !b.preview.reading {
			b.try(do)()
			return
		}
		resume := b.app.Await()
		b.preview.awaited = func() { resume(func() { b.goOn(do) }) }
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

// Handle implements ui.Screen.
func (b *browser) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		b.notice = notice{}
	}
	switch before := b.list.Selected; {
	case event == ui.Returned && b.covered:
		b.covered, b.stale = false, true
	case b.dialog.Handle(event), b.filtering && b.typeFilter(event), b.actions.Handle(event), b.keys().Handle(event):
	case b.list.Handle(event, len(b.rows)) && b.list.Selected == before: // A second click.
		b.actions[0].Do()
	}
	b.catchUp()
}

func (b *browser) catchUp() {
	switch {
	case b.covered:
	case b.stale && b.reread != nil:
		b.stale = false
		b.await(func() func() error {
			install := b.reread()
			return func() error {
				install()
				b.reload(b.selected().location)
				return nil
			}
		})
	case b.stale:
		b.stale = false
		b.reload(b.selected().location)
		b.catchUp()
	case len(b.rows) > 0:
		b.preview.show(b.selected())
	}
}

// typeFilter reports whether it has used the event.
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
