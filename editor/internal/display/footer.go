package display

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/verdict"
	"pacmaze/ghosts"
	"pacmaze/internal/ui"
)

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
