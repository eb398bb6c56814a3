package menu

import (
	"fmt"
	"strings"

	"pacmaze/internal/generator/spec"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzles"
	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// puzzleMenu is the screen that lists the first chapter, leads to the second, and offers generated puzzles.
type puzzleMenu struct {
	player  *profile.Profile
	list    ui.List
	style   int        // Among spec.Styles.
	seed    *ui.Prompt // While a shared seed is typed.
	problem string
}

// columns lays a row out as puzzle.Standing does.
func columns(name, detail, standing string) string {
	return fmt.Sprintf("%-22s %-15s%s", name, detail, standing)
}

func mapEntry(player *profile.Profile, key ui.Key, builtIn puzzles.Puzzle) entry {
	line, _, _ := puzzle.Standing(player, builtIn)
	return entry{key, line, func() { player.App.Push(puzzle.BuiltIn(player, builtIn.Number)) }}
}

func (m *puzzleMenu) maps() []entry {
	chapters := puzzles.Chapters()
	entries := []entry{mapEntry(m.player, 't', puzzles.All()[0])}
	for _, builtIn := range chapters[0] {
		entries = append(entries, mapEntry(m.player, ui.Key('0'+builtIn.Number), builtIn))
	}
	second := &chapterMenu{player: m.player, maps: chapters[1]}
	span := fmt.Sprintf("maps %d to %d", second.maps[0].Number, second.maps[len(second.maps)-1].Number)
	solved, next := second.progress()
	second.list.Selected = next
	line := columns("Chapter 2", span, fmt.Sprintf("%d of %d solved", solved, len(second.maps)))
	return append(entries, entry{'c', line, func() { m.player.App.Push(second) }})
}

func (m *puzzleMenu) generated() []entry {
	player, app := m.player, m.player.App
	var choices strings.Builder
	for i, style := range spec.Styles() {
		if i == m.style {
			fmt.Fprintf(&choices, "[%s] ", style)
		} else {
			fmt.Fprintf(&choices, " %s  ", style)
		}
	}
	entries := []entry{{'g', fmt.Sprintf("%-22s%s", "Style", &choices), func() { m.turnStyle(1) }}}
	for _, difficulty := range spec.Difficulties() {
		g, won := puzzle.Generated{Style: spec.Styles()[m.style], Difficulty: difficulty}, ""
		if count := player.Count(g.Wins()); count > 0 {
			won = fmt.Sprint(count, " won")
		}
		entries = append(entries, entry{ui.Key(difficulty[0]), columns(fmt.Sprintf("A new %s puzzle", difficulty), "", won), func() {
			g.Seed = source.NewSeed()
			app.Push(puzzle.Generate(player, g))
		}})
	}
	today := puzzle.OfDate(app.Now())
	daily := columns("Puzzle of the day", fmt.Sprint(today.Style, " ", today.Difficulty), dailyStanding(player.Streak(puzzle.DailyWins, app.Now())))
	return append(entries,
		entry{'d', daily, func() { app.Push(puzzle.Daily(player)) }},
		entry{'s', "A shared seed", func() { m.seed = &ui.Prompt{Most: 48} }},
	)
}

func dailyStanding(streak profile.Streak) string {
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
	count := len(spec.Styles())
	m.style = (m.style + by + count) % count
}

func (m *puzzleMenu) Handle(event ui.Event) {
	switch {
	case m.seed != nil:
		m.typeSeed(event)
	case event == ui.Left:
		m.turnStyle(-1)
	case event == ui.Right:
		m.turnStyle(1)
	case !leavePuzzles(m.player.App, event):
		choose(&m.list, append(m.maps(), m.generated()...), event)
	}
}

// leavePuzzles handles the keys that lead away from a list of puzzles, and reports whether the event was one.
func leavePuzzles(app *ui.App, event ui.Event) bool {
	switch key, _ := event.(ui.Key); {
	case key.Lower() == 'q':
		app.Quit()
	case leaves(event):
		app.Pop()
	case key == '?':
		app.Help(puzzleMenuHelp)
	default:
		return false
	}
	return true
}

var puzzleMenuHelp = ui.Section{Title: "Puzzles", Hints: []ui.Hint{
	hint("t, 1-9", "The tutorial, and nine maps that rise in difficulty."),
	hint("c", "The second chapter, which goes on from there to truly hard."),
	hint("g, ← →", "Choose the style of the generated puzzles."),
	hint("e, n, h", "A new puzzle, generated and proved winnable. There is no last one."),
	hint("d", "Today's puzzle, the same for everybody: easy on Monday, hard at the weekend. Win it day after day for a streak."),
	hint("s", "The puzzle of a style, difficulty and seed that someone gave you."),
	hint("", "Par is proved to be the fewest moves; a best known figure may be beaten. ◆ marks the maps where you have matched it."),
}}

func (m *puzzleMenu) typeSeed(event ui.Event) {
	switch event {
	case ui.Esc:
		m.seed, m.problem = nil, ""
	case ui.Enter:
		shared, ok := puzzle.ParseGenerated(m.seed.Text())
		if !ok {
			m.problem = "Type a style, a difficulty and a whole number."
			return
		}
		m.seed, m.problem = nil, ""
		m.player.App.Push(puzzle.Generate(m.player, shared))
	default:
		m.seed.Handle(event)
	}
}

func (m *puzzleMenu) Draw(c *ui.Canvas) {
	maps := m.maps()
	entries := append(maps, m.generated()...)
	box := c.Box(c.Page().Center(76, len(entries)+5), "PUZZLES", ui.Gold)
	m.list.Window(len(entries), len(entries))
	x := c.Text(box.X+1, box.Y+len(maps)+2, "Generated", ui.Strong(ui.Gold))
	c.Text(x, box.Y+len(maps)+2, ": "+spec.Summary(spec.Styles()[m.style]), ui.Ink(ui.Grey))
	for i, e := range entries {
		place := ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}
		if i >= len(maps) {
			place.Y += 2
		}
		m.list.Row(c, i, place, string(e.key), e.label)
	}
	if m.seed == nil {
		c.KeyBar(hint("Key or click", "play"), hint("↑↓", "choose"), hint("←→", "style"), hint("Enter", "play"), hint("m", "menu"), hint("q", "quit"), hint("?", "help"))
		return
	}
	dialog := c.Box(c.Page().Center(56, 6), "A SHARED SEED", ui.Yellow)
	c.Text(dialog.X, dialog.Y, "Style, difficulty and seed, as in: tight hard 4711", ui.Ink(ui.Grey))
	m.seed.Draw(c, ui.Rect{X: dialog.X, Y: dialog.Y + 2, W: dialog.W, H: 1}, ui.Strong(ui.White))
	c.Text(dialog.X, dialog.Y+3, m.problem, ui.Ink(ui.Orange))
	c.KeyBar(hint("Enter", "play"), hint("Esc", "cancel"))
}
