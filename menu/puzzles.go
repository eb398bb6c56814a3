package menu

import (
	"errors"
	"fmt"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// puzzleMenu is the screen that lists the first chapter, leads to the second, and offers generated puzzles.
type puzzleMenu struct {
	app    *ui.App
	player *profile.Profile
	list   ui.List
	style  int // An index into puzzleStyles.
	dialog *ui.Dialog
}

// puzzleStyles are the styles that the menu offers. A shared seed can name any other too.
var puzzleStyles = []spec.Style{spec.Tight, spec.Depot, spec.Chase, spec.Rooms}

// columns lays a row out as puzzle.Standing does.
func columns(name, detail, standing string) string {
	return fmt.Sprintf("%-22s %-15s%s", name, detail, standing)
}

func mapEntry(app *ui.App, player *profile.Profile, key ui.Key, builtIn builtin.Puzzle) ui.Command {
	line, _, _ := puzzle.Standing(player, builtIn)
	return ui.Command{Key: key, Label: line, Do: func() { app.Push(puzzle.BuiltIn(app, player, builtIn.Number)) }}
}

func (m *puzzleMenu) maps() ui.KeyTable {
	chapters := builtin.Chapters()
	tutorial := builtin.All()[0]
	entries := ui.KeyTable{mapEntry(m.app, m.player, 't', tutorial)}
	title := tutorial.Level().Title
	entries[0].Label = strings.Replace(entries[0].Label, fmt.Sprintf("%-22s", title), fmt.Sprintf("%-22s", "TUTORIAL: "+title), 1)
	for _, builtIn := range chapters[0] {
		entries = append(entries, mapEntry(m.app, m.player, ui.Key('0'+builtIn.Number), builtIn))
	}
	second := &chapterMenu{app: m.app, player: m.player, maps: chapters[1]}
	span := fmt.Sprintf("maps %d to %d", second.maps[0].Number, second.maps[len(second.maps)-1].Number)
	solved, next := second.progress()
	second.list.Selected = next
	line := columns("Chapter 2", span, fmt.Sprintf("%d of %d solved", solved, len(second.maps)))
	return append(entries, ui.Command{Key: 'c', Label: line, Do: func() { m.app.Push(second) }})
}

func (m *puzzleMenu) generated() ui.KeyTable {
	player, app := m.player, m.app
	var choices strings.Builder
	for i, style := range puzzleStyles {
		if i == m.style {
			fmt.Fprintf(&choices, "[%s] ", style)
		} else {
			fmt.Fprintf(&choices, " %s  ", style)
		}
	}
	entries := ui.KeyTable{{Key: 'g', Label: fmt.Sprintf("%-22s%s", "Style", &choices), Do: func() { m.turnStyle(1) }}}
	for _, difficulty := range spec.Difficulties() {
		g := puzzle.Generated{Style: puzzleStyles[m.style], Difficulty: difficulty}
		won := ""
		if count := len(player.Scores.Earned(g.Wins())); count > 0 {
			won = fmt.Sprint(count, " won")
		}
		label := columns(fmt.Sprintf("A new %s puzzle", difficulty), "", won)
		entries = append(entries, ui.Command{Key: ui.Key(difficulty[0]), Label: label, Do: func() {
			g.Seed = variant.NewSeed()
			app.Push(puzzle.Generate(app, player, g))
		}})
	}
	today := puzzle.OfDate(app.Now())
	standing := dailyStanding(player.Scores.Streak(puzzle.DailyWins, app.Now()))
	daily := columns("Puzzle of the day", fmt.Sprint(today.Style, " ", today.Difficulty), standing)
	return append(entries,
		ui.Command{Key: 'd', Label: daily, Do: func() { app.Push(puzzle.Daily(app, player)) }},
		ui.Command{Key: 's', Label: "A shared seed", Do: m.askSeed},
	)
}

func dailyStanding(streak scores.Streak) string {
	line := "not won yet"
	if streak.Today {
		line = "won"
	}
	if streak.Days > 0 {
		return line + ", streak " + text.Count(streak.Days, "day")
	}
	return line
}

func (m *puzzleMenu) turnStyle(by int) {
	count := len(puzzleStyles)
	m.style = (m.style + by + count) % count
}

func (m *puzzleMenu) keys() ui.KeyTable {
	return puzzleKeys(m.app, "menu", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Left, Shown: "←→", Label: "style", Do: func() { m.turnStyle(-1) }},
		{Key: ui.Right, Do: func() { m.turnStyle(1) }},
		{Key: ui.Enter, Label: "play"},
		{Shown: "t, 1-9", Help: "The tutorial, and nine maps that rise in difficulty."},
		{Key: 'c', Help: "The second chapter, which goes on from there to truly hard."},
		watchBest(m.app, m.player, append(builtin.All()[:1:1], builtin.Chapters()[0]...), m.list.Selected),
		{Shown: "g, ← →", Help: "Choose the style of the generated puzzles."},
		{Shown: "e, n, h", Help: "A new puzzle, generated and proved winnable. There is no last one."},
		{Key: 'd', Help: "Today's puzzle, the same for everybody: easy on Monday, hard at the weekend. " +
			"Win it day after day for a streak."},
		{Key: 's', Help: "The puzzle of a style, difficulty and seed that someone gave you."},
	})
}

func (m *puzzleMenu) Handle(event ui.Event) {
	if !m.dialog.Handle(event) && !m.keys().Handle(event) {
		m.list.Choose(event, append(m.maps(), m.generated()...))
	}
}

// watchBest returns the command that shows the player's best solution of the map in a row of a list.
func watchBest(app *ui.App, player *profile.Profile, maps []builtin.Puzzle, row int) ui.Command {
	return ui.Command{Key: 'v', Label: "watch your best", Help: "Watch your best solution of the selected map.", Do: func() {
		if row >= len(maps) {
			app.Notify("Choose one of the maps first.")
			return
		}
		loaded := app.Await()
		table := variant.Single(maps[row].Level()).Category()
		player.Solution(table, func(solution replay.Recording, found bool) {
			loaded(func() {
				best, won := player.Scores.Best(table)
				if found {
					app.Push(arcade.Replay(app, solution))
				}
				switch {
				case won && (!found || len(solution.Inputs) > best.Moves):
					app.Notify(fmt.Sprintf("The replay of your win in %s is gone.", text.Count(best.Moves, "move")))
				case !found:
					app.Notify("You have not solved this map yet.")
				}
			})
		})
	}}
}

// puzzleKeys adds to a screen's own keys those that both lists of puzzles have: back, quit and help.
func puzzleKeys(app *ui.App, back string, own ui.KeyTable) ui.KeyTable {
	return app.WithHelp("Puzzles", append(own,
		ui.Command{Key: 'm', Also: []ui.Key{ui.Esc}, Label: back, Do: app.Pop},
		ui.Command{Key: 'q', Label: "quit", Do: app.Quit},
		ui.Command{Help: "Par is proved to be the fewest moves; a best known figure may be beaten. " +
			"◆ marks the maps where you have matched it."},
	))
}

func (m *puzzleMenu) askSeed() {
	m.dialog = ui.Ask("A SHARED SEED", "Style, difficulty and seed, as in: tight hard 4711", "play", func(typed string) error {
		shared, ok := puzzle.ParseGenerated(typed)
		if !ok {
			return errors.New("type a style, a difficulty and a whole number")
		}
		m.app.Push(puzzle.Generate(m.app, m.player, shared))
		return nil
	})
}

func (m *puzzleMenu) Draw(c *ui.Canvas) {
	maps := m.maps()
	entries := append(maps, m.generated()...)
	box := c.Box(c.Page().Center(76, len(entries)+5), "PUZZLES", ui.Gold)
	m.list.Window(len(entries), len(entries))
	x := c.Text(box.X+1, box.Y+len(maps)+2, "Generated", ui.Strong(ui.Gold))
	c.Text(x, box.Y+len(maps)+2, ": "+spec.Summary(puzzleStyles[m.style]), ui.Ink(ui.Grey))
	for i, e := range entries {
		place := ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}
		if i >= len(maps) {
			place.Y += 2
		}
		m.list.Row(c, i, place, e.Name(), e.Label)
	}
	m.keys().Draw(c)
	m.dialog.Draw(c)
}

// chapterMenu is the screen that lists the second chapter's maps.
type chapterMenu struct {
	app    *ui.App
	player *profile.Profile
	maps   []builtin.Puzzle
	list   ui.List
}

// progress counts the maps that are solved, and finds the first that is not.
func (m *chapterMenu) progress() (solved, next int) {
	for i, builtIn := range m.maps {
		if _, _, won := puzzle.Standing(m.player, builtIn); won {
			solved++
		}
		if solved == i+1 {
			next = solved % len(m.maps)
		}
	}
	return solved, next
}

func (m *chapterMenu) keys() ui.KeyTable {
	return puzzleKeys(m.app, "back", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"}, {Key: ui.Enter, Label: "play"}, watchBest(m.app, m.player, m.maps, m.list.Selected),
	})
}

func (m *chapterMenu) Handle(event ui.Event) {
	if !m.keys().Handle(event) && m.list.Handle(event, len(m.maps)) {
		m.app.Push(puzzle.BuiltIn(m.app, m.player, m.maps[m.list.Selected].Number))
	}
}

func (m *chapterMenu) Draw(c *ui.Canvas) {
	box := c.Box(c.Page().Center(76, len(m.maps)+4), "PUZZLES: CHAPTER 2", ui.Gold)
	m.list.Window(len(m.maps), len(m.maps))
	for i, builtIn := range m.maps {
		line, _, _ := puzzle.Standing(m.player, builtIn)
		m.list.Row(c, i, ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}, "", fmt.Sprintf("%d  %s", builtIn.Number, line))
	}
	m.keys().Draw(c)
}
