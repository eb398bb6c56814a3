// Package menu holds the main menu and the screens that it leads to.
//
// The main menu is a table of entries in three columns, each of which pushes a screen. A lobby comes before
// a run of ENDLESS, DAILY or BLITZ, a mazeList picks the maze for PRACTICE and VERSUS, and savedList is CONTINUE.
// The high scores and MY LEVELS are large enough for packages of their own, under internal.
package menu

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/editor"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/render"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/menu/internal/hiscore"
	"pacmaze/menu/internal/mylevels"
	"pacmaze/scores"
)

// idleTime is how long the menu waits before the attract mode starts.
const idleTime = 20 * time.Second

// visitDelay makes the club be read after the first frame has been drawn, since a large one is slow.
const visitDelay = 100 * time.Millisecond

const clubKey = 'f'

type mainMenu struct {
	player    *profile.Profile
	app       *ui.App
	list      ui.List
	data      home.Home
	dialog    *ui.Dialog
	idleSince time.Time
	visitAt   time.Time // When the club is first visited. Zero once it has been.
}

// New returns the main menu.
func New(app *ui.App, player *profile.Profile, data home.Home) ui.Screen {
	now := app.Now()
	return &mainMenu{player: player, app: app, data: data, idleSince: now, visitAt: now.Add(visitDelay)}
}

// column is a group of the menu's entries. An entry's Help is shown under the menu too.
type column struct {
	title   string
	entries ui.KeyTable
}

func (m *mainMenu) columns() []column {
	app, player := m.app, m.player
	entry := func(key ui.Key, label, about string, open func() ui.Screen) ui.Command {
		return ui.Command{Key: key, Label: label, Help: about, Do: func() { app.Push(open()) }}
	}
	normal := variant.NormalKind.Variant()
	var games ui.KeyTable
	for _, g := range variant.BuiltIn() {
		if g != normal {
			games = append(games, entry(ui.Key(g.Key), strings.ToUpper(g.Title), g.About,
				func() ui.Screen { return newLobby(app, player, g) }))
		}
	}
	classic := ui.KeyTable{
		entry(ui.Key(normal.Key), "PLAY NORMAL GAME", normal.About,
			func() ui.Screen { return play.Start(app, player, variant.Normal(), variant.NewSeed()) }),
		{Key: '2', Label: "MAP EDITOR", Help: "Draw a maze or a puzzle, or have one filled in for you.",
			Do: m.openEditor},
		entry('3', "HIGH SCORE TABLE", "Every game's top five, to watch or to race, and your totals.",
			func() ui.Screen { return hiscore.Open(app, player, scores.AllTime(variant.NormalCategory)) }),
		entry('4', "CREDITS", "Where the game comes from.", func() ui.Screen { return credits{app} }),
		{Key: '5', Label: "EXIT PACMAN", Help: "Back to the shell.", Do: app.Quit},
	}
	games = append(games,
		entry('p', "PUZZLES", "Turn-based puzzles: a tutorial, built-in maps, and new ones without end.",
			func() ui.Screen { return &puzzleMenu{app: app, player: player} }),
		entry('u', "VERSUS", "Two players at one keyboard: Pac-Man against a ghost, and then the other way.",
			func() ui.Screen { return newVersusList(app, player, m.data) }),
	)
	own := ui.KeyTable{
		entry('a', "PRACTICE", "Any maze on its own, at your own speed.",
			func() ui.Screen { return newPractice(app, player) }),
		entry('l', "MY LEVELS", "Play or edit the maps that you have saved.",
			func() ui.Screen { return mylevels.New(app, player, m.data) }),
		entry('o', "OPTIONS", "View, colours, sound, keys, the rival and the missed-turn rule.",
			func() ui.Screen { return &options{app: app, player: player} }),
	}
	own = append(own, continueEntry(app, player)...)
	return []column{{"THE CLASSIC", classic}, {"MORE TO PLAY", games}, {"YOUR OWN", own}}
}

func (m *mainMenu) entries() (entries ui.KeyTable) {
	for _, column := range m.columns() {
		entries = append(entries, column.entries...)
	}
	return entries
}

// keys returns the menu's keys other than those of its entries.
func (m *mainMenu) keys() ui.KeyTable {
	clubLabel := ""
	if m.player.Club != nil {
		clubLabel = "club"
	}
	return ui.KeyTable{
		{Shown: "Key or click", Label: "open"},
		{Key: ui.Right, Shown: "←↑↓→", Label: "choose", Do: func() { m.moveAcross(1) }},
		{Key: ui.Left, Do: func() { m.moveAcross(-1) }},
		{Key: ui.Enter, Label: "open"},
		// This works even with no CONTINUE entry, because another window may have saved a game meanwhile.
		{Key: 'c', Do: func() { openSaved(m.app, m.player) }},
		{Key: 'r', Help: "The high scores, at the table that you last played for.", Do: m.openLastTable},
		{Key: 's', Help: "A friend's run. Pasting its code here does the same.",
			Do: func() { m.dialog = hiscore.AskFriend(m.app, m.player, variant.EndlessKind.Variant()) }},
		{Key: clubKey, Label: clubLabel, Help: "Your club's tables, or how to join one.",
			Do: func() { m.app.Push(hiscore.OpenClub(m.app, m.player)) }},
		{Key: 't', Help: "The puzzles' tutorial.", Do: func() { m.app.Push(puzzle.BuiltIn(m.app, m.player, 0)) }},
		{Key: pixelsKey, Do: m.switchPixels},
		{Help: "Press an entry's key, choose it with the arrows and Enter, or click it."},
	}
}

// barKeys returns m.keys() plus the keys for sound and help. The sound key is left out if the menu uses its letter.
func (m *mainMenu) barKeys() ui.KeyTable {
	all, sound := m.keys(), keys.Of(m.app).Keys(keys.Sound)[0].Lower()
	if !slices.ContainsFunc(append(m.entries(), all...), func(c ui.Command) bool { return c.Key == sound }) {
		hint := hud.SoundHint(m.app)
		all = append(all, ui.Command{Key: sound, Shown: hint.Key, Label: hint.Does, Do: m.app.SwitchSound})
	}
	help := func() { m.app.Help(append(m.entries(), all...).Section("The menu")) }
	return append(all, ui.Command{Key: '?', Label: "help", Do: help})
}

// moveAcross selects the same row in the next column to the right (1) or left (-1), or that column's last row.
func (m *mainMenu) moveAcross(by int) {
	columns := m.columns()
	from, row := 0, m.list.Selected
	for ; from < len(columns)-1 && row >= len(columns[from].entries); from++ {
		row -= len(columns[from].entries)
	}
	to := (from + by + len(columns)) % len(columns)
	m.list.Selected = min(row, len(columns[to].entries)-1)
	for _, before := range columns[:to] {
		m.list.Selected += len(before.entries)
	}
}

func (m *mainMenu) openLastTable() {
	m.player.AwaitScores()
	m.app.Push(hiscore.Open(m.app, m.player, m.player.Scores.LastUsed().Table))
}

func (m *mainMenu) openEditor() {
	screen, err := editor.Open(m.app, m.data, "", m.player.LastName)
	if err != nil {
		m.player.Notice = err.Error()
		return
	}
	m.app.Push(screen)
}

// Wake is for the first visit to the club, and after that for the attract mode.
// The attract mode doesn't start over a notice or a dialog, which the player might then miss.
func (m *mainMenu) Wake() time.Time {
	if !m.visitAt.IsZero() {
		return m.visitAt
	}
	if m.player.Notice != "" || m.dialog.IsOpen() || m.idleSince.IsZero() {
		return time.Time{}
	}
	return m.idleSince.Add(idleTime)
}

func (m *mainMenu) Handle(event ui.Event) {
	if event == ui.Timer && !m.visitAt.IsZero() {
		m.visitAt = time.Time{}
		m.player.VisitClub()
		return
	}
	m.idleSince = m.app.Now()
	if ui.AnyKey(event) {
		m.player.Notice = ""
	}
	switch event {
	case ui.Hidden:
		m.idleSince = time.Time{}
	case ui.Timer:
		m.app.Push(arcade.Attract(m.app, variant.NewSeed()))
	case ui.Returned:
		m.player.Saves.Refresh(func() {})
		m.player.VisitClub()
	default:
		if paste, isPaste := event.(ui.Paste); isPaste && !m.dialog.IsOpen() {
			m.dialog = hiscore.Pasted(m.app, m.player, variant.EndlessKind.Variant(), paste)
		} else if !m.dialog.Handle(event) && !m.barKeys().Handle(event) {
			m.list.Choose(event, m.entries())
		}
	}
}

func (m *mainMenu) Draw(c *ui.Canvas) {
	const columnWidth, gap = 21, 3
	if m.dialog.IsOpen() { // It is drawn alone, because it would cut the logo and the columns in half.
		m.dialog.Draw(c)
		return
	}
	page := c.Page()
	drawLogo(c, page)
	columns, entries := m.columns(), m.entries()
	rows := 0
	for _, column := range columns {
		rows = max(rows, len(column.entries))
	}
	m.list.Window(len(entries), len(entries))
	frame := ui.Rect{X: page.X + 3, Y: page.Y + logoHeight, W: len(columns)*(columnWidth+gap) + 1, H: rows + 4}
	box := c.Box(frame, "", ui.Blue)
	index := 0
	for i, column := range columns {
		x := box.X + i*(columnWidth+gap)
		c.Text(x, box.Y-1, " "+column.title+" ", ui.Strong(ui.Cyan))
		if i > 0 {
			c.Fill(ui.Rect{X: x - 2, Y: box.Y + 1, W: 1, H: rows}, '│', ui.Ink(ui.Blue))
		}
		for row, e := range column.entries {
			m.list.Row(c, index, ui.Rect{X: x, Y: box.Y + 1 + row, W: columnWidth, H: 1}, e.Name(), e.Label)
			index++
		}
	}
	below := ui.Rect{X: page.X + 1, Y: box.Y + box.H + 1, W: page.W - 2}
	below.H = c.H - 1 - below.Y
	if m.player.Notice != "" {
		c.CenteredParagraph(below, m.player.Notice, ui.Ink(ui.Orange))
	} else {
		c.Centered(below, below.Y, entries[m.list.Selected].Help, ui.Ink(ui.Grey))
		if news := hiscore.News(m.player); news != "" {
			c.Centered(below, below.Y+1, fmt.Sprintf("%s Press %c to see.", news, clubKey), ui.Strong(ui.Pink))
		} else {
			m.drawPixelsOffer(c, ui.Rect{X: below.X, Y: below.Y + 1, W: below.W})
		}
	}
	m.barKeys().Draw(c)
}

// pixelsKey turns the pixel view on or off, in a terminal that can show images.
const pixelsKey = 'v'

func (m *mainMenu) switchPixels() {
	switch {
	case render.MissingFor(m.app.Draw(), ui.PixelView) != "":
	case m.app.View() == ui.PixelView:
		m.app.ChooseView(ui.AutoView)
	default:
		m.app.ChooseView(ui.PixelView)
	}
}

// drawPixelsOffer tells the player of pixelsKey, if the terminal can show images.
func (m *mainMenu) drawPixelsOffer(c *ui.Canvas, row ui.Rect) {
	if render.MissingFor(c, ui.PixelView) != "" {
		return
	}
	offer, style := "This terminal can show images: press v to play in the pixel view.", ui.Strong(ui.Cyan)
	if m.app.View() == ui.PixelView {
		offer, style = "The pixel view is on. Press v for character cells.", ui.Ink(ui.Cyan)
	}
	c.Centered(row, row.Y, offer, style)
}
