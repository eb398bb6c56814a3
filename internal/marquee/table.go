// Package marquee draws what shows a game off: top fives, figures, large letters and the finale.
package marquee

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/source"
	"pacmaze/internal/standings"
	"pacmaze/internal/ui"
)

// Rainbow is the colours that figures take in turn.
var Rainbow = [...]ui.Color{ui.Red, ui.Orange, ui.Yellow, ui.Green, ui.Cyan, ui.Pink}

// column is a part of a table to the right of the names.
type column struct {
	title string
	cell  func(standings.Run) string
}

// columnsOf leaves the date out of a narrow table, where the seed says more.
func columnsOf(table standings.Table, width int) []column {
	const roomForAll = 60
	g, all := source.GameOf(table.Of), []column{{"Score", func(r standings.Run) string { return fmt.Sprint(r.Score) }}}
	if !g.Timed {
		all = append(all, column{"Level", func(r standings.Run) string { return fmt.Sprint(r.ShownLevel()) }})
	}
	date := column{"Date", func(r standings.Run) string { return r.Date.Local().Format(time.DateOnly) }}
	if !g.Generated() || table.OfSeed {
		return append(all, date)
	}
	all = append(all, column{strings.ToUpper(g.SeedName()[:1]) + g.SeedName()[1:], func(r standings.Run) string { return strings.TrimPrefix(g.ShowSeed(r.Seed), "seed ") }})
	if date.title = "Played"; width >= roomForAll {
		all = append(all, date)
	}
	return all
}

// DrawTable draws a heading and a row for each run, or for each of the five places, with one
// game's row picked out. The names get whatever width the other columns leave.
func DrawTable(c *ui.Canvas, area ui.Rect, table standings.Table, runs []standings.Run, current string) {
	const nameColumn, gap = 3, 2
	style := func(place int) ui.Style { return ui.Strong(Rainbow[(place+2)%len(Rainbow)]) }
	right := area.X + area.W
	for _, column := range slices.Backward(columnsOf(table, area.W)) {
		width := len(column.title)
		c.Text(right-width, area.Y, column.title, ui.Ink(ui.Grey))
		for place, run := range runs {
			cell := column.cell(run)
			c.Text(right-len(cell), area.Y+1+place, cell, style(place))
			width = max(width, len(cell))
		}
		right -= width + gap
	}
	c.Text(area.X+nameColumn, area.Y, "Player", ui.Ink(ui.Grey))
	for place := range max(len(runs), standings.Places) {
		y := area.Y + 1 + place
		if place >= len(runs) {
			c.Text(area.X, y, fmt.Sprintf("%d  ···", place+1), ui.Ink(ui.Grey))
			continue
		}
		c.Text(area.X, y, fmt.Sprintf("%-*d%s", nameColumn, place+1, ui.Clip(runs[place].Name, right-area.X-nameColumn)), style(place))
		if runs[place].Game == current {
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
