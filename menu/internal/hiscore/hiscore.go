// Package hiscore is the high-score screen, and the dialogs that take a friend's run code.
//
// The screen has a page for each game, level and pack with a score, one for the club and one for the totals.
// A page has one or more tables, which are its tabs. A table of the player's own shows either the top five or each
// name's best, with friends' runs beside it. The rows are read from the profile for every frame, so what is
// loaded or saved in the background shows as soon as it arrives.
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

// A page is named by its game's category. These two name the pages that belong to no game.
const totalsPage, clubPage variant.Category = "", "club"

// tab is a table of the player's own, or of the club.
type tab struct {
	scores.Table
	inClub bool
}

func (t tab) page() variant.Category {
	if t.inClub {
		return clubPage
	}
	return t.Of
}

type screen struct {
	player *profile.Profile
	app    *ui.App
	dialog *ui.Dialog
	loaded time.Time // When the scores and the club were last asked for.

	at         tab
	byPlayer   bool   // The player's own tables show each name's best, in place of the top five.
	selectedID string // That of the selected run, or "" until the player has selected one.
	seekRuns   bool   // The club's page has just been opened. See turnToRuns.

	games []variant.Category // The pages of games, levels and packs.
	tabs  []tab              // Those of the page that is shown.

	// The titles and medals of levels and packs, which are worked out in the background.
	titles       map[variant.Category]string
	medals       map[variant.Category]variant.Medals
	cancelMedals func()

	// Where things were drawn, for the mouse.
	gameTabs, tableTabs ui.List
	rowsDrawn           []ui.Rect
	frame               ui.Rect // The tabs and the box. A click outside it leaves the screen.
}

// Open returns the screen, showing a table.
func Open(app *ui.App, player *profile.Profile, at scores.Table) ui.Screen {
	return newScreen(app, player, tab{Table: at})
}

func newScreen(app *ui.App, player *profile.Profile, at tab) *screen {
	s := &screen{player: player, app: app, medals: map[variant.Category]variant.Medals{}, cancelMedals: func() {}}
	s.show(at)
	s.reload()
	return s
}

func (s *screen) Close() { s.cancelMedals() }

// reload picks up what other windows and the club's members have stored.
func (s *screen) reload() {
	s.loaded = s.app.Now()
	s.player.VisitClub()
	s.player.Titles(func(titles map[variant.Category]string) {
		s.titles = titles
		s.listTabs()
	})
}

func (s *screen) show(at tab) {
	s.at = at
	s.selectedID = ""
	s.seekRuns = false
	s.listTabs()
	s.cancelMedals()
	if _, known := s.medals[at.Of]; !known && at.Of != totalsPage && !variant.OfCategory(at.Of).BuiltIn() {
		s.cancelMedals = s.player.Medals(at.Of, func(medals variant.Medals) { s.medals[at.Of] = medals })
	}
}

func (s *screen) turnTo(page variant.Category) {
	if page == clubPage {
		s.showClub()
	} else {
		s.show(tab{Table: scores.AllTime(page)})
	}
}

// listTabs works out the games and the tabs. Those that are shown stay in the lists, even if they have no rows.
func (s *screen) listTabs() {
	book, page := s.player.Scores, s.at.page()
	s.games = nil
	for _, v := range variant.BuiltIn() {
		of := v.Category()
		if of == variant.NormalCategory || of == page || s.hasRuns(of) {
			s.games = append(s.games, of)
		}
	}
	byTitle := func(a, b variant.Category) int { return cmp.Compare(s.titles[a], s.titles[b]) }
	s.games = append(s.games, slices.SortedStableFunc(slices.Values(book.LevelsAndPacks()), byTitle)...)
	if !slices.Contains(s.games, page) && page != totalsPage && page != clubPage {
		s.games = append(s.games, page)
	}

	tables := club.Tables(s.app.Now())
	if !s.at.inClub {
		own := book.Seeds(page)
		onlyFriends := slices.DeleteFunc(book.FriendsTables(page), func(t scores.Table) bool {
			return !t.OfSeed || slices.Contains(own, t)
		})
		tables = slices.Concat([]scores.Table{scores.AllTime(page)}, onlyFriends, own)
	} else if s.at.OfSeed { // A new day or week may have begun.
		s.at.Seed = variant.OfCategory(s.at.Of).Period.SeedAt(s.app.Now())
	}
	if !slices.Contains(tables, s.at.Table) {
		tables = slices.Insert(tables, 1, s.at.Table)
	}
	s.tabs = nil
	for _, table := range tables {
		s.tabs = append(s.tabs, tab{table, s.at.inClub})
	}
}

// hasRuns reports whether the player or a friend has a row in any of a game's tables.
func (s *screen) hasRuns(of variant.Category) bool {
	return s.player.Scores.High(scores.AllTime(of)) > 0 || len(s.player.Scores.FriendsTables(of)) > 0
}

// pages returns all the pages, in the order in which → turns them.
func (s *screen) pages() []variant.Category {
	if s.player.Club != nil || s.at.inClub {
		return slices.Concat(s.games, []variant.Category{clubPage, totalsPage})
	}
	return slices.Concat(s.games, []variant.Category{totalsPage})
}

// neighbour returns the element after here if by is 1, or the one before it if by is -1. It wraps round.
func neighbour[T comparable](all []T, here T, by int) T {
	return all[(slices.Index(all, here)+by+len(all))%len(all)]
}

// pageKeys returns the keys that choose what is shown, and Esc.
func (s *screen) pageKeys() ui.KeyTable {
	turnPage := func(by int) func() { return func() { s.turnTo(neighbour(s.pages(), s.at.page(), by)) } }
	turnTab := func(by int) func() { return func() { s.show(neighbour(s.tabs, s.at, by)) } }
	keys := ui.KeyTable{{Key: ui.Right, Shown: "←→", Label: "game", Do: turnPage(1)}, {Key: ui.Left, Do: turnPage(-1)}}
	if len(s.tabs) > 1 {
		label := variant.OfCategory(s.at.Of).SeedName()
		if s.at.inClub {
			label = "table"
		}
		keys = append(keys, ui.Command{Key: ui.Tab, Label: label, Do: turnTab(1)},
			ui.Command{Key: ui.ShiftTab, Do: turnTab(-1)})
	}
	if !s.at.inClub && s.at.Of != totalsPage {
		label := "players' bests"
		if s.byPlayer {
			label = "top five"
		}
		keys = append(keys, ui.Command{Key: 'p', Label: label, Do: func() { s.byPlayer = !s.byPlayer }})
	}
	return append(keys, ui.Command{Key: ui.Esc, Label: "back", Do: s.app.Pop})
}

func (s *screen) Handle(event ui.Event) {
	s.turnToRuns()
	if ui.AnyKey(event) {
		s.player.Notice = ""
		if s.at.inClub {
			s.player.SeeBoard(s.at.Table)
		}
	}
	mouse, isMouse := event.(ui.Mouse)
	paste, isPaste := event.(ui.Paste)
	clicked := slices.IndexFunc(s.rowsDrawn, func(row ui.Rect) bool { return row.Contains(mouse.X, mouse.Y) })
	switch pages := s.pages(); {
	case event == ui.Returned:
		s.reload()
	case event == ui.Timer:
		s.refreshClub()
	case isPaste && !s.dialog.IsOpen():
		s.dialog = Pasted(s.app, s.player, variant.EndlessKind.Variant(), paste)
	case s.dialog.Handle(event), s.pageKeys().Handle(event), s.rowKeys().Handle(event):
	case isMouse && mouse.Action == ui.WheelUp:
		s.rowKeys().Handle(ui.Up)
	case isMouse && mouse.Action == ui.WheelDown:
		s.rowKeys().Handle(ui.Down)
	case !ui.AnyKey(event):
	case isMouse && s.gameTabs.Handle(event, len(pages)):
		s.turnTo(pages[s.gameTabs.Selected])
	case isMouse && s.tableTabs.Handle(event, len(s.tabs)):
		s.show(s.tabs[s.tableTabs.Selected])
	case isMouse && clicked >= 0:
		s.selectRow(clicked)
	case !isMouse || !s.frame.Contains(mouse.X, mouse.Y):
		s.app.Pop()
	}
}
