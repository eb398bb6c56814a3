// Package display draws the editor from a Frame, which describes everything on the screen: the map with its marks,
// the panel beside it, and the footer's three rows. The map is a render.Scene, drawn in text, sprites or pixels by
// the same code as a game. Draw stores in the workspace's View where the map went, and returns the panel's
// buttons, so that the next mouse event can be understood.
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
	"pacmaze/levels/plane"
)

const footerHeight = 3 // The status line, the notice and the key bar.

// Frame is all that the editor shows.
type Frame struct {
	Work      *workspace.Workspace
	Level     *levels.Level // The draft, or what a mode shows in its place.
	View      ui.View       // The view to draw the map in, if it fits. Otherwise it is drawn in text.
	Name      string
	Unsaved   bool
	Notice    Notice
	Verdict   verdict.Verdict
	Selection *plane.Area     // Nil if there is none.
	Routes    [][]levels.Cell // The cells that the patrols walk.
	Corners   []levels.Cell   // Of a route that is being drawn.
	Drawing   bool            // The editor is in its usual mode, so tips about its keys apply.
	Busy      bool            // Level is still being generated, so it gets no verdict, marks or cursor.
	Preview   *Preview        // Nil unless the level is an auto-fill that is being previewed.

	Tools    []Control
	Keys     ui.KeyTable
	Settings func()             // Called for a click on the panel's MAP section.
	Overlay  func(c *ui.Canvas) // Drawn last, if there is one.
}

// Notice is a message about what the author last did.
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

// Buttons are the parts of the panel that can be clicked.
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
	side, folded := placeMap(c, f)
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

// placeMap chooses the map's view and its place in the window. It returns the panel's place, and whether the panel is
// folded away, which it is by default if only that makes the map fit.
func placeMap(c *ui.Canvas, f *Frame) (side ui.Rect, folded bool) {
	view, size := &f.Work.View, f.Level.Size()
	extraNoticeRows := 0
	if f.Preview != nil { // A preview's notice stays on the screen, so it must not cover the map.
		extraNoticeRows = noticeLines(c, f.Notice.Text) - 1
	}
	fitsPicture := func(folded bool) bool {
		room, _ := layOut(c, c.W, c.H, folded)
		if f.View == ui.PixelView {
			// The pixel view grows to fill its room, so some rows are kept free for the border and a long notice.
			// While editing, fewer are kept if that leaves a whole row for each cell: the mouse can't point finer.
			kept := 2 * max(extraNoticeRows, 1)
			if spare := room.H - size.Height; spare >= 0 && f.Preview == nil {
				kept = min(kept, max(spare-1, 0))
			}
			room.H -= kept
		}
		origin := view.Text.Origin
		view.Layout(c, room, f.Level, f.View)
		view.Text.Origin = origin // Layout may have scrolled the text view to suit a room that is only being tried.
		return view.IsPicture()
	}
	width, height := 2*size.Width, size.Height
	fitsText := func(folded bool) bool {
		room, _ := layOut(c, width, height, folded)
		return room.W >= width
	}
	folded = view.Folded(!fitsPicture(false) && (fitsPicture(true) || !fitsText(false) && fitsText(true)))
	if fitsPicture(folded) {
		width, height = view.Area.W, view.Area.H
	}
	room, side := layOut(c, width, height, folded)
	if height > room.H-2*extraNoticeRows {
		room.H -= extraNoticeRows
	}
	if view.IsPicture() {
		room.H = max(room.H, height)
	}
	view.Place(room, size, f.Work.Cursor, f.Preview != nil)
	return side, folded
}

// layOut returns the room for a map of some columns and rows, and the panel's place beside it. In a large window
// the two are centred together.
func layOut(c *ui.Canvas, width, height int, folded bool) (room, side ui.Rect) {
	const border, leastWidth, roomyWindow, roomyHeight, gap = 1, 54, 100, 38, 2
	body, beside := ui.Rect{W: c.W, H: c.H - footerHeight}, border
	switch {
	case folded:
	case c.W >= roomyWindow:
		side.W, beside = widePanelWidth, border+gap
	default:
		side.W = panelWidth
	}
	both := body.Center(max(width, leastWidth)+2*beside+side.W, max(height+2*border, roomyHeight))
	side = ui.Rect{X: both.X + both.W - side.W, Y: both.Y, W: side.W, H: both.H}
	return ui.Rect{X: both.X, Y: both.Y, W: both.W - side.W, H: both.H}.Inset(beside, 0), side
}

var verdictColors = map[verdict.Status]ui.Color{
	verdict.Invalid: ui.Orange, verdict.Solvable: ui.Green, verdict.Unsolvable: ui.Red, verdict.Unknown: ui.Yellow,
}

func noticeLines(c *ui.Canvas, message string) int {
	const mostLines = 6
	return max(min(len(ui.Wrap(message, c.W)), mostLines), 1)
}

// drawFooter draws the status line, and under it the notice or else the cursor's line. A long notice pushes the
// status line up over the map, so that all of it can be read.
func drawFooter(c *ui.Canvas, f *Frame, folded bool) {
	lines, style := noticeLines(c, f.Notice.Text), ui.Ink(ui.White)
	if f.Notice.IsBad {
		style = ui.Strong(ui.Orange)
	}
	y := c.H - 2 - lines
	c.Fill(ui.Rect{Y: y, W: c.W, H: lines + 1}, ' ', ui.Style{})
	drawStatus(c, f, y, folded)
	if f.Notice.Text == "" {
		drawCursorLine(c, f, y+1, folded)
	} else {
		c.Paragraph(ui.Rect{Y: y + 1, W: c.W, H: lines}, f.Notice.Text, style)
	}
	if f.Preview == nil && !f.Busy && len(f.Verdict.Rating.Deaths()) > 0 {
		drawDeathLegend(c, c.H-2)
	}
}

// drawDeathLegend explains the map's × marks at the right end of a row, if the row has room left.
func drawDeathLegend(c *ui.Canvas, y int) {
	const legend = "× autopilot died here"
	x := c.W - ui.Width(legend)
	if !slices.ContainsFunc(c.Row(y)[x-1:], func(g ui.Glyph) bool { return g.Rune != ' ' }) {
		c.Text(x, y, legend, ui.Ink(ui.Grey))
	}
}

// drawStatus names the map and gives its verdict. If the panel is folded away, it also shows two of the panel's
// keys.
func drawStatus(c *ui.Canvas, f *Frame, y int, folded bool) {
	const longestName = 24
	name := ui.Clip(f.Name, longestName)
	if f.Unsaved {
		name += " [+]"
	}
	x, end, v := 0, c.W, f.Verdict
	if f.Preview != nil {
		name = "PREVIEW"
		if folded {
			name += fmt.Sprintf(" %d/%d", f.Preview.Roll, f.Preview.Rolls)
		}
		x = c.Text(x, y, " "+name+" ", ui.Block(ui.Cyan)) + 1
		x = c.Text(x, y, f.Preview.Command, ui.Strong(ui.White)) + 2
	} else {
		x = c.Text(x, y, " "+name+" ", ui.Block(ui.Silver)) + 1
	}
	if folded && f.Drawing {
		for _, hint := range []ui.Hint{{Key: "]", Does: "panel"}, {Key: "t", Does: modeLabels[f.Level.Mode]}} {
			end -= len(hint.Key+hint.Does) + 3
			c.Hint(end+2, y, hint, ui.Ink(ui.Grey))
		}
	}
	if !f.Busy {
		c.Text(x, y, ui.Clip(v.Summary(end-x), end-x), ui.Ink(verdictColors[v.Status]))
	}
}

// drawCursorLine says where the cursor is and on what, and gives a tip.
func drawCursorLine(c *ui.Canvas, f *Frame, y int, folded bool) {
	cursor, level, grey := f.Work.Cursor, f.Work.Level(), ui.Ink(ui.Grey)
	if f.Work.Selecting() {
		c.Text(0, y, fmt.Sprintf("%v  selected %s", cursor, Size(f.Work.Selected().Size())), grey)
		return
	}
	what, tip := level.Tile(cursor).String(), ""
	i, onGhost := draft.GhostAt(level, cursor)
	if onGhost {
		what = string(ghosts.KindOf(level, i).Name)
	}
	x := c.Text(0, y, fmt.Sprintf("%v  %-12s  ", cursor, what), grey)
	if folded {
		x = c.Text(x, y, fmt.Sprintf("brush: %s  ", f.Work.Brush), ui.Style{})
	}
	switch v := f.Verdict; {
	case !f.Drawing:
	case onGhost:
		tip = "Enter picks its AI and draws its route"
	case draft.LooksLikePuzzle(level):
		x = c.Text(x, y, "A puzzle, in real time? ", ui.Ink(ui.Yellow))
		c.Hint(x, y, ui.Hint{Key: "t", Does: "makes it turn-based"}, ui.Ink(ui.Yellow))
	case len(v.Problems) > 0:
		tip = "n goes to the next problem"
	case len(v.Warnings) > 0:
		tip = "warning: " + v.Warnings[0].Message
	default:
		tip = v.Rating.Tip(cursor)
	}
	c.Text(x, y, ui.Clip(tip, c.W-x), grey)
}
