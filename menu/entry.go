package menu

import "pacmaze/internal/ui"

// entry is a line of a menu.
type entry struct {
	key   ui.Key
	label string
	open  func()
}

// choose runs the entry that an event picks: by its key, by arrows and Enter, or by the mouse.
func choose(list *ui.List, entries []entry, event ui.Event) {
	if list.HandleKeyed(event, len(entries), func(row int) ui.Key { return entries[row].key }) {
		entries[list.Selected].open()
	}
}

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

// leaves reports whether an event is one of the keys that go back from a menu.
func leaves(event ui.Event) bool {
	key, _ := event.(ui.Key)
	return key == ui.Esc || key.Lower() == 'm' || key.Lower() == 'q'
}
