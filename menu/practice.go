package menu

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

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
		line, ok := variant.ParseLine(typed, p.run.Variant())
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
