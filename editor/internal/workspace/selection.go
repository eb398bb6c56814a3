package workspace

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// selection runs from its anchor to the cursor.
type selection struct {
	anchor levels.Cell
	sticky bool // Plain arrows stretch it, as after k, rather than end it.
}

// Selecting reports whether there is a selection.
func (w *Workspace) Selecting() bool { return w.selection != nil }

// Select selects an area, and leaves the cursor on its last cell.
func (w *Workspace) Select(area plane.Area) {
	w.selection, w.Cursor = &selection{anchor: area.Min}, area.Max
}

// Deselect ends the selection.
func (w *Workspace) Deselect() { w.selection = nil }

// ToggleSelection ends the selection, or starts one that plain arrows stretch.
func (w *Workspace) ToggleSelection() {
	if w.selection == nil {
		w.selection = &selection{w.Cursor, true}
	} else {
		w.selection = nil
	}
}

// MoveOrSelect is Steer where Shift and an arrow select, and a plain arrow ends that.
func (w *Workspace) MoveOrSelect(key ui.Key) bool {
	shifted := key <= ui.ShiftUp && key >= ui.ShiftRight
	switch {
	case shifted && w.selection == nil:
		w.selection = &selection{anchor: w.Cursor}
	case !shifted && key.Arrow() != levels.None && w.selection != nil && !w.selection.sticky:
		w.selection = nil
	}
	return w.MoveByKey(key)
}

// Selected returns the selection, or else the cell under the cursor.
func (w *Workspace) Selected() plane.Area {
	if w.selection == nil {
		return plane.Span(w.Cursor, w.Cursor)
	}
	return plane.Span(w.selection.anchor, w.Cursor)
}

// TakeSelection is Selected, and ends the selection.
func (w *Workspace) TakeSelection() plane.Area {
	defer w.Deselect()
	return w.Selected()
}

// Scope returns what a command works on: the selection, or else the whole map.
func (w *Workspace) Scope() plane.Area {
	if w.selection == nil {
		return plane.Whole(w.Level().Size())
	}
	return w.Selected()
}

// TakeScope is Scope, and ends the selection.
func (w *Workspace) TakeScope() plane.Area {
	defer w.Deselect()
	return w.Scope()
}
