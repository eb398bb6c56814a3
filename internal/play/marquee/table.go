// Package marquee draws the score displays and decorations that several screens share: score tables ([Table]), medals,
// rows of figures, large letters and the finale of the normal game.
package marquee

import (
	"cmp"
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

// Table is a score table, with all that it takes to draw it.
type Table struct {
	scores.Table
	Medals         variant.Medals
	Runs           []scores.Run
	Friends        []scores.Run // If there are any, they take the right half.
	FriendsHeading string       // If it is empty, the heading counts the friends.
	Selected       string       // The ID of the run that is highlighted, if any.
}

// column is a part of a table to the right of the names.
type column struct {
	title string
	cell  func(scores.Run) string
}

// columnsAfterScore returns the columns that fit. A narrow table keeps the seed rather than the date.
func (t Table) columnsAfterScore(width int) (all []column) {
	const roomForSome, roomForAll = 40, 60
	if width < roomForSome {
		return nil
	}
	v := variant.OfCategory(t.Of)
	if !v.Timed {
		all = append(all, column{"Level", func(r scores.Run) string { return fmt.Sprint(r.ShownLevel()) }})
	}
	date := column{"Date", func(r scores.Run) string { return r.Date.Local().Format(time.DateOnly) }}
	if v.Generated() { // A seed can be a date too.
		date.title = "Played"
	}
	if !v.Generated() || t.OfSeed {
		return append(all, date)
	}
	seed := func(r scores.Run) string { return strings.TrimPrefix(v.ShowSeed(r.Seed), v.SeedName()+" ") }
	if all = append(all, column{text.Capital(v.SeedName()), seed}); width >= roomForAll {
		all = append(all, date)
	}
	return all
}

// Draw draws a heading and five rows, or more if the area is higher. Of a longer table it draws the page that has the
// selected run. It returns the rectangle of each run and then of each friend's, which is empty if it is not shown.
func (t Table) Draw(c *ui.Canvas, area ui.Rect) []ui.Rect {
	const gap = 5
	if len(t.Friends) == 0 {
		return t.drawRuns(c, area, "Player", t.Runs)
	}
	left, right := area, area
	left.W = (area.W - gap) / 2
	right.X, right.W = area.X+area.W-left.W, left.W
	c.Fill(ui.Rect{X: left.X + left.W + gap/2, Y: area.Y, W: 1, H: max(area.H, scores.Places+1)}, '│', ui.Ink(ui.Blue))
	own := t.drawRuns(c, left, "Player", t.Runs)
	heading := cmp.Or(t.FriendsHeading, text.Count(len(t.Friends), "friend"))
	return append(own, t.drawRuns(c, right, heading, t.Friends)...)
}

// drawRuns draws the columns from right to left, and gives the names the width that is left.
func (t Table) drawRuns(c *ui.Canvas, area ui.Rect, heading string, runs []scores.Run) []ui.Rect {
	const gap = 2
	rows := max(area.H-1, scores.Places)
	first := max(slices.IndexFunc(runs, func(r scores.Run) bool { return r.ID == t.Selected }), 0) / rows * rows
	page := runs[first:min(first+rows, len(runs))]
	style := func(row int) ui.Style { return ui.Strong(Rainbow[(first+row+2)%len(Rainbow)]) }
	right := area.X + area.W
	drawColumn := func(column column) {
		width := len(column.title)
		c.Text(right-width, area.Y, column.title, ui.Ink(ui.Grey))
		for row, run := range page {
			cell := column.cell(run)
			c.Text(right-len(cell), area.Y+1+row, cell, style(row))
			width = max(width, len(cell))
		}
		right -= width + gap
	}
	for _, column := range slices.Backward(t.columnsAfterScore(area.W)) {
		drawColumn(column)
	}
	medalX := right - MedalWidth
	right = medalX - 1
	drawColumn(column{"Score", func(r scores.Run) string { return fmt.Sprint(r.Score) }})

	digits := len(fmt.Sprint(len(runs)))
	nameX := area.X + digits + gap
	c.Text(nameX, area.Y, heading, ui.Ink(ui.Grey))
	places := make([]ui.Rect, len(runs))
	for row, run := range page {
		y := area.Y + 1 + row
		c.Text(area.X, y, fmt.Sprintf("%*d", digits, first+row+1), style(row))
		drawName(c, ui.Rect{X: nameX, Y: y, W: right - nameX}, run, style(row))
		places[first+row] = ui.Rect{X: area.X - 1, Y: y, W: area.W + 2, H: 1}
		if run.ID == t.Selected {
			c.Highlight(places[first+row])
		}
		DrawMedal(c, medalX, y, t.Medals.For(run.Score))
	}
	for row := len(runs); row < scores.Places; row++ {
		c.Text(area.X, area.Y+1+row, fmt.Sprintf("%d  ···", row+1), ui.Ink(ui.Grey))
	}
	return places
}

// drawName draws a run's name. If the very same game was also sent to the club under other names, a note such as "(same
// keys as ANN)" follows it, shortened to fit.
func drawName(c *ui.Canvas, room ui.Rect, run scores.Run, style ui.Style) {
	note := ""
	if len(run.SameKeys) > 0 {
		for _, note = range []string{" (same keys as " + text.List(run.SameKeys) + ")", " (same keys)", " *"} {
			if ui.Width(run.Name+note) <= room.W {
				break
			}
		}
	}
	x := c.Text(room.X, room.Y, ui.Clip(run.Name, room.W-ui.Width(note)), style)
	c.Text(x, room.Y, note, ui.Ink(ui.Grey))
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
