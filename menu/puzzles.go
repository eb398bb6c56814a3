package menu

import (
	"fmt"
	"strconv"
	"strings"

	"pacmaze/internal/generator"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzles"
	"pacmaze/internal/ui"
)

// puzzleMenu is the screen that lists the built-in puzzles and offers generated ones.
type puzzleMenu struct {
	player  *profile.Profile
	list    ui.List
	seed    *ui.Prompt // While a shared seed is typed.
	problem string
}

func (m *puzzleMenu) entries() []entry {
	player, app := m.player, m.player.App
	var entries []entry
	for number, puzzle := range puzzles.All() {
		line, _, _ := play.Standing(player, puzzle)
		entries = append(entries, entry{ui.Key("t123456789"[number]), line, func() { app.Push(play.BuiltInPuzzle(player, number)) }})
	}
	for _, difficulty := range generator.Difficulties() {
		entries = append(entries, entry{ui.Key(difficulty[0]), fmt.Sprintf("A new %s puzzle", difficulty), func() {
			app.Push(play.GeneratedPuzzle(player, difficulty, play.NewSeed()))
		}})
	}
	today := play.DailySeed(app.Now())
	return append(entries,
		entry{'d', fmt.Sprintf("%-22s normal, seed %d", "Puzzle of the day", today), func() {
			app.Push(play.GeneratedPuzzle(player, generator.Normal, today))
		}},
		entry{'s', "A shared seed", func() { m.seed = &ui.Prompt{Most: 40} }},
	)
}

func (m *puzzleMenu) Handle(event ui.Event) {
	key, _ := event.(ui.Key)
	switch {
	case m.seed != nil:
		m.typeSeed(event)
	case key.Lower() == 'q':
		m.player.App.Quit()
	case leaves(event):
		m.player.App.Pop()
	case key == '?':
		m.player.App.Help(puzzleMenuHelp)
	default:
		choose(&m.list, m.entries(), event)
	}
}

var puzzleMenuHelp = ui.Section{Title: "Puzzles", Hints: []ui.Hint{
	hint("t, 1-9", "The tutorial, and nine maps that rise in difficulty."),
	hint("e, n, h", "A new puzzle, generated and proved winnable. There is no last one."),
	hint("d", "Today's puzzle, which is the same for everybody."),
	hint("s", "The puzzle of a difficulty and seed that someone gave you."),
	hint("", "Par is proved to be the fewest moves; a best known figure may be beaten. ◆ marks the maps where you have matched it."),
}}

func (m *puzzleMenu) typeSeed(event ui.Event) {
	switch event {
	case ui.Esc:
		m.seed, m.problem = nil, ""
	case ui.Enter:
		difficulty, seed, ok := parseShared(m.seed.Text())
		if !ok {
			m.problem = "Type easy, normal or hard, and a whole number."
			return
		}
		m.seed, m.problem = nil, ""
		m.player.App.Push(play.GeneratedPuzzle(m.player, difficulty, seed))
	default:
		m.seed.Handle(event)
	}
}

// parseShared reads "hard 123", "123", or "hard, seed 123" as a puzzle shows it.
func parseShared(s string) (difficulty generator.Difficulty, seed uint64, ok bool) {
	difficulty = generator.Normal
	for _, word := range strings.Fields(strings.NewReplacer(",", " ", "seed", " ").Replace(strings.ToLower(s))) {
		if named, err := generator.ParseDifficulty(word); err == nil {
			difficulty = named
		} else if n, err := strconv.ParseUint(word, 10, 64); err == nil && !ok {
			seed, ok = n, true
		} else {
			return difficulty, 0, false
		}
	}
	return difficulty, seed, ok
}

func (m *puzzleMenu) Draw(c *ui.Canvas) {
	entries, builtIn := m.entries(), len(puzzles.All())
	box := c.Box(c.Page().Center(74, len(entries)+6), "PUZZLES", ui.Gold)
	m.list.Window(len(entries), len(entries))
	c.Text(box.X+1, box.Y+builtIn+2, "Generated, and proved winnable", ui.Strong(ui.Gold))
	for i, e := range entries {
		place := ui.Rect{X: box.X, Y: box.Y + 1 + i, W: box.W, H: 1}
		if i >= builtIn {
			place.Y += 2
		}
		m.list.Row(c, i, place, string(e.key), e.label)
	}
	if m.seed == nil {
		c.KeyBar(hint("Key or click", "play"), hint("↑↓", "choose"), hint("Enter", "play"), hint("m", "menu"), hint("q", "quit"), hint("?", "help"))
		return
	}
	dialog := c.Box(c.Page().Center(54, 6), "A SHARED SEED", ui.Yellow)
	c.Text(dialog.X, dialog.Y, "Difficulty and seed, as in: hard 4711", ui.Ink(ui.Grey))
	m.seed.Draw(c, ui.Rect{X: dialog.X, Y: dialog.Y + 2, W: dialog.W, H: 1}, ui.Strong(ui.White))
	c.Text(dialog.X, dialog.Y+3, m.problem, ui.Ink(ui.Orange))
	c.KeyBar(hint("Enter", "play"), hint("Esc", "cancel"))
}
