package menu

import (
	"fmt"
	"strings"

	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

// keyList is the screen on which the games' actions are given other keys.
type keyList struct {
	app     *ui.App
	list    ui.List
	waiting bool // For the selected action's new key.
	remark  string
}

func (k *keyList) keep(changed keys.Map) {
	k.app.ChangeOptions(func(o *ui.Options) { o.Keys = ui.Bindings(changed) })
}

func (k *keyList) keys() ui.KeyTable {
	if k.waiting {
		return ui.KeyTable{{Shown: "Type", Label: "the new key"}, {Key: ui.Esc, Label: "cancel"}}
	}
	return k.app.WithHelp("Keys", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Enter, Label: "rebind", Help: "Give the selected action a key. An action that had that key moves to its capital, or to another free one."},
		{Key: 'd', Label: "defaults", Help: "Put every key back to its default.", Do: func() {
			k.keep(nil)
			k.remark = "Every key is back to its default."
		}},
		{Help: "The arrows, the keypad, :q and the cheat always work, and so do Esc, Enter and Backspace."},
		k.app.Back(),
	})
}

func (k *keyList) Handle(event ui.Event) {
	key, isKey := event.(ui.Key)
	table := keys.Table()
	switch {
	case k.waiting && isKey:
		k.bind(table[k.list.Selected], key)
	case k.waiting, k.keys().Handle(event):
	case k.list.Handle(event, len(table)):
		k.waiting, k.remark = true, fmt.Sprintf("Press the key for %q.", table[k.list.Selected].Label)
	}
}

func (k *keyList) bind(entry keys.Entry, key ui.Key) {
	switch {
	case key == ui.Esc:
		k.waiting, k.remark = false, ""
	case !keys.Bindable(key):
		k.remark = "That key always does the same. Press another, or Esc."
	default:
		changed, moved := keys.Of(k.app).With(entry.Action, key)
		k.keep(changed)
		news := []string{fmt.Sprintf("%q is on %s", entry.Label, changed.Name(entry.Action))}
		for _, other := range moved {
			news = append(news, fmt.Sprintf("%q moves to %s", other.Label, changed.Name(other.Action)))
		}
		k.waiting, k.remark = false, strings.Join(news, ", and ")+"."
	}
}

func (k *keyList) Draw(c *ui.Canvas) {
	table, chosen := keys.Table(), keys.Of(k.app)
	box := c.Box(c.Page().Center(72, len(table)+5), "KEYS", ui.Blue)
	k.list.Window(len(table), len(table))
	for i, entry := range table {
		names, game := chosen.Names(entry.Action), map[keys.Scope]string{keys.Arcade: "arcade", keys.Puzzle: "puzzles"}[entry.Scope]
		if k.waiting && i == k.list.Selected {
			names = "…"
		}
		place := ui.Rect{X: box.X, Y: box.Y + i, W: box.W, H: 1}
		k.list.Row(c, i, place, "", fmt.Sprintf("%-20s%-30s%s", entry.Label, names, game))
	}
	c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + len(table) + 1, W: box.W, H: 2}, k.remark, ui.Strong(ui.Yellow))
	k.keys().Draw(c)
}
