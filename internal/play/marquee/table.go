// Package marquee draws what shows a game off: top fives, figures, large letters and the finale.
package marquee

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// Rainbow is the colours that figures take in turn.
var Rainbow = [...]ui.Color{ui.Red, ui.Orange, ui.Yellow, ui.Green, ui.Cyan, ui.Pink}

// column is a part of a table to the right of the names.
type column struct {
	title string
	cell  func(scores.Run) string
}

// columnsOf leaves the date out of a narrow table, where the seed says more. Half a table has only scores.
func columnsOf(table scores.Table, width int) []column {
	const roomForMore, roomForAll = 40, 60
	g, all := variant.OfCategory(table.Of), []column{{"Score", func(r scores.Run) string { return fmt.Sprint(r.Score) }}}
	if width < roomForMore {
		return all
	} else if !g.Timed {
		all = append(all, column{"Level", func(r scores.Run) string { return fmt.Sprint(r.ShownLevel()) }})
	}
	date := column{"Date", func(r scores.Run) string { return r.Date.Local().Format(time.DateOnly) }}
	if g.Generated() { // A seed can be a date too.
		date.title = "Played"
	}
	if !g.Generated() || table.OfSeed {
		return append(all, date)
	}
	all = append(all, column{text.Capital(g.SeedName()), func(r scores.Run) string { return strings.TrimPrefix(g.ShowSeed(r.Seed), "seed ") }})
	if width >= roomForAll {
		date.title = "Played"
		all = append(all, date)
	}
	return all
}

// DrawTable draws a heading and the five places, or more if the area has room, with one game's row picked out. Of a longer
// table it draws the page with that row. The names get whatever width the other columns leave. It returns where each run is.
func DrawTable(c *ui.Canvas, area ui.Rect, table scores.Table, runs []scores.Run, current string) []ui.Rect {
	return drawRuns(c, area, "Player", table, runs, current)
}

// DrawBeside is DrawTable with the runs of friends, if there are any, to the right of the player's own.
func DrawBeside(c *ui.Canvas, area ui.Rect, table scores.Table, own, friends []scores.Run, current string) []ui.Rect {
	const gap = 5
	if len(friends) == 0 {
		return DrawTable(c, area, table, own, current)
	}
	left, right := area, area
	left.W = (area.W - gap) / 2
	right.X, right.W = area.X+area.W-left.W, left.W
	c.Fill(ui.Rect{X: left.X + left.W + gap/2, Y: area.Y, W: 1, H: scores.Places + 1}, '│', ui.Ink(ui.Blue))
	return append(DrawTable(c, left, table, own, current), drawRuns(c, right, text.Count(len(friends), "friend"), table, friends, current)...)
}

func drawRuns(c *ui.Canvas, area ui.Rect, heading string, table scores.Table, runs []scores.Run, current string) []ui.Rect {
	const gap = 2
	rows, places := max(area.H-1, scores.Places), make([]ui.Rect, len(runs))
	first := max(slices.IndexFunc(runs, func(r scores.Run) bool { return r.ID == current }), 0) / rows * rows
	page, right, nameColumn := runs[first:min(first+rows, len(runs))], area.X+area.W, len(fmt.Sprint(len(runs)))+gap
	style := func(row int) ui.Style { return ui.Strong(Rainbow[(first+row+2)%len(Rainbow)]) }
	for _, column := range slices.Backward(columnsOf(table, area.W)) {
		width := len(column.title)
		c.Text(right-width, area.Y, column.title, ui.Ink(ui.Grey))
		for row, run := range page {
			cell := column.cell(run)
			c.Text(right-len(cell), area.Y+1+row, cell, style(row))
			width = max(width, len(cell))
		}
		right -= width + gap
	}
	c.Text(area.X+nameColumn, area.Y, heading, ui.Ink(ui.Grey))
	for row, run := range page {
		place := ui.Rect{X: area.X - 1, Y: area.Y + 1 + row, W: area.W + 2, H: 1}
		name := run.Name
		if len(run.SameKeys) > 0 {
			name += " (same keys as " + text.List(run.SameKeys) + ")"
		}
		c.Text(area.X, place.Y, fmt.Sprintf("%*d  %s", nameColumn-gap, first+row+1, ui.Clip(name, right-area.X-nameColumn)), style(row))
		places[first+row] = place
		if run.ID == current {
			c.Highlight(place)
		}
	}
	for row := len(runs); row < scores.Places; row++ {
		c.Text(area.X, area.Y+1+row, fmt.Sprintf("%d  ···", row+1), ui.Ink(ui.Grey))
	}
	return places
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
