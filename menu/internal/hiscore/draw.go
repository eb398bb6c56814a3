package hiscore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

func (s *screen) title(of variant.Category) string {
	const longest = 24
	switch of {
	case totalsPage:
		return "Totals"
	case clubPage:
		return "Club"
	}
	return ui.Clip(text.Line(cmp.Or(variant.OfCategory(of).Title, s.titles[of], "…")), longest)
}

// longTable is how many rows the club's tables and the players' bests show at a time.
const longTable = 10

func (s *screen) Draw(c *ui.Canvas) {
	const width, top, bottom = 72, 4, 22
	s.turnToRuns()
	page := c.Page()
	rows := func(y, height int) ui.Rect {
		return ui.Rect{X: page.X + (page.W-width)/2, Y: page.Y + y, W: width, H: height}
	}
	title, height := "HIGH SCORES", 13
	if s.at.inClub {
		title, height = "THE CLUB'S HIGH SCORES", 6+longTable
	} else if s.byPlayer && s.at.Of != totalsPage {
		title, height = "EACH PLAYER'S BEST", 6+longTable
	}
	s.frame = rows(1, top-1+height)
	drawTabs(c, rows(2, 1), &s.gameTabs, s.pages(), s.at.page(), s.title)
	s.rowsDrawn = nil
	if s.dialog.IsOpen() { // The table is left out, since its edges would show round the dialog.
		s.dialog.Draw(c)
		return
	}
	if box := c.Box(rows(top, height), title, ui.Yellow).Inset(2, 1); s.at.Of == totalsPage {
		s.tableTabs.Window(0, 0)
		s.drawTotals(c, box)
	} else {
		s.drawTable(c, box)
	}
	below := rows(min(top+height+1, bottom-2), min(bottom-top-height, 3))
	switch {
	case s.player.Notice != "":
		c.CenteredParagraph(below, s.player.Notice, ui.Ink(ui.Orange))
	case s.at.inClub:
		remark, color := s.clubRemark()
		c.CenteredParagraph(below, remark, ui.Ink(color))
	default:
		c.CenteredParagraph(below, s.remark(), ui.Ink(ui.Grey))
	}
	if s.player.Club == nil && !s.at.inClub && !s.byPlayer && s.player.Notice == "" {
		c.Centered(page, page.Y+bottom-2, "Keep tables with friends: "+club.HowToJoin, ui.Ink(ui.Grey))
	}
	s.pageKeys().Draw(c)
	c.HintRow(c.H-2, s.rowKeys().Hints()...)
}

func (s *screen) drawTable(c *ui.Canvas, box ui.Rect) {
	tabs := ui.Rect{X: box.X, Y: box.Y, W: box.W, H: 1}
	area := ui.Rect{X: box.X, Y: box.Y + 2, W: box.W}
	if s.at.inClub {
		tabs = ui.Rect{X: box.X - 2, Y: box.Y - 1, W: box.W + 4, H: 2}
	}
	if s.at.inClub || s.byPlayer {
		area.H = 1 + longTable
	}
	drawTabs(c, tabs, &s.tableTabs, s.tabs, s.at, tab.name)
	run, _ := s.selected()
	table := marquee.Table{Table: s.at.Table, Selected: run.ID}
	table.Medals = cmp.Or(variant.OfCategory(s.at.Of).Medals, s.medals[s.at.Of])
	table.Runs, table.Friends = s.runs()
	s.rowsDrawn = table.Draw(c, area)
	drawMedalScores(c, ui.Rect{X: box.X, Y: box.Y + box.H + 1, W: box.W}, table.Medals) // On the box's lower edge.
}

// name returns a tab's label. That of a club's has two lines: the game, and the time that the table covers.
func (t tab) name() string {
	switch v := variant.OfCategory(t.Of); {
	case t.inClub && t.OfSeed:
		return v.Title + "\n" + v.Period.Present
	case t.inClub:
		return text.Capital(string(v.Kind)) + "\nall time"
	case t.OfSeed:
		return v.ShowSeed(t.Seed)
	}
	return "All time"
}

// remark returns the text under one of the player's own tables: the selected run's figures or, if the table is empty,
// which other games have scores.
func (s *screen) remark() string {
	if s.at.Of == totalsPage {
		return "These count the arcade games that you have finished without the cheat, " +
			"and the puzzles that you have solved."
	}
	if run, found := s.selected(); found {
		games := s.player.Scores.Totals(s.at.Of).Games
		if s.at.OfSeed {
			_, games = s.player.Scores.Place(s.at.Table, run)
		}
		played := text.Count(games, "game") + " played."
		if s.byPlayer { // Count the players, which also shows that a long table has another page.
			played = text.Count(len(s.player.Scores.Players(s.at.Table)), "player") + "."
		}
		figures := fmt.Sprintf("%s, %s and %d fruit in %s.",
			text.Count(run.Pellets, "pellet"), text.Count(run.Ghosts, "ghost"), run.Fruit, text.Clock(run.Seconds))
		if run.Owner != scores.Own {
			return run.Name + "'s run: " + figures
		} else if run.Seconds == 0 && run.Pellets == 0 { // The first release stored no figures.
			return played
		}
		return played + " This one: " + figures
	}
	var elsewhere []string
	for _, of := range s.games {
		if s.player.Scores.High(scores.AllTime(of)) > 0 {
			elsewhere = append(elsewhere, s.title(of))
		}
	}
	const mostNamed = 3
	switch {
	case s.hasRuns(s.at.Of):
		return "No scores here yet. Tab turns to this game's other tables."
	case len(elsewhere) > mostNamed:
		elsewhere = append(elsewhere[:mostNamed], "more")
	case len(elsewhere) == 0:
		return "No scores yet. The first place is yours for the taking."
	}
	return "No scores here yet. ← and → turn to yours: " + strings.Join(elsewhere, ", ") + "."
}

// drawMedalScores explains the table's badges on a row, with the score that each medal takes.
func drawMedalScores(c *ui.Canvas, row ui.Rect, medals variant.Medals) {
	if medals == (variant.Medals{}) {
		return
	}
	label := func(m variant.Medal) string { return fmt.Sprintf(" %s %d  ", m, medals[m]) }
	width := 2 + 3*marquee.MedalWidth + len(label(variant.Bronze)+label(variant.Silver)+label(variant.Gold))
	x := c.Text(row.X+(row.W-width)/2, row.Y, "  ", ui.Style{})
	for m := variant.Bronze; m <= variant.Gold; m++ {
		marquee.DrawMedal(c, x, row.Y, m)
		x = c.Text(x+marquee.MedalWidth, row.Y, label(m), ui.Ink(ui.Grey))
	}
}

func (s *screen) drawTotals(c *ui.Canvas, box ui.Rect) {
	book, count := s.player.Scores, marquee.Count
	streak := 0
	for _, v := range variant.BuiltIn() {
		streak = max(streak, book.Streak(v.Streak, s.app.Now()).Longest)
	}
	t := book.Totals()
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 1, W: box.W},
		count("GAMES", t.Games), count("WON", t.Wins), count("POINTS", t.Score),
		marquee.Figure{Name: "TIME", Value: text.Clock(t.Seconds)}, count("BEST STREAK", streak))
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 5, W: box.W},
		count("MAZES", t.Mazes), count("PELLETS", t.Pellets), count("GHOSTS", t.Ghosts),
		count("FRUIT", t.Fruit), count("PUZZLES", book.PuzzlesSolved()))
}

// drawTabs draws as many tabs as fit round the current one, and an arrow on each side where there are more.
// A name may have a second line, if the row is two cells high.
func drawTabs[T comparable](c *ui.Canvas, row ui.Rect, list *ui.List, all []T, current T, name func(T) string) {
	const margins, arrows = 2, 4
	list.Selected = slices.Index(all, current)
	list.Window(len(all), len(all))
	widthOf := func(i int) int {
		upper, lower, _ := strings.Cut(name(all[i]), "\n")
		return max(ui.Width(upper), ui.Width(lower)) + margins
	}
	first, last := list.Selected, list.Selected+1
	width := widthOf(first)
	add := func(i int) bool {
		if i < 0 || i >= len(all) || width+1+widthOf(i) > row.W-arrows {
			return false
		}
		width += 1 + widthOf(i)
		return true
	}
	for shown := 0; shown < last-first; { // Until a round adds none.
		shown = last - first
		if add(last) {
			last++
		}
		if add(first - 1) {
			first--
		}
	}
	x := row.X + (row.W-width)/2
	arrow := func(to, x int, sign rune) {
		list.Row(c, to, ui.Rect{X: x - 1, Y: row.Y, W: 3, H: 1}, "", "")
		c.Set(x, row.Y, sign, ui.Ink(ui.Grey))
	}
	if first > 0 {
		arrow(first-1, x-2, '◀')
	}
	for i := first; i < last; i++ {
		place := ui.Rect{X: x, Y: row.Y, W: widthOf(i), H: row.H}
		upper, lower, _ := strings.Cut(name(all[i]), "\n")
		c.Text(x+1, row.Y+1, lower, ui.Style{})
		list.Row(c, i, place, "", upper)
		x += place.W + 1
	}
	if last < len(all) {
		arrow(last, x, '▶')
	}
}
