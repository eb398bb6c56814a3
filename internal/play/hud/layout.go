// Package hud is what stands around a board in every game: the panel, banners, and the keys that all have.
package hud

import (
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	panelWidth, panelHeight = 21, 19
	panelGap                = 2
	// BannerWidth is kept free even around a tiny board, so that no banner covers the panel.
	BannerWidth = 54
)

// LayOut places a board and its panel side by side above some rows kept free, and returns the panel.
func LayOut(c *ui.Canvas, display *render.Display, level *levels.Level, view ui.View, rowsKept int) ui.Rect {
	room := ui.Rect{X: 1, W: c.W - 2 - panelGap - panelWidth, H: c.H - 1 - rowsKept}
	display.Layout(c, room, level, view)
	slot := max(display.Area.W, BannerWidth)
	left := (c.W - slot - panelGap - panelWidth) / 2
	display.Area.X = left + (slot-display.Area.W)/2
	return ui.Rect{X: left + slot + panelGap, Y: (c.H - 1 - panelHeight) / 2, W: panelWidth, H: panelHeight}
}

// Banner shows a few lines in a box in the middle of an area.
func Banner(c *ui.Canvas, area ui.Rect, color ui.Color, title string, lines ...string) {
	width := ui.Width(title)
	for _, line := range lines {
		width = max(width, ui.Width(line))
	}
	width, height := min(width+6, c.W), len(lines)+3
	x := min(max(area.X+(area.W-width)/2, 0), c.W-width)
	inside := c.Box(ui.Rect{X: x, Y: max(area.Y+(area.H-height)/2, 0), W: width, H: height}, "", color)
	c.Centered(inside, inside.Y, title, ui.Strong(color))
	for i, line := range lines {
		c.Centered(inside, inside.Y+1+i, line, ui.Style{})
	}
}
