// Package menu holds the main menu and the screens that it leads to: the score
// tables, the credits, the options and the lists of games, puzzles and levels.
package menu

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/editor"
	"pacmaze/internal/keys"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/menu/internal/mylevels"
)

// idleTime is how long the menu waits before the attract mode starts.
const idleTime = 20 * time.Second

type mainMenu struct {
	player    *profile.Profile
	app       *ui.App
	list      ui.List
	idleSince time.Time
}

// New returns the main menu.
func New(player *profile.Profile) ui.Screen {
	return &mainMenu{player: player, app: player.App, idleSince: player.App.Now()}
}

// columnRows is the height of a column of entries. The first has the numbered ones.
const columnRows = 5

// mainEntry is an entry of the main menu, with a line about it.
type mainEntry struct {
	entry
	about string
}

func (m *mainMenu) entries() (entries []mainEntry) {
	app, player := m.app, m.player
	add := func(key ui.Key, label, about string, open func()) {
		entries = append(entries, mainEntry{entry{key, label, open}, about})
	}
	add('1', "PLAY NORMAL GAME", source.NormalKind.Game().About, func() { app.Push(play.Start(player, source.Normal(), source.NewSeed())) })
	add('2', "MAP EDITOR", "Draw a maze or a puzzle, or have one filled in for you.", func() { m.open(editor.Open(app, player.Home, "")) })
	add('3', "HIGH SCORE TABLE", "The normal game's top five, with their replays.", func() { app.Push(newScoreTable(player)) })
	add('4', "CREDITS", "Where the game comes from.", func() { app.Push(credits{app}) })
	add('5', "EXIT PACMAN", "Back to the shell.", app.Quit)
	for _, g := range source.Games() {
		if g.Generated() {
			add(ui.Key(g.Key), strings.ToUpper(g.Title), g.About, func() { app.Push(newLobby(player, g)) })
		}
	}
	add('a', "PRACTICE", "Any built-in maze, on its own.", func() { app.Push(newPractice(player)) })
	add('u', "VERSUS", "Two players at one keyboard: Pac-Man against a ghost, and then the other way.", func() { app.Push(newVersusList(player)) })
	add('p', "PUZZLES", "Turn-based puzzles: built in, daily, and generated without end.", func() { app.Push(&puzzleMenu{player: player}) })
	add('l', "MY LEVELS", "Play or edit the maps that you have saved.", func() { app.Push(mylevels.New(player)) })
	add('r', "RECORDS", "Every table that you have scored in, and your totals.", func() { app.Push(newRecords(player)) })
	add('o', "OPTIONS", "View, colours, sound, keys and the missed-turn rule.", func() { app.Push(&options{player: player}) })
	if saved := player.SavedGames(); len(saved) == 1 {
		add('c', "CONTINUE", fmt.Sprintf("Go on with %s: %s.", titleOf(saved[0]), progressOf(saved[0])), func() { openSaved(player, m) })
	} else if len(saved) > 1 {
		add('c', "CONTINUE", fmt.Sprintf("Go on with one of your %d unfinished games.", len(saved)), func() { openSaved(player, m) })
	}
	return entries
}

// hasKey reports whether an entry opens with a key.
func (m *mainMenu) hasKey(key ui.Key) bool {
	return key.Lower() == 'c' || key.Lower() == 't' || key.Lower() == offerKey || slices.ContainsFunc(m.entries(), func(e mainEntry) bool { return e.key == key.Lower() })
}

func (m *mainMenu) open(screen ui.Screen, err error) {
	if err != nil {
		m.player.Notice = err.Error()
		return
	}
	m.app.Push(screen)
}

// Wake is never while a notice shows, or the player might not see it.
func (m *mainMenu) Wake() time.Time {
	if m.player.Notice != "" || m.idleSince.IsZero() {
		return time.Time{}
	}
	return m.idleSince.Add(idleTime)
}

func (m *mainMenu) Handle(event ui.Event) {
	m.idleSince = m.app.Now()
	if ui.AnyKey(event) {
		m.player.Notice = ""
	}
	entries := m.entries()
	key, _ := event.(ui.Key)
	columns := (len(entries) + columnRows - 1) / columnRows
	switch {
	case event == ui.Hidden:
		m.idleSince = time.Time{}
	case event == ui.Timer:
		m.app.Push(arcade.Attract(m.app, source.NewSeed()))
	case event == ui.Returned:
		m.player.ListSaved(func() {})
	case key == ui.Left:
		m.list.Selected = min((m.list.Selected+(columns-1)*columnRows)%(columns*columnRows), len(entries)-1)
	case key == ui.Right:
		m.list.Selected = min((m.list.Selected+columnRows)%(columns*columnRows), len(entries)-1)
	case key.Lower() == 'c': // Another window may have saved a game since the list was made.
		openSaved(m.player, m)
	case key.Lower() == 't': // The tutorial is listed under PUZZLES.
		m.app.Push(puzzle.BuiltIn(m.player, 0))
	case key.Lower() == offerKey:
		m.switchPixels()
	case key == '?':
		m.help(entries)
	case m.list.HandleKeyed(event, len(entries), func(row int) ui.Key { return entries[row].key }):
		entries[m.list.Selected].open()
	case keys.Of(m.app).Action(keys.Arcade, event) == keys.Sound:
		m.app.SwitchSound()
	}
}

func (m *mainMenu) help(entries []mainEntry) {
	help := ui.Section{Title: "The menu"}
	for _, e := range entries {
		help.Hints = append(help.Hints, hint(string(e.key), e.about))
	}
	help.Hints = append(help.Hints, hint("", "Press an entry's key, choose it with the arrows and Enter, or click it."))
	m.app.Help(help)
}

func (m *mainMenu) Draw(c *ui.Canvas) {
	const columnWidth, gap = 21, 3
	page := c.Page()
	drawLogo(c, page)
	entries := m.entries()
	m.list.Window(len(entries), len(entries))
	box := c.Box(ui.Rect{X: page.X + 3, Y: page.Y + logoHeight, W: 3*(columnWidth+gap) + 1, H: columnRows + 4}, "", ui.Blue)
	for i, e := range entries {
		place := ui.Rect{X: box.X + i/columnRows*(columnWidth+gap), Y: box.Y + 1 + i%columnRows, W: columnWidth, H: 1}
		if i >= columnRows && i%columnRows == 0 {
			c.Fill(ui.Rect{X: place.X - 2, Y: place.Y, W: 1, H: columnRows}, '│', ui.Ink(ui.Blue))
		}
		m.list.Row(c, i, place, string(e.key), e.label)
	}
	below := ui.Rect{X: page.X + 1, Y: box.Y + box.H + 1, W: page.W - 2}
	if below.H = c.H - 1 - below.Y; m.player.Notice != "" {
		c.CenteredParagraph(below, m.player.Notice, ui.Ink(ui.Orange))
	} else {
		c.Centered(below, below.Y, entries[m.list.Selected].about, ui.Ink(ui.Grey))
		m.drawOffer(c, ui.Rect{X: below.X, Y: below.Y + 1, W: below.W})
	}
	c.KeyBar(m.hints()...)
}

func (m *mainMenu) hints() []ui.Hint {
	hints := []ui.Hint{hint("Key or click", "open"), hint("←↑↓→", "choose"), hint("Enter", "open")}
	if key := keys.Of(m.app).Keys(keys.Sound)[0]; !m.hasKey(key) {
		hints = append(hints, hud.SoundHint(m.app))
	}
	return append(hints, hint("?", "help"))
}
