// Package hiscore is the high-score screen: every table that the player has scored in,
// with friends' runs beside their own, the club's tables, and the totals.
package hiscore

import (
	"cmp"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

// These stand among the games for the pages that are no game's.
const totalsPage, clubPage variant.Category = "", "club"

// place is a table of the player's own, or of the club.
type place struct {
	scores.Table
	inClub bool
}

func (p place) page() variant.Category {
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

	titles map[variant.Category]string // Nil until they have been read.
	games  []variant.Category
	tables []place // Those of this page, which Tab turns.

	gameTabs, tableTabs ui.List
	rowsDrawn           []ui.Rect
	frame               ui.Rect // The tabs and the box, where a click that misses doesn't leave.
}

// Open returns the screen, at a table.
func Open(app *ui.App, player *profile.Profile, at scores.Table) ui.Screen {
	return newScreen(app, player, place{Table: at})
}

func newScreen(app *ui.App, player *profile.Profile, at place) *screen {
	s := &screen{player: player, app: app}
	s.show(at)
	s.reload()
	return s
}

// reload picks up what other windows and the club's members have stored.
func (s *screen) reload() {
	s.loaded = s.app.Now()
	s.player.VisitClub()
	s.player.Titles(func(titles map[variant.Category]string) {
		s.titles = titles
		s.list()
	})
}

func (s *screen) show(at place) {
	s.at, s.current = at, ""
	s.list()
}

func (s *screen) turnTo(page variant.Category) {
	if page == clubPage {
		s.show(place{club.Tables(s.app.Now())[0], true})
	} else {
		s.show(place{Table: scores.AllTime(page)})
	}
}

// list works out where the keys lead. What is shown stays among it, even with no rows.
func (s *screen) list() {
	book, page := s.player.Scores, s.at.page()
	s.games = slices.DeleteFunc(book.Scored(), func(t variant.Category) bool { return variant.OfCategory(t).BuiltIn() })
	slices.SortStableFunc(s.games, func(a, b variant.Category) int { return cmp.Compare(s.titles[a], s.titles[b]) })
	for _, g := range slices.Backward(variant.BuiltIn()) {
		if t := g.Category(); t == variant.NormalCategory || t == page || len(book.Top(scores.AllTime(t))) > 0 || len(book.FriendsTables(t)) > 0 {
			s.games = slices.Insert(s.games, 0, t)
		}
	}
	if !slices.Contains(s.games, page) && page != totalsPage && page != clubPage {
		s.games = append(s.games, page)
	}
	tables := club.Tables(s.app.Now())
	if !s.at.inClub {
		own := book.Seeds(page)
		onlyFriends := slices.DeleteFunc(book.FriendsTables(page), func(t scores.Table) bool { return !t.OfSeed || slices.Contains(own, t) })
		tables = slices.Concat([]scores.Table{scores.AllTime(page)}, onlyFriends, own)
	} else if s.at.OfSeed { // The day or the week may have turned.
		s.at.Seed = variant.OfCategory(s.at.Of).Period.SeedAt(s.app.Now())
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
func (s *screen) pages() []variant.Category {
	if s.player.Club != nil || s.at.inClub {
		return slices.Concat(s.games, []variant.Category{clubPage, totalsPage})
	}
	return slices.Concat(s.games, []variant.Category{totalsPage})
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
		tabs = variant.OfCategory(s.at.Of).SeedName()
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
		s.dialog = Pasted(s.app, s.player, variant.EndlessKind.Variant(), paste)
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
