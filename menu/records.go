package menu

import (
	"fmt"

	"pacmaze/internal/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// records is the screen of every top five that the player has scored in, and of their totals.
type records struct {
	topFive
	loaded bool
	tables []profile.Table
	totals profile.Totals
	list   ui.List
}

func newRecords(player *profile.Profile) *records {
	r := &records{topFive: topFive{player: player}}
	player.Tables(func(tables []profile.Table) { r.loaded, r.tables, r.totals = true, tables, player.Totals() })
	return r
}

func (r *records) Handle(event ui.Event) {
	chosen := r.list.Handle(event, len(r.tables))
	if len(r.tables) > 0 {
		r.table = r.tables[r.list.Selected].Table
	}
	switch {
	case chosen && event == ui.Enter:
		r.watch(ui.Key('1'), r)
	case r.watch(event, r):
	case leaves(event):
		r.player.App.Pop()
	case event == ui.Key('?'):
		r.player.App.Help(ui.Section{Title: "Records", Hints: []ui.Hint{
			hint("↑↓", "Choose among the games, levels and packs that you have scored in."),
			hint("1-5", "Watch that game. Enter watches the best."),
			hint("", "The totals are of the arcade games that you have finished without the cheat, and of the puzzles that you have solved."),
		}})
	}
}

func (r *records) Draw(c *ui.Canvas) {
	const listWidth, height = 22, 12
	page := c.Page()
	list := c.Box(ui.Rect{X: page.X, Y: page.Y, W: listWidth, H: height}, "RECORDS", ui.Blue)
	first, last := r.list.Window(len(r.tables), list.H)
	for i := first; i < last; i++ {
		r.list.Row(c, i, ui.Rect{X: list.X - 1, Y: list.Y + i - first, W: list.W + 2, H: 1}, "", r.tables[i].Title)
	}
	if len(r.tables) > list.H {
		c.Centered(list, list.Y+list.H, fmt.Sprintf(" %d of %d ", r.list.Selected+1, len(r.tables)), ui.Ink(ui.Grey))
	}
	r.drawTable(c, ui.Rect{X: page.X + listWidth, Y: page.Y, W: page.W - listWidth, H: height})
	r.drawTotals(c, c.Box(ui.Rect{X: page.X, Y: page.Y + height, W: page.W, H: 9}, "IN ALL", ui.Blue))
	c.CenteredParagraph(ui.Rect{X: page.X, Y: page.Y + height + 9, W: page.W, H: page.H - height - 9}, r.trouble(), ui.Ink(ui.Orange))
	c.KeyBar(hint("↑↓", "choose a table"), hint("1-5", "watch that game"), hint("Esc", "back"), hint("?", "help"))
}

func (r *records) drawTable(c *ui.Canvas, area ui.Rect) {
	if len(r.tables) == 0 {
		if box := c.Box(area, "", ui.Blue); r.loaded {
			c.CenteredParagraph(box.Center(40, 2), "No scores yet. Finish an arcade game, and its table will be here.", ui.Ink(ui.Grey))
		}
		return
	}
	table := r.tables[r.list.Selected]
	box, top := c.Box(area, table.Title, ui.Yellow), r.player.Top(table.Table)
	marquee.DrawTable(c, box.Inset(0, 1), top, "")
	games := 0
	for _, run := range r.player.Runs() {
		if run.Table == table.Table {
			games++
		}
	}
	c.Centered(box, box.Y+8, text.Count(games, "game")+" played", ui.Ink(ui.Grey))
}

func (r *records) drawTotals(c *ui.Canvas, box ui.Rect) {
	count := marquee.Count
	t, streak := r.totals, r.player.Streak(profile.Series(source.DailyKind.Game().Streak), r.player.App.Now())
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 1, W: box.W}, count("GAMES", t.Games), count("WON", t.Wins), count("POINTS", t.Score),
		marquee.Figure{Name: "TIME", Value: text.Clock(t.Seconds)}, count("BEST STREAK", streak.Longest))
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 4, W: box.W}, count("MAZES", t.Mazes), count("PELLETS", t.Pellets), count("GHOSTS", t.Ghosts),
		count("FRUIT", t.Fruit), count("PUZZLES", t.PuzzlesSolved))
}
