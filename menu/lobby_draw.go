package menu

import (
	"strings"

	"pacmaze/internal/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

func (l *lobby) Draw(c *ui.Canvas) {
	page, top := c.Page(), l.player.Top(l.table)
	title, below := ui.Rect{X: page.X, Y: page.Y + 1, W: page.W}, ui.Rect{X: page.X, Y: page.Y + 17, W: page.W}
	marquee.DrawTable(c, c.Box(ui.Rect{X: page.X + 8, Y: page.Y + 8, W: page.W - 16, H: 8}, "", ui.Blue).Inset(1, 0), top, "")
	tagline, colors, figures := l.game.Tagline, marquee.Rainbow[:], l.drawFigures
	if period := l.game.Period; period != nil {
		tagline, colors = period.Greet(l.player.App.Now())+": "+tagline, []ui.Color{ui.Yellow}
	}
	if l.game.Streak != "" {
		figures = l.drawStreak
	}
	marquee.DrawTitle(c, title, strings.ToUpper(l.game.Title), colors...)
	result := figures(c, below)
	c.Centered(page, page.Y+7, tagline, ui.Strong(ui.White))
	if l.trouble() != "" && l.seed == nil {
		c.CenteredParagraph(ui.Rect{X: page.X, Y: below.Y + 3, W: page.W, H: 2}, l.trouble(), ui.Ink(ui.Orange))
	} else {
		c.Centered(page, below.Y+4, result, ui.Ink(ui.Cyan))
	}
	if l.seed != nil {
		l.drawPrompt(c)
		return
	}
	hints := []ui.Hint{hint("Enter", "play"), hint("s", "a friend's run")}
	if len(top) > 0 {
		hints = append(hints, hint("1-5", "watch that game"))
	}
	l.places = c.KeyBar(append(hints, hint("Esc", "back"), hint("?", "help"))...)
}

func (l *lobby) drawPrompt(c *ui.Canvas) {
	example := "Its seed, as in 4711, or their result line:"
	if period := l.game.Period; period != nil && period.Only {
		example = "Its " + period.Name + ", as in " + period.Spell(l.player.App.Now()) + ", or their result line:"
	}
	dialog := c.Box(c.Page().Center(64, 8), "A FRIEND'S RUN", ui.Yellow).Inset(1, 1)
	c.Text(dialog.X, dialog.Y, example, ui.Ink(ui.Grey))
	l.seed.Draw(c, ui.Rect{X: dialog.X, Y: dialog.Y + 2, W: dialog.W, H: 1}, ui.Strong(ui.White))
	c.Text(dialog.X, dialog.Y+3, l.problem, ui.Ink(ui.Orange))
	c.KeyBar(hint("Enter", "play"), hint("Esc", "cancel"))
}

// drawFigures sums up the endless runs, and returns the best one's result.
func (l *lobby) drawFigures(c *ui.Canvas, area ui.Rect) (result string) {
	var runs, mazes, seconds int
	for _, run := range l.player.Runs() {
		if run.Table == l.table {
			runs, mazes, seconds = runs+1, max(mazes, run.Mazes), max(seconds, run.Seconds)
		}
	}
	top := l.player.Top(l.table)
	if len(top) == 0 {
		c.Centered(area, area.Y, "No run yet. The first place is yours for the taking.", ui.Ink(ui.Grey))
		return ""
	}
	marquee.DrawFigures(c, area.Inset(16, 0), marquee.Count("RUNS", runs),
		marquee.Count("MOST MAZES", mazes), marquee.Figure{Name: "LONGEST", Value: text.Clock(seconds)})
	return l.player.Result(l.player.Runs()[top[0].Game])
}

// drawStreak shows the last two weeks, and returns today's best result.
func (l *lobby) drawStreak(c *ui.Canvas, area ui.Rect) (result string) {
	const days, step = 14, 3
	today := l.player.App.Now()
	left := area.X + (area.W-(days-1)*step)/2
	for i := range days {
		day := today.AddDate(0, 0, i+1-days)
		letter, dot, color := ui.Ink(ui.Grey), '·', ui.Grey
		if l.player.Has(profile.Series(l.game.Streak).Day(day)) {
			dot, color = '●', ui.Yellow
		}
		if i == days-1 {
			letter = ui.Strong(ui.White)
		}
		c.Text(left+i*step, area.Y-1, day.Weekday().String()[:1], letter)
		c.Set(left+i*step, area.Y, dot, ui.Strong(color))
	}
	c.Centered(area, area.Y+2, streakLine(l.player.Streak(profile.Series(l.game.Streak), today)), ui.Style{})
	if best, played := l.player.BestRun(l.table, source.DateSeed(today)); played {
		return l.player.Result(best)
	}
	return ""
}

func streakLine(streak profile.Streak) string {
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
