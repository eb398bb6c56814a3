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
	return ui.Clip(cmp.Or(variant.OfCategory(of).Title, s.titles[of], "…"), longest)
}

func (s *screen) Draw(c *ui.Canvas) {
	const width, top, bottom = 72, 4, 22
	page, height, title := c.Page(), 13, "HIGH SCORES"
	if s.at.inClub {
		height, title = 16, "THE CLUB'S HIGH SCORES"
	}
	rows := func(y, height int) ui.Rect {
		return ui.Rect{X: page.X + (page.W-width)/2, Y: page.Y + y, W: width, H: height}
	}
	s.frame = rows(1, top-1+height)
	drawTabs(c, rows(2, 1), &s.gameTabs, s.pages(), s.at.page(), s.title)
	s.rowsDrawn = nil
	if s.dialog.IsOpen() { // The edges of the table would show round it.
		s.dialog.Draw(c)
		return
	}
	if box := c.Box(rows(top, height), title, ui.Yellow).Inset(2, 1); s.at.Of == totalsPage {
		s.tableTabs.Window(0, 0)
		s.drawTotals(c, box)
	} else {
		s.drawTable(c, box)
	}
	switch below := rows(min(top+height+1, bottom-2), min(bottom-top-height, 3)); {
	case s.player.Notice != "":
		c.CenteredParagraph(below, s.player.Notice, ui.Ink(ui.Orange))
	case s.at.inClub:
		remark, color := s.clubRemark()
		c.CenteredParagraph(below, remark, ui.Ink(color))
	default:
		c.CenteredParagraph(below, s.remark(), ui.Ink(ui.Grey))
	}
	if s.player.Club == nil && !s.at.inClub {
		c.Centered(page, page.Y+bottom-1, "Keep tables with friends: "+club.HowToJoin, ui.Ink(ui.Grey))
	}
	s.keys().Draw(c)
}

func (s *screen) drawTable(c *ui.Canvas, box ui.Rect) {
	const clubRows = 10
	drawTabs(c, box, &s.tableTabs, s.tables, s.at, func(at place) string {
		if at.inClub {
			return clubTab(at)
		} else if at.OfSeed {
			return variant.OfCategory(at.Of).ShowSeed(at.Seed)
		}
		return "All time"
	})
	area := ui.Rect{X: box.X, Y: box.Y + 2, W: box.W}
	if s.at.inClub {
		area.H = 1 + clubRows
	}
	run, _ := s.selected()
	top, friends := s.top()
	s.rowsDrawn = marquee.DrawBeside(c, area, s.at.Table, top, friends, run.ID)
}

// remark is the lines under the table: of the selected run, or of where the scores are.
func (s *screen) remark() string {
	if s.at.Of == totalsPage {
		return "These count the arcade games that you have finished without the cheat, and the puzzles that you have solved."
	}
	if run, found := s.selected(); found {
		games := s.player.Scores.Totals(s.at.Of).Games
		if s.at.OfSeed {
			_, games = s.player.Scores.Place(s.at.Table, run)
		}
		played := text.Count(games, "game") + " played."
		figures := fmt.Sprintf("%s, %s and %d fruit in %s.", text.Count(run.Pellets, "pellet"), text.Count(run.Ghosts, "ghost"), run.Fruit, text.Clock(run.Seconds))
		if run.Owner != scores.Own {
			return run.Name + "'s run: " + figures
		} else if run.Seconds == 0 { // The first release noted no figures.
			return played
		}
		return played + " This one: " + figures
	}
	var elsewhere []string
	for _, of := range s.player.Scores.Scored() {
		elsewhere = append(elsewhere, s.title(of))
	}
	const mostNamed = 3
	switch {
	case s.player.Scores.High(scores.AllTime(s.at.Of)) > 0 || len(s.player.Scores.FriendsTables(s.at.Of)) > 0:
		return "No scores here yet. Tab turns to this game's other tables."
	case len(elsewhere) > mostNamed:
		elsewhere = append(elsewhere[:mostNamed], "more")
	case len(elsewhere) == 0:
		return "No scores yet. The first place is yours for the taking."
	}
	return "No scores here yet. ← and → turn to yours: " + strings.Join(elsewhere, ", ") + "."
}

func (s *screen) drawTotals(c *ui.Canvas, box ui.Rect) {
	book, count, streak := s.player.Scores, marquee.Count, 0
	for _, g := range variant.BuiltIn() {
		streak = max(streak, book.Streak(g.Streak, s.app.Now()).Longest)
	}
	t := book.Totals()
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 1, W: box.W}, count("GAMES", t.Games), count("WON", t.Wins), count("POINTS", t.Score),
		marquee.Figure{Name: "TIME", Value: text.Clock(t.Seconds)}, count("BEST STREAK", streak))
	marquee.DrawFigures(c, ui.Rect{X: box.X, Y: box.Y + 5, W: box.W}, count("MAZES", t.Mazes), count("PELLETS", t.Pellets), count("GHOSTS", t.Ghosts),
		count("FRUIT", t.Fruit), count("PUZZLES", book.PuzzlesSolved()))
}

// drawTabs draws as many names side by side as fit round the current one, and arrows where there are more.
func drawTabs[T comparable](c *ui.Canvas, row ui.Rect, list *ui.List, all []T, current T, name func(T) string) {
	const margins, arrows = 2, 4
	list.Selected = slices.Index(all, current)
	list.Window(len(all), len(all))
	first, last, width := list.Selected, list.Selected+1, ui.Width(name(current))+margins
	fits := func(i int) bool {
		if i < 0 || i >= len(all) || width+1+ui.Width(name(all[i]))+margins > row.W-arrows {
			return false
		}
		width += 1 + ui.Width(name(all[i])) + margins
		return true
	}
	for shown := 0; shown < last-first; {
		shown = last - first
		if fits(last) {
			last++
		}
		if fits(first - 1) {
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
		place := ui.Rect{X: x, Y: row.Y, W: ui.Width(name(all[i])) + margins, H: 1}
		list.Row(c, i, place, "", name(all[i]))
		x += place.W + 1
	}
	if last < len(all) {
		arrow(last, x, '▶')
	}
}
