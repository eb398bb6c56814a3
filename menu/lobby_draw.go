package menu

import (
	"fmt"
	"strings"

	"pacmaze/internal/play/marquee"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

func (l *lobby) Draw(c *ui.Canvas) {
	const height = 22
	page, table := c.Page(), l.table()
	page.Y += page.H - height // A row to spare goes above the title.
	rows := func(y, height int) ui.Rect { return ui.Rect{X: page.X, Y: page.Y + y, W: page.W, H: height} }
	top, tagline, colors := l.player.Scores.Top(table), l.game.Tagline, marquee.Rainbow[:]
	if !l.dialog.IsOpen() { // An edge of the table would show beneath it.
		marquee.DrawBeside(c, c.Box(rows(7, 8).Inset(5, 0), "", ui.Blue).Inset(1, 0), table, top, l.player.Scores.Friends(table), "")
	}
	if first, isPeriod := l.game.PeriodOf(table.Seed); isPeriod {
		tagline, colors = l.game.Period.Greet(first)+": "+tagline, []ui.Color{ui.Yellow}
		l.drawCalendar(c, rows(15, 4).Inset(5, 0))
	} else {
		l.drawFigures(c, rows(16, 2))
	}
	marquee.DrawTitle(c, rows(0, 5), strings.ToUpper(l.game.Title), colors...)
	c.Centered(page, page.Y+6, tagline, ui.Strong(ui.White))
	if l.player.Notice != "" {
		c.CenteredParagraph(rows(20, 2), l.player.Notice, ui.Ink(ui.Orange))
	} else if len(top) > 0 {
		c.Centered(page, page.Y+21, l.player.Scores.Line(top[0]), ui.Ink(ui.Cyan))
	}
	if l.game.Streak != "" && l.player.Notice == "" {
		c.Centered(page, page.Y+20, streakLine(l.player.Scores.Streak(l.game.Streak, l.app.Now())), ui.Style{})
	}
	l.keys().Draw(c)
	l.dialog.Draw(c)
}

// drawFigures sums up the runs of a game that has no calendar.
func (l *lobby) drawFigures(c *ui.Canvas, area ui.Rect) {
	t := l.player.Scores.Totals(l.game.Category())
	if t.Games == 0 {
		c.Centered(area, area.Y, "No run yet. The first place is yours for the taking.", ui.Ink(ui.Grey))
		return
	}
	marquee.DrawFigures(c, area.Inset(16, 0), marquee.Count("RUNS", t.Games),
		marquee.Count("MOST MAZES", t.MostMazes), marquee.Figure{Name: "LONGEST", Value: text.Clock(t.Longest)})
}

// drawCalendar shows the best of each recent period, in two rows. A day of a streak has a dot.
func (l *lobby) drawCalendar(c *ui.Canvas, area ui.Rect) {
	const across = periodsShown / 2
	seeds, selected := l.periods()
	l.calendar.Selected = selected
	l.calendar.Window(periodsShown, periodsShown)
	for i, seed := range seeds {
		cell := ui.Rect{X: area.X + i%across*(area.W/across), Y: area.Y + i/across*2, W: area.W / across, H: 2}
		first, _ := l.game.PeriodOf(seed)
		label, best, style := l.game.Period.Label(first), "·", ui.Ink(ui.Grey)
		if high := l.player.Scores.High(scores.OnMazes(l.game.Category(), seed)); high > 0 {
			best, style = fmt.Sprint(high), ui.Strong(ui.Yellow)
		}
		if l.player.Scores.Has(l.game.Streak.Day(first)) {
			label += " ●"
		}
		c.Centered(cell, cell.Y, label, ui.Ink(ui.Grey))
		c.Centered(cell, cell.Y+1, best, style)
		l.calendar.Row(c, i, cell, "", "")
	}
}

func streakLine(streak scores.Streak) string {
	line := "A streak of " + text.Count(streak.Days, "day") + "."
	if streak.Days == 0 {
		line = "Play today to start a streak."
	} else if !streak.Today {
		line += " Play today to keep it."
	}
	if streak.Longest > streak.Days {
		line += " Your longest was " + text.Count(streak.Longest, "day") + "."
	}
	return line
}
