// Package hiscore is the high-score screen: every table that the player has scored in,
// with friends' runs beside their own, the club's tables, and the totals.
package hiscore

import (
	"cmp"
	"slices"
	"time"

	"pacmaze/internal/club"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/standings"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// These stand among the games for the pages that are no game's.
const totalsPage, clubPage scores.Table = "", "club"

// place is a table of the player's own, or of the club.
type place struct {
	standings.Table
	inClub bool
}

func (p place) page() scores.Table {
	if p.inClub {
		return clubPage
	}
	return p.Of
}

type screen struct {
	player  *profile.Profile
	app     *ui.App
	at      place
	current string // The game whose row was last selected.
	dialog  *ui.Dialog
	loaded  time.Time

	titles map[scores.Table]string // Nil until they have been read.
	games  []scores.Table
	tables []place // Those of this page, which Tab turns.

	gameTabs, tableTabs ui.List
	rowsDrawn           []ui.Rect
	frame               ui.Rect // The tabs and the box, where a click that misses doesn't leave.
}

// Open returns the screen, at a table.
func Open(player *profile.Profile, at standings.Table) ui.Screen {
	return newScreen(player, place{Table: at})
}

func newScreen(player *profile.Profile, at place) *screen {
	s := &screen{player: player, app: player.App}
	s.show(at)
	s.reload()
	return s
}

// reload picks up what other windows and the club's members have stored.
func (s *screen) reload() {
	s.loaded = s.app.Now()
	s.player.VisitClub()
	s.player.Titles(func(titles map[scores.Table]string) {
		s.titles = titles
		s.list()
	})
}

func (s *screen) show(at place) {
	s.at, s.current = at, ""
	s.list()
}

func (s *screen) turnTo(page scores.Table) {
	if page == clubPage {
		s.show(place{club.Tables(s.app.Now())[0], true})
	} else {
		s.show(place{Table: standings.AllTime(page)})
	}
}

// list works out where the keys lead. What is shown stays among it, even with no rows.
func (s *screen) list() {
	book, page := s.player.Scores, s.at.page()
	s.games = slices.DeleteFunc(book.Scored(), func(t scores.Table) bool { return source.GameOf(t).BuiltIn() })
	slices.SortStableFunc(s.games, func(a, b scores.Table) int { return cmp.Compare(s.titles[a], s.titles[b]) })
	for _, g := range slices.Backward(source.Games()) {
		if t := g.Table(); t == scores.NormalGame || t == page || len(book.Top(standings.AllTime(t))) > 0 || len(book.FriendsTables(t)) > 0 {
			s.games = slices.Insert(s.games, 0, t)
		}
	}
	if !slices.Contains(s.games, page) && page != totalsPage && page != clubPage {
		s.games = append(s.games, page)
	}
	tables := club.Tables(s.app.Now())
	if !s.at.inClub {
		own := book.Seeds(page)
		onlyFriends := slices.DeleteFunc(book.FriendsTables(page), func(t standings.Table) bool { return !t.OfSeed || slices.Contains(own, t) })
		tables = slices.Concat([]standings.Table{standings.AllTime(page)}, onlyFriends, own)
	} else if s.at.OfSeed { // The day or the week may have turned.
		s.at.Seed = source.GameOf(s.at.Of).Period.SeedAt(s.app.Now())
	}
	if !slices.Contains(tables, s.at.Table) {
		tables = slices.Insert(tables, 1, s.at.Table)
	}
	s.tables = nil
	for _, table := range tables {
		s.tables = append(s.tables, place{table, s.at.inClub})
	}
}

// pages are what ← and → turn.
func (s *screen) pages() []scores.Table {
	if s.player.Club != nil || s.at.inClub {
		return slices.Concat(s.games, []scores.Table{clubPage, totalsPage})
	}
	return slices.Concat(s.games, []scores.Table{totalsPage})
}

// beside returns what lies some places from an element, round the ends.
func beside[T comparable](all []T, here T, by int) T {
	return all[(slices.Index(all, here)+by+len(all))%len(all)]
}

func (s *screen) keys() ui.KeyTable {
	turn := func(by int) func() { return func() { s.turnTo(beside(s.pages(), s.at.page(), by)) } }
	tab := func(by int) func() { return func() { s.show(beside(s.tables, s.at, by)) } }
	keys, tabs := ui.KeyTable{{Key: ui.Right, Shown: "←→", Label: "game", Do: turn(1)}, {Key: ui.Left, Do: turn(-1)}}, "table"
	if !s.at.inClub {
		tabs = source.GameOf(s.at.Of).SeedName()
	}
	if len(s.tables) > 1 {
		keys = append(keys, ui.Command{Key: ui.Tab, Label: tabs, Do: tab(1)}, ui.Command{Key: ui.ShiftTab, Do: tab(-1)})
	}
	return append(append(keys, s.rowKeys()...), ui.Command{Key: ui.Esc, Label: "back", Do: s.app.Pop})
}

func (s *screen) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		s.player.Notice = ""
		if s.at.inClub && hasNews(s.board()) {
			s.player.SeeBoard(s.at.Table)
		}
	}
	mouse, isMouse := event.(ui.Mouse)
	paste, isPaste := event.(ui.Paste)
	clicked := slices.IndexFunc(s.rowsDrawn, func(row ui.Rect) bool { return isMouse && row.Contains(mouse.X, mouse.Y) })
	switch pages := s.pages(); {
	case event == ui.Returned:
		s.reload()
	case event == ui.Timer:
		s.followClub()
	case isPaste && !s.dialog.IsOpen():
		s.dialog = Pasted(s.player, source.EndlessKind.Game(), paste)
	case s.dialog.Handle(event), s.keys().Handle(event):
	case isMouse && mouse.Action == ui.WheelUp:
		s.keys().Handle(ui.Up)
	case isMouse && mouse.Action == ui.WheelDown:
		s.keys().Handle(ui.Down)
	case !ui.AnyKey(event):
	case isMouse && s.gameTabs.Handle(event, len(pages)):
		s.turnTo(pages[s.gameTabs.Selected])
	case isMouse && s.tableTabs.Handle(event, len(s.tables)):
		s.show(s.tables[s.tableTabs.Selected])
	case clicked >= 0:
		s.pick(clicked)
	case !isMouse || !s.frame.Contains(mouse.X, mouse.Y):
		s.app.Pop()
	}
}
