// Package workspace is a draft with the author's place in it: the cursor, the
// selection, the brush and the part that is in view. It knows no modes and no files.
package workspace

import (
	"cmp"
	"errors"

	"pacmaze/editor/internal/draft"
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

// Workspace outlives a map: the brush, the tool and the clip stay when another is loaded.
type Workspace struct {
	Draft  *draft.Draft
	Cursor levels.Cell
	Brush  draft.Brush
	Mirror draft.Mirror
	Tool   Tool
	Clip   *draft.Clip
	View   View
	// Preview, if there is one, is shown, judged and played in the draft's place, but never saved.
	Preview *levels.Level

	selection *selection
}

// New returns a workspace that awaits Load.
func New() *Workspace { return &Workspace{Brush: draft.Wall, Tool: Pen} }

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
	if w.View.Reveal(area, spot); !w.View.VisibleArea().Contains(w.Cursor) {
		w.Cursor = spot
	}
}

// MoveTo puts the cursor on the map's nearest cell, in sight.
func (w *Workspace) MoveTo(cell levels.Cell) {
	w.Cursor, w.View.following = plane.Whole(w.Level().Size()).Nearest(cell), true
}

// MoveByKey moves the cursor, and reports whether the key is one that does.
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

// Apply makes an edit as one step, in sight. One that changes the map's size ends the selection.
func (w *Workspace) Apply(edit draft.Edit) {
	size := w.Level().Size()
	if w.Draft.Apply(w.Cursor, edit); w.Level().Size() != size {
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

// Type paints, takes up the brush, and moves on as in a line of text.
func (w *Workspace) Type(brush draft.Brush) {
	selected := w.Selecting()
	w.Brush = brush.Canonical()
	if w.Paint(brush); !selected {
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

// BucketFill is the bucket fill from the cursor.
func (w *Workspace) BucketFill() {
	w.selection = nil
	w.Draft.Apply(w.Cursor, draft.Bucket(w.Brush, w.Mirror, w.Cursor))
}
