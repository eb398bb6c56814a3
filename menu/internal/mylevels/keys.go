package mylevels

import (
	"slices"

	"pacmaze/internal/ui"
)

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
