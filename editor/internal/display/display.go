// Package display draws the editor from a description of one frame: the map
// with its marks, the panel beside it, and the rows below.
package display

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const footerHeight = 3 // The status line, the notice and the key bar.

// Frame is all that the editor shows.
type Frame struct {
	Work      *workspace.Workspace
	Level     *levels.Level // The draft, or what a mode shows in its place.
	Name      string
	Unsaved   bool
	Notice    Notice
	Verdict   verdict.Verdict
	Selection *plane.Area     // Nil if there is none.
	Routes    [][]levels.Cell // The cells that the patrols walk.
	Corners   []levels.Cell   // Of a route that is being drawn.
	Drawing   bool            // Keys draw, so tips apply.
	Busy      bool            // The level is a passing sight, with no verdict and no cursor.
	Preview   *Preview        // Nil unless the level is an auto-fill on offer.

	Tools    []Control
	Keys     ui.KeyTable
	Settings func()             // What a click on the map's facts does.
	Overlay  func(c *ui.Canvas) // Drawn last, if there is one.
}

// Notice is the answer to what the author last did.
type Notice struct {
	Text  string
	IsBad bool
}

// Control is a key with its label. A click does Press.
type Control struct {
	ui.Hint
	On    bool
	Press func()
}

// Buttons are the places in the window that the mouse can press.
type Buttons []button

type button struct {
	place ui.Rect
	press func()
}

// Press presses the button that the mouse is on, if there is one.
func (b Buttons) Press(mouse ui.Mouse) {
	if i := slices.IndexFunc(b, func(b button) bool { return b.place.Contains(mouse.X, mouse.Y) }); i >= 0 {
		b[i].press()
	}
}

// Draw draws a frame, and returns the buttons of the panel.
func Draw(c *ui.Canvas, f *Frame) Buttons {
	size := f.Level.Size()
	room, side := layOut(c, size, false)
	whole, _ := layOut(c, size, true)
	folded := f.Work.View.Folded(room.W < 2*size.Width && whole.W >= 2*size.Width)
	if folded {
		room = whole
	}
	if covered := noticeLines(c, f.Notice.Text) - 1; f.Preview != nil && size.Height > room.H-2*covered {
		room.H -= covered // Its notice stays, so the map must not lie under it.
	}
	f.Work.View.Place(room, size, f.Work.Cursor, f.Preview != nil)
	drawMap(c, f)
	var panel Buttons
	if !folded {
		panel = drawPanel(c, f, side)
	}
	if !f.Drawing && f.Preview == nil || f.Overlay != nil {
		c.DropButtons() // In other modes the panel's keys mean something else.
	}
	drawFooter(c, f, folded)
	f.Keys.Draw(c)
	if f.Overlay != nil {
		f.Overlay(c)
	}
	return panel
}

// Size writes a size as the commands take it: width, then height.
func Size(size levels.Size) string { return fmt.Sprintf("%dx%d", size.Width, size.Height) }

// layOut keeps the map's room and the panel side by side, in the middle of a large window.
func layOut(c *ui.Canvas, size levels.Size, folded bool) (room, side ui.Rect) {
	const border, leastCells, roomyWindow, roomyPanel, roomyHeight, gap = 1, 27, 100, 34, 38, 2
	body, beside := ui.Rect{W: c.W, H: c.H - footerHeight}, border
	if side.W = panelWidth; c.W >= roomyWindow {
		side.W, beside = roomyPanel, border+gap
	}
	if folded {
		side.W, beside = 0, border
	}
	both := body.Center(2*max(size.Width, leastCells)+2*beside+side.W, max(size.Height+2*border, roomyHeight))
	side.X, side.Y, side.H = both.X+both.W-side.W, both.Y, both.H
	return ui.Rect{X: both.X, Y: both.Y, W: both.W - side.W, H: both.H}.Inset(beside, 0), side
}
