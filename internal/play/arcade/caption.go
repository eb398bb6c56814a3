package arcade

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// arcadeCaption returns the rows above the key bar that a maze's caption needs,
// and how many are kept for it: none if the maze needs them, when it shows only while nothing moves.
func arcadeCaption(c *ui.Canvas, level *levels.Level) (area ui.Rect, kept int) {
	area = ui.Rect{X: c.Page().X + 1, W: c.Page().W - 2}
	if level.Caption != "" {
		area.H = min(len(ui.Wrap(level.Caption, area.W)), 2)
	}
	area.Y = c.H - 1 - area.H
	if level.Size().Height > area.Y {
		return area, 0
	}
	return area, area.H
}
