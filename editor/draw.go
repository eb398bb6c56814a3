package editor

import (
	"fmt"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/verdict"
	"pacmaze/ghosts"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	footHeight   = 3 // The status line, the notice and the key bar.
	scrollMargin = 2
)

// Draw implements ui.Screen.
func (s *screen) Draw(c *ui.Canvas) {
	level := s.level()
	if p, ok := s.mode.(previewer); ok {
		level = p.preview()
	}
	side := s.layOut(c, level.Size())
	s.buttons = s.buttons[:0]
	mapPainter{s, c, level}.paint()
	s.drawPanel(c, side, level)
	s.drawFoot(c)
	if o, ok := s.mode.(overlay); ok {
		o.draw(c)
	}
}

// layOut fits the view, and returns the panel's place. The two stay side by
// side, in the middle of a large window.
func (s *screen) layOut(c *ui.Canvas, size levels.Size) ui.Rect {
	const border, roomyWindow, roomyPanel, roomyHeight, gap = 1, 100, 34, 38, 2
	body, side := ui.Rect{W: c.W, H: c.H - footHeight}, ui.Rect{W: panelWidth}
	beside := border
	if c.W >= roomyWindow {
		side.W, beside = roomyPanel, border+gap
	}
	both := body.Center(2*max(size.Width, newMapSize.Width+2)+2*beside+side.W, max(size.Height+2*border, roomyHeight))
	side.X, side.Y, side.H = both.X+both.W-side.W, both.Y, both.H
	room := ui.Rect{X: both.X, Y: both.Y, W: both.W - side.W, H: both.H}.Inset(beside, 0)
	s.view.Fit(room, size)
	if s.following || room != s.room {
		s.view.Follow(s.cursor, scrollMargin)
	}
	s.room, s.following = room, false
	return side
}

var verdictColors = map[verdict.Status]ui.Color{
	verdict.Flawed: ui.Orange, verdict.Solvable: ui.Green, verdict.Unsolvable: ui.Red, verdict.Unknown: ui.Yellow,
}

// drawFoot lets a long notice push the status line up, so that it is read whole.
func (s *screen) drawFoot(c *ui.Canvas) {
	const mostLines, longestName = 6, 24
	message, style := s.notice.text, ui.Ink(ui.White)
	if message == "" {
		message, style = ui.Clip(s.describeCursor(), c.W), ui.Ink(ui.Grey)
	} else if s.notice.isBad {
		style = ui.Strong(ui.Orange)
	}
	lines := min(len(ui.Wrap(message, c.W)), mostLines)
	y := c.H - 2 - lines
	c.Fill(ui.Rect{Y: y, W: c.W, H: lines + 1}, ' ', ui.Style{})
	c.Paragraph(ui.Rect{Y: y + 1, W: c.W, H: lines}, message, style)

	name := ui.Clip(s.file.Name(), longestName)
	if s.unsaved() {
		name += " [+]"
	}
	x := c.Text(0, y, " "+name+" ", ui.Block(ui.Silver)) + 1
	if _, busy := s.mode.(*filling); !busy {
		v := s.judge.Verdict
		c.Text(x, y, ui.Clip(v.String(), c.W-x), ui.Ink(verdictColors[v.Status]))
	}
	s.drawKeyBar(c)
}

// describeCursor says where the cursor is and on what, and gives a tip.
func (s *screen) describeCursor() string {
	if s.selection != nil {
		return fmt.Sprintf("%v  selected %s", s.cursor, describeSize(s.selected().Size()))
	}
	level := s.level()
	what, tip := level.Tile(s.cursor).String(), ""
	i, onGhost := draft.GhostAt(level, s.cursor)
	if onGhost {
		what = string(ghosts.KindOf(level, i).Name)
	}
	_, resting := s.mode.(drawing)
	switch v := s.judge.Verdict; {
	case !resting:
	case onGhost:
		tip = "Enter picks its AI and draws its route"
	case len(v.Problems) > 0:
		tip = "n goes to the next problem"
	case len(v.Warnings) > 0:
		tip = "warning: " + v.Warnings[0].Message
	}
	return fmt.Sprintf("%v  %-12s  %s", s.cursor, what, tip)
}
