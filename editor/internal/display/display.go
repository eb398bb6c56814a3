// Package display draws the editor from a description of one frame: the map
// with its marks, the panel beside it, and the rows below.
package display

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/verdict"
	"pacmaze/editor/internal/workspace"
	"pacmaze/ghosts"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const footHeight = 3 // The status line, the notice and the key bar.

// Frame is all that the editor shows.
type Frame struct {
	Work    *workspace.Workspace
	Level   *levels.Level // The draft, or what a mode shows in its place.
	Name    string
	Unsaved bool
	Notice  Notice
	Verdict verdict.Verdict
	Routes  [][]levels.Cell // The cells that the patrols walk.
	Corners []levels.Cell   // Of a route that is being drawn.
	Resting bool            // Keys draw, so tips apply.
	Busy    bool            // The level is a passing sight, with no verdict and no cursor.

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
	room, side := layOut(c, f.Level.Size())
	f.Work.View.Place(room, f.Level.Size(), f.Work.Cursor)
	drawMap(c, f)
	panel := drawPanel(c, f, side)
	drawFoot(c, f)
	f.Keys.Draw(c)
	if f.Overlay != nil {
		f.Overlay(c)
	}
	return panel
}

// Size writes a size as the commands take it: width, then height.
func Size(size levels.Size) string { return fmt.Sprintf("%dx%d", size.Width, size.Height) }

// layOut keeps the map's room and the panel side by side, in the middle of a large window.
func layOut(c *ui.Canvas, size levels.Size) (room, side ui.Rect) {
	const border, leastCells, roomyWindow, roomyPanel, roomyHeight, gap = 1, 27, 100, 34, 38, 2
	body, beside := ui.Rect{W: c.W, H: c.H - footHeight}, border
	if side.W = panelWidth; c.W >= roomyWindow {
		side.W, beside = roomyPanel, border+gap
	}
	both := body.Center(2*max(size.Width, leastCells)+2*beside+side.W, max(size.Height+2*border, roomyHeight))
	side.X, side.Y, side.H = both.X+both.W-side.W, both.Y, both.H
	return ui.Rect{X: both.X, Y: both.Y, W: both.W - side.W, H: both.H}.Inset(beside, 0), side
}

var verdictColors = map[verdict.Status]ui.Color{
	verdict.Flawed: ui.Orange, verdict.Solvable: ui.Green, verdict.Unsolvable: ui.Red, verdict.Unknown: ui.Yellow,
}

// drawFoot lets a long notice push the status line up, so that it is read whole.
func drawFoot(c *ui.Canvas, f *Frame) {
	const mostLines, longestName = 6, 24
	message, style := f.Notice.Text, ui.Ink(ui.White)
	if message == "" {
		message, style = ui.Clip(describeCursor(f), c.W), ui.Ink(ui.Grey)
	} else if f.Notice.IsBad {
		style = ui.Strong(ui.Orange)
	}
	lines := min(len(ui.Wrap(message, c.W)), mostLines)
	y := c.H - 2 - lines
	c.Fill(ui.Rect{Y: y, W: c.W, H: lines + 1}, ' ', ui.Style{})
	c.Paragraph(ui.Rect{Y: y + 1, W: c.W, H: lines}, message, style)

	name := ui.Clip(f.Name, longestName)
	if f.Unsaved {
		name += " [+]"
	}
	x := c.Text(0, y, " "+name+" ", ui.Block(ui.Silver)) + 1
	if !f.Busy {
		c.Text(x, y, ui.Clip(f.Verdict.Summary(c.W-x), c.W-x), ui.Ink(verdictColors[f.Verdict.Status]))
	}
}

// describeCursor says where the cursor is and on what, and gives a tip.
func describeCursor(f *Frame) string {
	cursor, level := f.Work.Cursor, f.Work.Level()
	if f.Work.Selecting() {
		return fmt.Sprintf("%v  selected %s", cursor, Size(f.Work.Selected().Size()))
	}
	what, tip := level.Tile(cursor).String(), ""
	i, onGhost := draft.GhostAt(level, cursor)
	if onGhost {
		what = string(ghosts.KindOf(level, i).Name)
	}
	switch v := f.Verdict; {
	case !f.Resting:
	case onGhost:
		tip = "Enter picks its AI and draws its route"
	case len(v.Problems) > 0:
		tip = "n goes to the next problem"
	case len(v.Warnings) > 0:
		tip = "warning: " + v.Warnings[0].Message
	default:
		tip = v.Rating.Tip(cursor)
	}
	return fmt.Sprintf("%v  %-12s  %s", cursor, what, tip)
}
