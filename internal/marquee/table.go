// Package marquee draws what shows a game off: top fives, figures, large letters and the finale.
package marquee

import (
	"fmt"
	"time"

	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// Rainbow is the colours that figures take in turn.
var Rainbow = [...]ui.Color{ui.Red, ui.Orange, ui.Yellow, ui.Green, ui.Cyan, ui.Pink}

// DrawTable draws a top five in six rows, with one game's line picked out.
// The names get whatever width the other columns leave.
func DrawTable(c *ui.Canvas, area ui.Rect, entries []scores.Entry, current string) {
	const figures = "%8v  %5v  %-10s"
	right := area.X + area.W - len(fmt.Sprintf(figures, "", "", ""))
	c.Text(area.X+3, area.Y, "Player", ui.Ink(ui.Grey))
	c.Text(right, area.Y, fmt.Sprintf(figures, "Score", "Level", "Date"), ui.Ink(ui.Grey))
	for place := range 5 {
		y, style := area.Y+1+place, ui.Strong(Rainbow[(place+2)%len(Rainbow)])
		if place >= len(entries) {
			c.Text(area.X, y, fmt.Sprintf("%d  ···", place+1), ui.Ink(ui.Grey))
			continue
		}
		entry := entries[place]
		c.Text(area.X, y, fmt.Sprintf("%d  %s", place+1, ui.Clip(entry.Name, right-area.X-3)), style)
		c.Text(right, y, fmt.Sprintf(figures, entry.Score, entry.Level, entry.Date.Local().Format(time.DateOnly)), style)
		if entry.Game == current {
			c.Restyle(ui.Rect{X: area.X - 1, Y: y, W: area.W + 2, H: 1}, ui.Block(ui.Yellow))
		}
	}
}

// Figure is a number with its name.
type Figure struct{ Name, Value string }

// Count returns the figure of a whole number.
func Count(name string, n int) Figure { return Figure{name, fmt.Sprint(n)} }

// DrawFigures draws figures side by side, in two rows.
func DrawFigures(c *ui.Canvas, area ui.Rect, figures ...Figure) {
	for i, figure := range figures {
		column := ui.Rect{X: area.X + i*area.W/len(figures), W: area.W / len(figures)}
		c.Centered(column, area.Y, figure.Value, ui.Strong(Rainbow[(i+1)%len(Rainbow)]))
		c.Centered(column, area.Y+1, figure.Name, ui.Ink(ui.Grey))
	}
}
