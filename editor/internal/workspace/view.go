package workspace

import (
	"pacmaze/internal/plane"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// View is the part of the map that the last frame showed.
type View struct {
	render.Viewport

	room      ui.Rect
	following bool // The next frame scrolls to the cursor.
}

// Place fits the view into its room for a frame. It scrolls to the cursor only
// if a key has moved that or the room has changed, so the wheel can leave it behind.
func (v *View) Place(room ui.Rect, size levels.Size, cursor levels.Cell) {
	const margin = 2
	if v.Fit(room, size); v.following || room != v.room {
		v.Follow(cursor, margin)
	}
	v.room, v.following = room, false
}

// ScrollBy reports whether the mouse asked for that: by its wheel, or by a click beside the map.
func (v *View) ScrollBy(mouse ui.Mouse) bool {
	const notch = 3
	area, visible := v.Area, v.Visible()
	beside := mouse.Action == ui.Press && area.Inset(-1, 0).Contains(mouse.X, mouse.Y) && !area.Contains(mouse.X, mouse.Y)
	switch {
	case mouse.Action == ui.WheelUp, beside && mouse.Y == area.Y:
		v.Scroll(0, -notch)
	case mouse.Action == ui.WheelDown, beside && mouse.Y == area.Y+area.H-1:
		v.Scroll(0, notch)
	case beside && mouse.X < area.X:
		v.Scroll(-visible.Width/2, 0)
	case beside:
		v.Scroll(visible.Width/2, 0)
	default:
		return false
	}
	return true
}

// CellAt returns the cell under the mouse, and whether there is one. The view
// is that of the last frame, and the map may have shrunk since.
func (w *Workspace) CellAt(mouse ui.Mouse) (levels.Cell, bool) {
	cell, visible := w.View.CellAt(mouse.X, mouse.Y)
	return cell, visible && w.Level().Size().Contains(cell)
}

// Drag moves the cursor with a held button, and reports whether the drag goes
// on. Any other event ends it, since a release can get lost.
func (w *Workspace) Drag(event ui.Event) bool {
	mouse, isMouse := event.(ui.Mouse)
	held := isMouse && mouse.Action == ui.Drag
	if _, onMap := w.CellAt(mouse); held || mouse.Action == ui.Release && onMap {
		// Past the view's edge, it scrolls by a cell.
		cell, _ := w.View.CellAt(mouse.X, mouse.Y)
		reach := plane.At(w.View.Origin, w.View.Visible()).Grown(1)
		w.Cursor = plane.Whole(w.Level().Size()).Nearest(reach.Nearest(cell))
		w.View.Follow(w.Cursor, 0)
	}
	return held
}
