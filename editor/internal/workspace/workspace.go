// Package workspace holds a draft together with the cursor, the selection, the brush, the clipboard and the part
// of the map that is in view. Its methods apply edits at the cursor or the selection and keep the cursor in sight.
// It knows nothing of modes or files.
package workspace

import (
	"cmp"
	"errors"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Tool is what the mouse does on the map.
type Tool string

// The tools.
const (
	Pen       Tool = "pen"
	Line      Tool = "line"
	Rectangle Tool = "rectangle"
	Bucket    Tool = "bucket"
	Selector  Tool = "select"
)

// Workspace is the state of editing. The brush, the tool and the clipboard stay when another map is loaded.
type Workspace struct {
	Draft  *draft.Draft
	Cursor levels.Cell
	Brush  draft.Brush
	Mirror draft.Mirror
	Tool   Tool
	Clip   *draft.Clip
	View   View
	// Preview, if it is not nil, is shown, checked and played instead of the draft. It is never saved.
	Preview *levels.Level

	selection *selection
}

// New returns a workspace with no draft. Call Load before anything else.
func New() *Workspace {
	return &Workspace{Brush: draft.Wall, Tool: Pen, View: View{Display: render.Display{Overview: true}}}
}

// Load starts on a level, with no history.
func (w *Workspace) Load(level *levels.Level) {
	w.Draft = draft.New(level)
	w.selection = nil
	w.Mirror = draft.Mirror{}
	w.View.foldChosen = false
	w.GoToStart()
}

// GoToStart puts the cursor at the top left of a map that fits the smallest window. On a larger map it puts the
// cursor on the player, and centres the view there.
func (w *Workspace) GoToStart() {
	const fitsWidth, fitsHeight = 27, 21
	w.MoveTo(levels.Cell{})
	size := w.Level().Size()
	if start, found := w.Level().Start(); found && (size.Width > fitsWidth || size.Height > fitsHeight) {
		w.MoveTo(start)
		w.View.centering = true
	}
}

// Level returns the draft as it stands, for reading only.
func (w *Workspace) Level() *levels.Level { return w.Draft.Level() }

// Shown returns the preview, or else the draft.
func (w *Workspace) Shown() *levels.Level { return cmp.Or(w.Preview, w.Level()) }

// Reveal is View.Reveal, and takes the cursor along if it would be left out of sight.
func (w *Workspace) Reveal(area plane.Area, spot levels.Cell) {
	w.View.Reveal(area, spot)
	if !w.View.VisibleArea().Contains(w.Cursor) {
		w.Cursor = spot
	}
}

// MoveTo puts the cursor on the map's nearest cell, in sight.
func (w *Workspace) MoveTo(cell levels.Cell) {
	w.Cursor = plane.Whole(w.Level().Size()).Nearest(cell)
	w.View.following = true
}

// MoveByKey moves the cursor for an arrow, Home, End, PageUp or PageDown, and reports whether the key is one of
// those.
func (w *Workspace) MoveByKey(key ui.Key) bool {
	to, page := w.Cursor.Add(key.Arrow()), w.View.Visible().Height
	switch key {
	case ui.Home:
		to.X = 0
	case ui.End:
		to.X = levels.MaxSide
	case ui.PageUp:
		to.Y -= page
	case ui.PageDown:
		to.Y += page
	default:
		if key.Arrow() == levels.None {
			return false
		}
	}
	w.MoveTo(to)
	return true
}

// Apply makes an edit as one step of undo, and scrolls to the cursor. If the map's size changes, the selection
// ends.
func (w *Workspace) Apply(edit draft.Edit) {
	size := w.Level().Size()
	w.Draft.Apply(w.Cursor, edit)
	if w.Level().Size() != size {
		w.selection = nil
	}
	w.MoveTo(w.Cursor)
}

// Undo takes the last step back, and goes to where it was made.
func (w *Workspace) Undo() error { return w.undoOrRedo(w.Draft.Undo, "undo") }

// Redo is the reverse of Undo.
func (w *Workspace) Redo() error { return w.undoOrRedo(w.Draft.Redo, "redo") }

func (w *Workspace) undoOrRedo(move func() (levels.Cell, bool), what string) error {
	w.selection = nil
	at, moved := move()
	if !moved {
		return errors.New("there is nothing to " + what)
	}
	w.MoveTo(at)
	return nil
}

// Paint paints the selection, which it ends, or else the cell under the cursor.
func (w *Workspace) Paint(brush draft.Brush) {
	w.Apply(draft.Paint(brush, w.Mirror, w.TakeSelection().Cells()...))
}

// Type paints with a brush and makes it the current one. Without a selection it then moves right, as typing text
// does.
func (w *Workspace) Type(brush draft.Brush) {
	selected := w.Selecting()
	w.Brush = brush.Canonical()
	w.Paint(brush)
	if !selected {
		w.MoveTo(w.Cursor.Add(levels.Right))
	}
}

// Backspace clears the selection, or else the cell before the cursor.
func (w *Workspace) Backspace() {
	if !w.Selecting() {
		w.MoveTo(w.Cursor.Add(levels.Left))
	}
	w.Paint(draft.Eraser)
}

// BucketFill paints the region under the cursor with the current brush.
func (w *Workspace) BucketFill() {
	w.selection = nil
	w.Draft.Apply(w.Cursor, draft.Bucket(w.Brush, w.Mirror, w.Cursor))
}

// selection runs from its anchor to the cursor.
type selection struct {
	anchor levels.Cell
	sticky bool // It was started with k, so plain arrows extend it instead of ending it.
}

// Selecting reports whether there is a selection.
func (w *Workspace) Selecting() bool { return w.selection != nil }

// Select selects an area, and leaves the cursor on its last cell.
func (w *Workspace) Select(area plane.Area) {
	w.selection = &selection{anchor: area.Min}
	w.Cursor = area.Max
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

// MoveOrSelect is MoveByKey, except that Shift with an arrow starts or extends a selection, and a plain arrow ends
// it.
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
