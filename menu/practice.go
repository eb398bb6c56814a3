package menu

import (
	"fmt"

	"pacmaze/internal/board"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// practice is the screen of the built-in mazes, each of which can be played alone.
type practice struct {
	player *profile.Profile
	mazes  []*levels.Level
	list   ui.List
}

func builtInMazes() (mazes []*levels.Level) {
	for _, name := range levels.BuiltInNames() {
		if level, _ := levels.BuiltIn(name); level.Mode == levels.Arcade {
			mazes = append(mazes, level)
		}
	}
	return mazes
}

func (p *practice) Handle(event ui.Event) {
	app := p.player.App
	switch {
	case leaves(event):
		app.Pop()
	case event == ui.Key('?'):
		app.Help(ui.Section{Title: "Practice", Hints: []ui.Hint{
			hint("1-5, Enter", "Play that maze alone, at its own speed, with three lives."),
			hint("", "Each has a top five of its own, under RECORDS."),
		}})
	case p.list.HandleKeyed(event, len(p.mazes), digitKey):
		app.Push(play.Level(p.player, p.mazes[p.list.Selected], play.NewSeed()))
	}
}

func (p *practice) Draw(c *ui.Canvas) {
	const width = 23
	page := c.Page()
	box := c.Box(ui.Rect{X: page.X, Y: page.Y, W: width, H: page.H}, "PRACTICE", ui.Blue)
	p.list.Window(len(p.mazes), len(p.mazes))
	for i, maze := range p.mazes {
		p.list.Row(c, i, ui.Rect{X: box.X - 1, Y: box.Y + 1 + i, W: box.W + 2, H: 1}, string(digitKey(i)), maze.Title)
	}
	maze, y := p.mazes[p.list.Selected], box.Y+len(p.mazes)+2
	c.Fill(ui.Rect{X: box.X, Y: y, W: box.W, H: 1}, '─', ui.Ink(ui.Slate))
	c.Text(box.X, y+2, fmt.Sprintf("%d ms a step", maze.Tick().Milliseconds()), ui.Style{})
	c.Text(box.X, y+3, text.Count(len(maze.Ghosts), "ghost"), ui.Style{})
	if top := p.player.Top(scores.Table(maze.Fingerprint())); len(top) > 0 {
		c.Text(box.X, y+5, fmt.Sprint("HIGH ", top[0].Score), ui.Strong(ui.Yellow))
		c.Text(box.X, y+6, ui.Clip(top[0].Name, box.W), ui.Ink(ui.Grey))
	} else {
		c.Text(box.X, y+5, "No score yet", ui.Ink(ui.Grey))
	}
	var view board.Viewport
	view.Fit(ui.Rect{X: page.X + width + 1, Y: page.Y, W: page.W - width - 2, H: page.H}, maze.Size())
	view.Draw(c, board.OfLevel(maze))
	c.KeyBar(hint("Key or click", "play"), hint("↑↓", "choose"), hint("Enter", "play"), hint("Esc", "back"), hint("?", "help"))
}
