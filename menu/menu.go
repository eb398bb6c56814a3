// Package menu holds the main menu and the screens that it leads to: the score
// table, the credits, the options and the lists of puzzles and levels.
package menu

import (
	"time"

	"pacmaze/editor"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
	"pacmaze/menu/internal/mylevels"
)

// idleTime is how long the menu waits before the attract mode starts.
const idleTime = 20 * time.Second

// entry is a line of a menu.
type entry struct {
	key   ui.Key
	label string
	open  func()
}

// choose runs the entry that an event picks: by its key, by arrows and Enter, or by the mouse.
func choose(list *ui.List, entries []entry, event ui.Event) {
	if list.HandleKeyed(event, len(entries), func(row int) ui.Key { return entries[row].key }) {
		entries[list.Selected].open()
	}
}

func hint(key, does string) ui.Hint { return ui.Hint{Key: key, Does: does} }

// leaves reports whether an event is one of the keys that go back from a menu.
func leaves(event ui.Event) bool {
	key, _ := event.(ui.Key)
	return key == ui.Esc || key.Lower() == 'm' || key.Lower() == 'q'
}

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

// numbered is how many entries come before the lettered ones.
const numbered = 5

func (m *mainMenu) entries() []entry {
	app, player := m.app, m.player
	entries := []entry{
		{'1', "PLAY NORMAL GAME", func() { app.Push(play.NormalGame(player, play.NewSeed())) }},
		{'2', "MAP EDITOR", func() { m.open(editor.Open(app, player.Home, "")) }},
		{'3', "HIGH SCORE TABLE", func() { app.Push(newScoreTable(player)) }},
		{'4', "CREDITS", func() { app.Push(credits{app}) }},
		{'5', "EXIT PACMAN", app.Quit},
		{'p', "PUZZLES", func() { app.Push(&puzzleMenu{player: player}) }},
		{'t', "TUTORIAL", func() { app.Push(play.BuiltInPuzzle(player, 0)) }},
		{'l', "MY LEVELS", func() { app.Push(mylevels.New(player)) }},
		{'o', "OPTIONS", func() { app.Push(&options{player: player}) }},
	}
	if len(player.SavedGames()) > 0 {
		entries = append(entries, entry{'c', "CONTINUE", func() { openSaved(player, m) }})
	}
	return entries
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
	switch event {
	case ui.Hidden:
		m.idleSince = time.Time{}
	case ui.Timer:
		m.app.Push(play.Attract(m.app, play.NewSeed()))
	case ui.Returned:
		m.player.ListSaved(func() {})
	case ui.Left, ui.Right:
		m.list.Selected = min((m.list.Selected+numbered)%(2*numbered), len(m.entries())-1)
	case ui.Key('c'), ui.Key('C'): // Another window may have saved a game since the list was made.
		m.player.Notice = ""
		openSaved(m.player, m)
	case ui.Key('?'):
		m.app.Help(menuHelp)
	default:
		if ui.AnyKey(event) {
			m.player.Notice = ""
		}
		choose(&m.list, m.entries(), event)
	}
}

var menuHelp = ui.Section{Title: "The menu", Hints: []ui.Hint{
	hint("1", "The arcade game: four mazes, each faster than the last."),
	hint("2", "Draw a maze or a puzzle, or have one filled in for you."),
	hint("3", "The top five, with their replays."),
	hint("p", "Turn-based puzzles: nine maps, a daily one and an endless supply."),
	hint("t", "Learn the puzzles' tiles by playing."),
	hint("l", "Play or edit the maps that you have saved."),
	hint("o", "View, colours, the missed-turn rule, flashing and the bell."),
	hint("c", "Go on with the game that you left, if there is one."),
	hint("", "Press an entry's key, choose it with the arrows and Enter, or click it."),
}}

func (m *mainMenu) Draw(c *ui.Canvas) {
	const columnWidth, gap = 22, 6
	page := c.Page()
	drawLogo(c, page)
	entries := m.entries()
	m.list.Window(len(entries), len(entries))
	box := c.Box(ui.Rect{X: page.X + 12, Y: page.Y + logoHeight, W: page.W - 24, H: numbered + 4}, "", ui.Blue)
	c.Fill(ui.Rect{X: box.X + box.W/2, Y: box.Y + 1, W: 1, H: numbered}, '│', ui.Ink(ui.Blue))
	for i, e := range entries {
		place := ui.Rect{X: box.X + 1 + i/numbered*(columnWidth+gap), Y: box.Y + 1 + i%numbered, W: columnWidth, H: 1}
		m.list.Row(c, i, place, string(e.key), e.label)
	}
	below := box.Y + box.H + 1
	c.CenteredParagraph(ui.Rect{X: page.X + 1, Y: below, W: page.W - 2, H: c.H - 1 - below}, m.player.Notice, ui.Ink(ui.Orange))
	c.KeyBar(hint("Key or click", "open"), hint("↑↓", "choose"), hint("Enter", "open"), hint("?", "help"))
}
