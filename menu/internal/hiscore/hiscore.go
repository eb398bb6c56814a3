// Package hiscore is the high-score screen: every table that the player has scored in, and the totals.
package hiscore

import (
	"cmp"
	"slices"

	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/standings"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// totalsPage stands among the games for the page of the totals.
const totalsPage scores.Table = ""

type screen struct {
	player *profile.Profile
	app    *ui.App
	table  standings.Table // The one that is shown.
	row    int
	dialog *ui.Dialog

	titles map[scores.Table]string // Nil until they have been read.
	games  []scores.Table          // The pages that ← and → turn.
	tables []standings.Table       // Those of this page, which Tab turns.

	gameTabs, tableTabs ui.List
	rows                ui.Rect // Where they were last drawn.
}

// Open returns the screen, at a table.
func Open(player *profile.Profile, at standings.Table) ui.Screen {
	s := &screen{player: player, app: player.App}
	s.show(at)
	s.reload()
	return s
}

// reload picks up what other windows have stored.
func (s *screen) reload() {
	s.player.Titles(func(titles map[scores.Table]string) {
		s.titles = titles
		s.list()
	})
}

func (s *screen) show(table standings.Table) {
	s.table, s.row = table, 0
	s.list()
}

// list works out where the keys lead. What is shown stays among it, even with no rows.
func (s *screen) list() {
	book, of := s.player.Scores, s.table.Of
	s.games = slices.DeleteFunc(book.Scored(), func(t scores.Table) bool { return source.GameOf(t).BuiltIn() })
	slices.SortStableFunc(s.games, func(a, b scores.Table) int { return cmp.Compare(s.titles[a], s.titles[b]) })
	for _, g := range slices.Backward(source.Games()) {
		if t := g.Table(); t == scores.NormalGame || t == of || len(book.Top(standings.AllTime(t))) > 0 {
			s.games = slices.Insert(s.games, 0, t)
		}
	}
	if !slices.Contains(s.games, of) && of != totalsPage {
		s.games = append(s.games, of)
	}
	s.games = append(s.games, totalsPage)
	if s.tables = append([]standings.Table{standings.AllTime(of)}, book.Seeds(of)...); !slices.Contains(s.tables, s.table) {
		s.tables = slices.Insert(s.tables, 1, s.table)
	}
}

func (s *screen) top() []standings.Run { return s.player.Scores.Top(s.table) }

// beside returns what lies some places from an element, round the ends.
func beside[T comparable](all []T, here T, by int) T {
	return all[(slices.Index(all, here)+by+len(all))%len(all)]
}

func (s *screen) keys() ui.KeyTable {
	turn := func(by int) func() { return func() { s.show(standings.AllTime(beside(s.games, s.table.Of, by))) } }
	tab := func(by int) func() { return func() { s.show(beside(s.tables, s.table, by)) } }
	keys := ui.KeyTable{{Key: ui.Right, Shown: "←→", Label: "game", Do: turn(1)}, {Key: ui.Left, Do: turn(-1)}}
	if len(s.tables) > 1 {
		keys = append(keys, ui.Command{Key: ui.Tab, Label: source.GameOf(s.table.Of).SeedName(), Do: tab(1)}, ui.Command{Key: ui.ShiftTab, Do: tab(-1)})
	}
	return append(append(keys, s.rowKeys()...), ui.Command{Key: ui.Esc, Label: "back", Do: s.app.Pop})
}

func (s *screen) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		s.player.Notice = ""
	}
	mouse, isMouse := event.(ui.Mouse)
	switch {
	case event == ui.Returned:
		s.reload()
	case s.dialog.Handle(event), s.keys().Handle(event), !ui.AnyKey(event):
	case isMouse && s.gameTabs.Handle(event, len(s.games)):
		s.show(standings.AllTime(s.games[s.gameTabs.Selected]))
	case isMouse && s.tableTabs.Handle(event, len(s.tables)):
		s.show(s.tables[s.tableTabs.Selected])
	case isMouse && s.rows.Contains(mouse.X, mouse.Y):
		s.row = mouse.Y - s.rows.Y
	default:
		s.app.Pop()
	}
}
