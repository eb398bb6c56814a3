package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// cellWidth makes a cell of the text view look square.
const cellWidth = 2

// Viewport is the text view of a board in a part of the window. It scrolls if
// the board doesn't fit. The zero value is ready for Fit.
type Viewport struct {
	Area   ui.Rect     // What the visible cells cover.
	Origin levels.Cell // The top left visible cell.

	size  levels.Size
	walls wallMass
}

// Fit centres a board of some size in the room given, and keeps the scroll position if it can.
func (v *Viewport) Fit(room ui.Rect, size levels.Size) {
	v.size = size
	v.Area = room.Center(min(size.Width, room.W/cellWidth)*cellWidth, size.Height)
	v.Scroll(0, 0)
}

// Visible returns how many columns and rows of cells are shown.
func (v *Viewport) Visible() levels.Size {
	return levels.Size{Width: v.Area.W / cellWidth, Height: v.Area.H}
}

// Scroll moves the view by cells, no further than the board's edges.
func (v *Viewport) Scroll(dx, dy int) {
	visible := v.Visible()
	v.Origin.X = max(min(v.Origin.X+dx, v.size.Width-visible.Width), 0)
	v.Origin.Y = max(min(v.Origin.Y+dy, v.size.Height-visible.Height), 0)
}

// Follow scrolls just enough to keep a cell at least margin cells from the view's edges.
func (v *Viewport) Follow(c levels.Cell, margin int) {
	shift := func(at, visible int) int {
		kept := min(margin, (visible-1)/2)
		return min(at-kept, 0) + max(at-(visible-1-kept), 0)
	}
	visible := v.Visible()
	v.Scroll(shift(c.X-v.Origin.X, visible.Width), shift(c.Y-v.Origin.Y, visible.Height))
}

// Rect returns the part of the window that a cell covers, and whether it is visible.
func (v *Viewport) Rect(c levels.Cell) (ui.Rect, bool) {
	rect := ui.Rect{X: v.Area.X + (c.X-v.Origin.X)*cellWidth, Y: v.Area.Y + c.Y - v.Origin.Y, W: cellWidth, H: 1}
	return rect, v.Area.Contains(rect.X, rect.Y)
}

// CellAt returns the cell at a column and row, and whether it is a visible one.
func (v *Viewport) CellAt(x, y int) (levels.Cell, bool) {
	return levels.Cell{X: v.Origin.X + (x-v.Area.X)>>1, Y: v.Origin.Y + y - v.Area.Y}, v.Area.Contains(x, y)
}

// drawScrollArrows shows, just outside the view, on which sides the board goes on.
func (v *Viewport) drawScrollArrows(c *ui.Canvas) {
	area, visible, style := v.Area, v.Visible(), ui.Strong(ui.White)
	if v.Origin.X > 0 {
		c.Set(area.X-1, area.Y+area.H/2, '◀', style)
	}
	if v.Origin.X+visible.Width < v.size.Width {
		c.Set(area.X+area.W, area.Y+area.H/2, '▶', style)
	}
	if v.Origin.Y > 0 {
		c.Set(area.X+area.W, area.Y, '▲', style)
	}
	if v.Origin.Y+visible.Height < v.size.Height {
		c.Set(area.X+area.W, area.Y+area.H-1, '▼', style)
	}
}
