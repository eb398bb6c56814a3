package menu

import (
	"cmp"
	"fmt"
	"strings"

	"pacmaze/internal/endless"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/render"
	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// mazeList is the screen on which one arcade maze is picked, for practice or for two players.
type mazeList struct {
	player *profile.Profile
	title  string
	help   ui.KeyTable
	mazes  []*levels.Level
	start  func(player *profile.Profile, from source.Source, seed uint64) ui.Screen
	ranked bool
	list   ui.List
}

func newPractice(player *profile.Profile) *mazeList {
	return &mazeList{player: player, mazes: builtInMazes(), start: play.Start, ranked: true, title: "Practice", help: ui.KeyTable{
		{Shown: "1-5, Enter", Help: "Play that maze alone, at its own speed, with three lives."},
		{Help: "Each has a top five of its own, under RECORDS."},
	}}
}

func newVersusList(player *profile.Profile) *mazeList {
	mazes := append(builtInMazes(), endless.Level(source.NewSeed(), 1))
	mazes[len(mazes)-1].Title = "A new maze"
	for _, own := range player.Home.OwnLevels() {
		if level, err := own.Load(); err == nil && own.Playable(level) == nil && arcade.CheckVersus(source.Single(level)) == nil {
			level.Title = cmp.Or(level.Title, own.Name)
			mazes = append(mazes, level)
		}
	}
	return &mazeList{player: player, mazes: mazes, start: arcade.Versus, title: "Versus", help: ui.KeyTable{
		{Shown: "1-9, Enter", Help: "Play that maze: a built-in one, a new one, or one of your own."},
		{Help: "One of you is Pac-Man, on the arrows, and the other a marked ghost, on the letters. Then you change places, and the higher score wins."},
	}}
}

func builtInMazes() (mazes []*levels.Level) {
	for _, name := range levels.BuiltInNames() {
		if level, _ := levels.BuiltIn(name); level.Mode == levels.Arcade {
			mazes = append(mazes, level)
		}
	}
	return mazes
}

func (p *mazeList) keys() ui.KeyTable {
	keys := ui.KeyTable{{Shown: "Key or click", Label: "play"}, {Shown: "↑↓", Label: "choose"}, {Key: ui.Enter, Label: "play"}, p.player.App.Back()}
	return p.player.App.WithHelp(p.title, append(keys, p.help...))
}

func (p *mazeList) Handle(event ui.Event) {
	if !p.keys().Handle(event) && p.list.HandleKeyed(event, len(p.mazes), digitKey) {
		p.player.App.Push(p.start(p.player, source.Single(p.mazes[p.list.Selected]), source.NewSeed()))
	}
}

func (p *mazeList) Draw(c *ui.Canvas) {
	const width, rows = 23, 9
	page := c.Page()
	box := c.Box(ui.Rect{X: page.X, Y: page.Y, W: width, H: page.H}, strings.ToUpper(p.title), ui.Blue)
	first, last := p.list.Window(len(p.mazes), rows)
	for i := first; i < last; i++ {
		p.list.Row(c, i, ui.Rect{X: box.X - 1, Y: box.Y + 1 + i - first, W: box.W + 2, H: 1}, cmp.Or(digitKey(i).Name(), " "), p.mazes[i].Title)
	}
	maze, y := p.mazes[p.list.Selected], box.Y+last-first+2
	c.Fill(ui.Rect{X: box.X, Y: y, W: box.W, H: 1}, '─', ui.Ink(ui.Slate))
	c.Text(box.X, y+2, fmt.Sprintf("%d ms a step", maze.Tick().Milliseconds()), ui.Style{})
	c.Text(box.X, y+3, text.Count(len(maze.Ghosts), "ghost"), ui.Style{})
	table := source.Single(maze).Table()
	if top := p.player.Top(table); p.ranked && len(top) > 0 {
		c.Text(box.X, y+5, fmt.Sprint("HIGH ", top[0].Score), ui.Strong(ui.Yellow))
		c.Text(box.X, y+6, ui.Clip(top[0].Name, box.W), ui.Ink(ui.Grey))
	} else if p.ranked {
		c.Text(box.X, y+5, "No score yet", ui.Ink(ui.Grey))
	}
	var view render.Viewport
	view.Fit(ui.Rect{X: page.X + width + 1, Y: page.Y, W: page.W - width - 2, H: page.H}, maze.Size())
	scene := render.OfLevel(maze)
	scene.Fruit = render.FruitOf(source.LevelsBefore(table) + 1)
	view.Draw(c, scene)
	p.keys().Draw(c)
}
