package menu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/render"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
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

// lastMaze is the last maze that a practice can start at. There is a limit because its replay holds all earlier mazes.
// ENDLESS stops getting harder long before it.
const lastMaze = 999

// practiceSpeeds are in per cent. As in a recording, 0 is the game's own.
var practiceSpeeds = []int{0, 75, 50}

// practice is the screen that starts one built-in maze or, from its last row, an endless run at any maze.
type practice struct {
	mazeList
	run    variant.Source
	number int // The maze of the endless run that the last row starts at.
	speed  int // An index into practiceSpeeds.
	dialog *ui.Dialog
}

func newPractice(app *ui.App, player *profile.Profile) *practice {
	p := &practice{mazeList: mazeList{app: app, player: player, mazes: append(builtInMazes(), nil)}}
	p.selectEndless(variant.EndlessKind.Variant().New(app.Now()), 1)
	p.list.Selected = 0
	return p
}

func (p *practice) onEndless() bool { return p.list.Selected == len(p.mazes)-1 }

// selectEndless selects a maze of an endless run.
func (p *practice) selectEndless(run variant.Source, number int) {
	p.run, p.number = run, min(max(number, 1), lastMaze)
	p.list.Selected = len(p.mazes) - 1
	maze := run.Level(p.number).Clone()
	maze.Title = fmt.Sprint("Endless ", p.number)
	p.mazes[p.list.Selected] = maze
}

func (p *practice) keys() ui.KeyTable {
	return p.app.WithHelp("Practice", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Enter, Label: "play",
			Help: "Play a built-in maze alone, or an endless run from that maze on, with three lives. " +
				"So does the row's number."},
		{Key: ui.Tab, Label: "speed", Help: "Play at full speed, at three quarters or at half.",
			Do: func() { p.speed = (p.speed + 1) % len(practiceSpeeds) }},
		{Key: ui.Right, Shown: "←→", Label: "endless maze", Help: "Choose the maze of the endless run.",
			Do: func() { p.selectEndless(p.run, p.number+1) }},
		{Key: ui.Left, Do: func() { p.selectEndless(p.run, p.number-1) }},
		{Key: 's', Label: "seed", Help: "Choose the run, by its seed or its result line.", Do: p.askSeed},
		{Help: "A built-in maze at full speed has a top five of its own. No other practice is ranked."},
		p.app.Back(),
	})
}

func (p *practice) askSeed() {
	const question = "Its seed and, if you like, a maze, as in 4711 12. Or its result line."
	p.dialog = ui.Ask("AN ENDLESS RUN", question, "choose", func(typed string) error {
		number := 1
		if seed, maze, found := strings.Cut(typed, " "); found && strings.Trim(seed+maze, " 0123456789") == "" {
			// A failure gives a number out of range, which is refused below.
			number, _ = strconv.Atoi(strings.TrimSpace(maze))
			typed = seed
		}
		line, ok := variant.ParseShareLine(typed, p.run.Variant())
		if !ok || line.Variant != p.run.Variant() {
			return errors.New("that is no seed of an endless run: type a whole number")
		} else if number < 1 || number > lastMaze {
			return fmt.Errorf("the maze must be from 1 to %d", lastMaze)
		}
		p.selectEndless(line.Variant.Source(line.Seed), number)
		return nil
	})
	p.dialog.Prompt.Suggest(fmt.Sprint(p.run.Seed, " ", p.number))
}

// game returns what the selected row starts.
func (p *practice) game() (variant.Source, replay.Players) {
	players := replay.Players{Practice: true, Speed: practiceSpeeds[p.speed]}
	if !p.onEndless() {
		return variant.Single(p.selected()), players
	}
	players.Skipped = p.number - 1
	return p.run, players
}

func (p *practice) Handle(event ui.Event) {
	if !p.dialog.Handle(event) && !p.keys().Handle(event) && p.picks(event) {
		from, players := p.game()
		p.app.Push(arcade.Practice(p.app, p.player, from, players))
	}
}

func (p *practice) Draw(c *ui.Canvas) {
	from, players := p.game()
	tick := time.Duration(float64(p.selected().Tick()) / players.Pace())
	room := p.draw(c, "PRACTICE", tick, variant.LevelsBefore(from.Category())+players.Skipped+1)
	if p.onEndless() {
		c.Text(room.X, room.Y, ui.Clip(fmt.Sprint("seed ", from.Seed), room.W), ui.Style{})
	}
	if players.Speed != 0 {
		c.Text(room.X, room.Y+1, fmt.Sprintf("%d%% speed", players.Speed), ui.Strong(ui.Cyan))
	}
	switch top := p.player.Scores.Top(scores.AllTime(from.Category())); {
	case players.UnrankedPractice(from):
		c.Text(room.X, room.Y+3, "Not ranked", ui.Ink(ui.Grey))
	case len(top) == 0:
		c.Text(room.X, room.Y+3, "No score yet", ui.Ink(ui.Grey))
	default:
		c.Text(room.X, room.Y+3, fmt.Sprint("HIGH ", top[0].Score), ui.Strong(ui.Yellow))
		c.Text(room.X, room.Y+4, ui.Clip(top[0].Name, room.W), ui.Ink(ui.Grey))
	}
	p.keys().Draw(c)
	p.dialog.Draw(c)
}
