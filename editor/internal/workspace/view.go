package workspace

import (
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const (
	margin     = 2 // How many cells are kept in sight around the cursor.
	scrollStep = 3 // How many cells the view scrolls at a time.
)

// View is how the last frame showed the map. In text that is a part of it, which scrolls. In sprites or pixels it is
// the whole map.
type View struct {
	render.Display

	room      ui.Rect
	following bool // The next frame scrolls to the cursor.
	centering bool // The next frame puts the cursor in the middle.

	folded, foldChosen bool
}

// IsPicture reports whether the map is shown in sprites or pixels.
func (v *View) IsPicture() bool { return v.View() != ui.TextView }

// Fold hides the panel or shows it again. The choice holds until another map is loaded.
func (v *View) Fold() { v.folded, v.foldChosen = !v.folded, true }

// Folded decides whether this frame hides the panel: as the author has chosen, or else as byDefault says.
func (v *View) Folded(byDefault bool) bool {
	if !v.foldChosen {
		v.folded = byDefault
	}
	return v.folded
}

// VisibleArea returns the cells that are visible.
func (v *View) VisibleArea() plane.Area { return plane.At(v.Text.Origin, v.Visible()) }

// Reveal centres the view on an area, and then scrolls as far as is needed to keep a spot in sight.
func (v *View) Reveal(area plane.Area, spot levels.Cell) {
	middle := levels.Cell{X: (area.Min.X + area.Max.X) / 2, Y: (area.Min.Y + area.Max.Y) / 2}
	v.Text.Follow(middle, levels.MaxSide)
	v.Text.Follow(spot, margin)
	v.following = false
}

// ScrollKey scrolls by an arrow, PageUp or PageDown, and reports whether the key is one of those.
func (v *View) ScrollKey(key ui.Key) bool {
	step := levels.Cell{}.Add(key.Arrow())
	switch page := v.Visible().Height - scrollStep; key {
	case ui.PageUp:
		v.Text.Scroll(0, -page)
	case ui.PageDown:
		v.Text.Scroll(0, page)
	default:
		v.Text.Scroll(scrollStep*step.X, scrollStep*step.Y)
		return key.Arrow() != levels.None
	}
	return true
}

// Place fits the view into its room for a frame. It scrolls to the cursor only if a key has moved the cursor or
// the room has changed, so that the wheel can scroll away from it. A preview has no cursor to scroll to.
func (v *View) Place(room ui.Rect, size levels.Size, cursor levels.Cell, previewing bool) {
	if v.IsPicture() {
		v.Area = room.Center(v.Area.W, v.Area.H)
		room = ui.Rect{W: 2 * size.Width, H: size.Height} // With room for the whole map, nothing scrolls.
		v.Text.Fit(room, size)
	} else {
		v.Text.Fit(room, size)
		v.Area = v.Text.Area
	}
	if v.centering {
		v.Text.Follow(cursor, levels.MaxSide)
	} else if v.following || room != v.room && !previewing {
		v.Text.Follow(cursor, margin)
	}
	v.room = room
	v.following, v.centering = false, false
}

// ScrollBy scrolls for the wheel or for a click just beside the map, and reports whether the event is one of
// those.
func (v *View) ScrollBy(mouse ui.Mouse) bool {
	area, visible := v.Area, v.Visible()
	beside := mouse.Action == ui.Press && area.Inset(-1, 0).Contains(mouse.X, mouse.Y) && !area.Contains(mouse.X, mouse.Y)
	switch {
	case v.IsPicture():
		return false
	case mouse.Action == ui.WheelUp, beside && mouse.Y == area.Y:
		v.Text.Scroll(0, -scrollStep)
	case mouse.Action == ui.WheelDown, beside && mouse.Y == area.Y+area.H-1:
		v.Text.Scroll(0, scrollStep)
	case beside && mouse.X < area.X:
		v.Text.Scroll(-visible.Width/2, 0)
	case beside:
		v.Text.Scroll(visible.Width/2, 0)
	default:
		return false
	}
	return true
}

// CellAt returns the cell under the mouse, and whether there is one. It also checks the map's size, which may have
// shrunk since the frame that the mouse points at.
func (w *Workspace) CellAt(mouse ui.Mouse) (levels.Cell, bool) {
	cell, visible := w.View.CellAt(mouse.X, mouse.Y)
	return cell, visible && w.Level().Size().Contains(cell)
}

// Drag moves the cursor to the mouse while the button is held, and reports whether the drag goes on. Every other
// event ends it, because terminals sometimes lose the release.
func (w *Workspace) Drag(event ui.Event) bool {
	mouse, isMouse := event.(ui.Mouse)
	held := isMouse && mouse.Action == ui.Drag
	if _, onMap := w.CellAt(mouse); held || mouse.Action == ui.Release && onMap {
		// The cursor may go one cell beyond the view, which then scrolls to it.
		cell, _ := w.View.CellAt(mouse.X, mouse.Y)
		reach := w.View.VisibleArea().Grown(1)
		w.Cursor = plane.Whole(w.Level().Size()).Nearest(reach.Nearest(cell))
		w.View.Text.Follow(w.Cursor, 0)
	}
	return held
}
