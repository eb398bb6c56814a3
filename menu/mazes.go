package menu

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/render"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// mazeList is the part of a screen on which one arcade maze is picked.
type mazeList struct {
	app    *ui.App
	player *profile.Profile
	mazes  []*levels.Level
	list   ui.List
}

// versusList is the screen on which two players pick their maze.
// The mazes in MY LEVELS are read in the background, and then added to the list.
type versusList struct {
	mazeList
	stopReading func()
}

func newVersusList(app *ui.App, player *profile.Profile, data home.Home) *versusList {
	mazes := append(builtInMazes(), endless.Level(variant.NewSeed(), 1))
	mazes[len(mazes)-1].Title = "A new maze"
	v := &versusList{mazeList: mazeList{app: app, player: player, mazes: mazes}}
	v.stopReading = app.Go(func(ctx context.Context) func() {
		own := ownVersusMazes(ctx, data)
		return func() { v.mazes = append(v.mazes, own...) }
	})
	return v
}

func ownVersusMazes(ctx context.Context, data home.Home) (mazes []*levels.Level) {
	for _, own := range library.Of(data).OwnLevels() {
		if ctx.Err() != nil {
			break
		}
		content, err := own.Open()
		if err == nil && len(content.Problems()) == 0 && arcade.CheckVersus(content.Source()) == nil {
			content.Level.Title = cmp.Or(content.Level.Title, own.Name)
			mazes = append(mazes, content.Level)
		}
	}
	return mazes
}

// Close implements ui.Closer.
func (v *versusList) Close() { v.stopReading() }

func (v *versusList) keys() ui.KeyTable {
	return v.app.WithHelp("Versus", ui.KeyTable{
		{Shown: "Key or click", Label: "play"},
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Enter, Label: "play",
			Help: "Play that maze: a built-in one, a new one, or one of your own. So does the row's number."},
		{Help: "One of you is Pac-Man, on the arrows, and the other a marked ghost, on the letters. " +
			"Then you change places, and the higher score wins."},
		v.app.Back(),
	})
}

func (v *versusList) Handle(event ui.Event) {
	if !v.keys().Handle(event) && v.picks(event) {
		v.app.Push(arcade.Versus(v.app, v.player, variant.Single(v.selected()), variant.NewSeed()))
	}
}

func (v *versusList) Draw(c *ui.Canvas) {
	v.draw(c, "VERSUS", v.selected().Tick(), variant.LevelsBefore(variant.Single(v.selected()).Category())+1)
	v.keys().Draw(c)
}

func builtInMazes() (mazes []*levels.Level) {
	for _, name := range levels.BuiltInNames() {
		if level, _ := levels.BuiltIn(name); level.Mode == levels.Arcade {
			mazes = append(mazes, level)
		}
	}
	return mazes
}

func (p *mazeList) selected() *levels.Level { return p.mazes[p.list.Selected] }

// picks moves the selection, and reports whether the event chooses the selected maze.
func (p *mazeList) picks(event ui.Event) bool {
	return p.list.HandleKeyed(event, len(p.mazes), digitKey)
}

// draw shows the list beside the selected maze, whose level number decides its fruit.
// It returns the room that is left under the maze's figures.
func (p *mazeList) draw(c *ui.Canvas, title string, tick time.Duration, number int) ui.Rect {
	const width, rows = 23, 9
	page := c.Page()
	box := c.Box(ui.Rect{X: page.X, Y: page.Y, W: width, H: page.H}, title, ui.Blue)
	first, last := p.list.Window(len(p.mazes), rows)
	for i := first; i < last; i++ {
		row := ui.Rect{X: box.X - 1, Y: box.Y + 1 + i - first, W: box.W + 2, H: 1}
		p.list.Row(c, i, row, cmp.Or(digitKey(i).Name(), " "), p.mazes[i].Title)
	}
	maze, y := p.selected(), box.Y+last-first+2
	c.Fill(ui.Rect{X: box.X, Y: y, W: box.W, H: 1}, '─', ui.Ink(ui.Slate))
	c.Text(box.X, y+2, fmt.Sprintf("%d ms a step", tick.Milliseconds()), ui.Style{})
	c.Text(box.X, y+3, text.Count(len(maze.Ghosts), "ghost"), ui.Style{})
	var view render.Viewport
	view.Fit(ui.Rect{X: page.X + width + 1, Y: page.Y, W: page.W - width - 2, H: page.H}, maze.Size())
	scene := render.OfLevel(maze)
	scene.Fruit = render.FruitOf(number)
	view.Draw(c, scene)
	return ui.Rect{X: box.X, Y: y + 4, W: box.W}
}
