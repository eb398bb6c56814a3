package editor

import "pacmaze/internal/ui"

var keyHelp = []ui.Section{
	{Title: "Drawing", Hints: []ui.Hint{
		{Key: "Arrows", Does: "Move; so do Home, End, PageUp and PageDown"},
		{Key: "A tile's letter", Does: "Places it and moves right; Space clears"},
		{Key: "Tab, Shift-Tab, i", Does: "Pick the brush; i takes the tile under the cursor"},
		{Key: "Enter", Does: "Paints; on a ghost, picks its AI and draws its route"},
		{Key: "Delete, Backspace", Does: "Clear this cell, or the one before"},
		{Key: "l, r", Does: "Line and rectangle from here: move, then Enter"},
		{Key: "b", Does: "Bucket fill"},
		{Key: "|, -", Does: "Mirror drawing, left to right and top to bottom"},
		{Key: "Shift+arrows, k", Does: "Select; a tile's letter then fills the selection"},
		{Key: "y, Ctrl-X, Ctrl-V", Does: "Copy, cut and paste, between maps too"},
		{Key: "u, Ctrl-R", Does: "Undo and redo, without limit"},
		{Key: "n", Does: "Goes to the next problem (!) or warning (?)"},
		{Key: "Ctrl-F", Does: "Auto-fill; again rolls another"},
		{Key: "Ctrl-P, Ctrl-S", Does: "Test-play, and save"},
		{Key: ":", Does: "A command; Tab completes, and ↑↓ recall"},
	}},
	{Title: "Mouse", Hints: []ui.Hint{
		{Does: "Click a tile or a tool in the panel, then click or drag on the map. The right button erases. " +
			"The wheel scrolls, and so does a click on an arrow beside the map. The bottom row can be clicked too."},
	}},
	{Title: "Walls", Hints: []ui.Hint{
		{Does: "# joins its neighbours by itself. A classic letter changes its own cell alone:"},
		{Does: "q ┌   e ┐   z └   c ┘   w x ─   a d │   W ┬   A ├   D ┤   X ┴"},
	}},
}

func (s *screen) help() {
	commandHelp := ui.Section{Title: "Commands"}
	for _, c := range commands() {
		commandHelp.Hints = append(commandHelp.Hints, ui.Hint{Key: c.usage(), Does: c.does})
	}
	s.backUp()
	s.app.Help(append([]ui.Section{keyHelp[0], commandHelp}, keyHelp[1:]...)...)
}
