package blitzview

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/record/race"
	"pacmaze/internal/ui"
)

// PointsRows is the height of DrawPoints.
const PointsRows = 3

// DrawPoints shows where the points came from, and beside that how the heat and the chain went.
func DrawPoints(c *ui.Canvas, area ui.Rect, t game.Tally) {
	const asideWidth = len("times caught 99")
	total, aside := t.PelletPoints+t.FruitPoints+t.GhostPoints, area.X+area.W-asideWidth
	for i, row := range [PointsRows]struct {
		name          string
		count, points int
		color         ui.Color
		aside, figure string
	}{
		{"pellets", t.Pellets, t.PelletPoints, ui.Peach, "top heat", fmt.Sprint("×", game.GearOf(t.MostHeat))},
		{"fruit", len(t.Fruit), t.FruitPoints, ui.Orange, "times caught", fmt.Sprint(t.Catches)},
		{"ghosts", t.Ghosts, t.GhostPoints, ui.Cyan, "best chain", fmt.Sprint(t.LongestChain)},
	} {
		y := area.Y + i
		x := c.Text(area.X, y, fmt.Sprintf("%4d %-7s %6d ", row.count, row.name, row.points), ui.Strong(row.color))
		c.Meter(ui.Rect{X: x, Y: y, W: aside - 2 - x, H: 1}, row.points, total, row.color)
		c.Text(aside, y, row.aside, ui.Ink(ui.Grey))
		c.Text(area.X+area.W-ui.Width(row.figure), y, row.figure, ui.Strong(ui.White))
	}
}

// Chart fills the rest of a panel with the player's score over time, as columns, and the rival's, if there is one, as dots.
func Chart(w *hud.Panel, player, rival *race.Rival) {
	const rows, minutes = 11, int(game.BlitzTime / time.Minute)
	c, top, eighths := w.Canvas, max(player.Final(), 1), []rune(" ▁▂▃▄▅▆▇█")
	if c.ASCII || c.FewGlyphs {
		eighths = []rune("    #####")
	}
	x := c.Text(w.Room.X, w.Room.Y, string(eighths[8])+" you  ", ui.Ink(ui.Gold))
	if rival != nil {
		top = max(top, rival.Final())
		c.Text(x, w.Room.Y, ui.Clip("• "+rival.Name, w.Room.X+w.Room.W-x), ui.Strong(ui.Cyan))
	}
	width, floor := w.Room.W/minutes*minutes, w.Room.Y+rows
	for column := range width {
		x, moment := w.Room.X+column, game.BlitzTime*time.Duration(column+1)/time.Duration(width)
		height := 8 * rows * player.At(moment) / top
		for y := 0; 8*y < height; y++ {
			if glyph := eighths[min(height-8*y, 8)]; glyph == '█' {
				c.Set(x, floor-y, ' ', ui.Block(ui.Gold)) // The glyph would leave seams.
			} else {
				c.Set(x, floor-y, glyph, ui.Ink(ui.Gold))
			}
		}
		if rival != nil {
			y, style := min(rows*rival.At(moment)/top, rows-1), ui.Strong(ui.Cyan)
			if height >= 8*y+4 { // The dot lies on the column.
				style = ui.Block(ui.Gold)
			}
			c.Set(x, floor-y, '•', style)
		}
	}
	w.Room.Y = floor + 1
	for minute := 1; minute <= minutes; minute++ {
		c.Text(w.Room.X+width*minute/minutes-2, w.Room.Y, fmt.Sprint(minute, "'"), ui.Ink(ui.Grey))
	}
	w.Skip()
}
