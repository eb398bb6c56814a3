// Package mylevels is MY LEVELS: the player's own maps and packs, a pack's
// levels, and the trash. Each is a browser with rows and actions of its own.
package mylevels

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/home"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
)

// row is a file, or a level of a pack.
type row struct {
	source home.Source
	label  string
	read   func() (home.Content, error)
}

func fileRows(sources []home.Source) []row {
	rows := make([]row, len(sources))
	for i, source := range sources {
		rows[i] = row{source, source.Name, source.Read}
	}
	return rows
}

// action is a key of a browser. Its table gives the keys under the list, the help, and what happens.
type action struct {
	key    ui.Key
	name   string // Of the key, if that is not its character.
	label  string
	help   string
	always bool // It needs no row.
	do     func() error
}

func (a action) keyName() string {
	if a.name != "" {
		return a.name
	}
	return string(a.key)
}

// browser is a list that can be filtered, beside a preview of the selected row.
type browser struct {
	player  *profile.Profile
	title   string
	empty   string // Shown where there are no rows.
	about   string // For the help.
	load    func() []row
	actions []action // The first is Enter's.

	all, rows []row // Before and after the filter.
	list      ui.List
	filter    ui.Prompt
	filtering bool
	picked    []home.Source // In the order of picking.
	preview   preview
	dialog    *dialog
	notice    notice
	buttons   []button
}

// notice is the answer to what the player last did.
type notice struct {
	text  string
	isBad bool
}

func (b *browser) say(format string, args ...any) {
	b.notice = notice{text: fmt.Sprintf(format, args...)}
}

// open finishes a new browser.
func (b *browser) open() *browser {
	b.filter.Most, b.preview = 40, newPreview(b.player)
	b.actions = append(b.actions, action{
		key: '/', label: "filter", help: "Show only the names that have some text.", always: true,
		do: func() error { b.filtering = true; return nil },
	})
	b.reload(home.Source{})
	b.catchUp()
	return b
}

// reload lists the rows anew, and selects one if it is among them.
func (b *browser) reload(selected home.Source) {
	b.all = b.load()
	isGone := func(source home.Source) bool { return indexOf(b.all, source) < 0 }
	b.picked = slices.DeleteFunc(b.picked, isGone)
	b.preview.forget()
	if b.applyFilter(); indexOf(b.rows, selected) < 0 && !isGone(selected) {
		b.filter.SetText("")
		b.applyFilter()
	}
	if i := indexOf(b.rows, selected); i >= 0 {
		b.list.Selected = i
	}
}

func indexOf(rows []row, source home.Source) int {
	return slices.IndexFunc(rows, func(r row) bool { return r.source == source })
}

// applyFilter keeps the selection on its row, or else in its place.
func (b *browser) applyFilter() {
	before, wanted := b.selected(), strings.ToLower(b.filter.Text())
	b.rows = slices.DeleteFunc(slices.Clone(b.all), func(r row) bool { return !strings.Contains(strings.ToLower(r.label), wanted) })
	if b.list.Selected = max(min(b.list.Selected, len(b.rows)-1), 0); indexOf(b.rows, before.source) >= 0 {
		b.list.Selected = indexOf(b.rows, before.source)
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
func (b *browser) pickAction() action {
	return action{key: ui.Space, name: "Space", label: "pick", help: "Pick a map for a pack, or put it back. They go in as they are numbered.", do: func() error {
		source := b.selected().source
		if i := slices.Index(b.picked, source); i >= 0 {
			b.picked = slices.Delete(b.picked, i, i+1)
		} else {
			b.picked = append(b.picked, source)
			b.list.Selected = min(b.list.Selected+1, len(b.rows)-1)
		}
		return nil
	}}
}

// chosen returns what is picked, or else the selection.
func (b *browser) chosen() []home.Source {
	if len(b.picked) > 0 {
		return b.picked
	}
	return []home.Source{b.selected().source}
}

// push covers the browser, whose search would only slow the screen above.
func (b *browser) push(screen ui.Screen) {
	b.preview.pause()
	b.player.App.Push(screen)
}

// Close implements ui.Closer.
func (b *browser) Close() { b.preview.pause() }

// Handle implements ui.Screen.
func (b *browser) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		b.notice = notice{}
	}
	switch {
	case event == ui.Returned: // A screen above may have saved.
		b.reload(b.selected().source)
	case b.dialog != nil:
		if open := b.dialog; open.handle(event) && b.dialog == open {
			b.dialog = nil
		}
	case b.filtering && b.typeFilter(event):
	default:
		b.command(b.clicked(event))
	}
	b.catchUp()
}

func (b *browser) catchUp() {
	if len(b.rows) > 0 {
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

func (b *browser) command(event ui.Event) {
	key, _ := event.(ui.Key)
	before := b.list.Selected
	own := slices.IndexFunc(b.actions, func(a action) bool { return a.key == key.Lower() })
	switch {
	case own >= 0:
		b.run(b.actions[own])
	case key == ui.Esc && (b.filter.Text() != "" || len(b.picked) > 0):
		b.filter.SetText("")
		b.picked = nil
		b.applyFilter()
	case key == ui.Esc || key.Lower() == 'm' || key.Lower() == 'q':
		b.player.App.Pop()
	case key == '?':
		b.player.App.Help(b.help())
	case key == ui.PageUp:
		b.list.Selected = max(before-pageRows, 0)
	case key == ui.PageDown:
		b.list.Selected = max(min(before+pageRows, len(b.rows)-1), 0)
	case b.list.Handle(event, len(b.rows)) && b.list.Selected == before: // A second click.
		b.run(b.actions[0])
	}
}

func (b *browser) run(a action) {
	if len(b.rows) == 0 && !a.always {
		return
	}
	if err := a.do(); err != nil {
		b.notice = notice{err.Error(), true}
	}
}
