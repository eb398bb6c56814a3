package menu

import (
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
)

// lobby is the screen before a run on generated mazes.
type lobby struct {
	topFive
	game   *source.Game
	seed   *ui.Prompt // While a shared one is typed.
	places []ui.Rect  // Of the key bar's first two keys, at least.
}

func newLobby(player *profile.Profile, g *source.Game) *lobby {
	player.Refresh()
	return &lobby{topFive: topFive{player: player, table: g.Table()}, game: g}
}

func (l *lobby) Handle(event ui.Event) {
	app := l.player.App
	key, _ := event.(ui.Key)
	clicked := func(place int) bool {
		mouse, isMouse := event.(ui.Mouse)
		return isMouse && mouse.Action == ui.Press && place < len(l.places) && l.places[place].Contains(mouse.X, mouse.Y)
	}
	switch {
	case l.seed != nil:
		l.typeSeed(event)
	case l.watch(event, l):
	case key == ui.Enter || key == ui.Space || key.Lower() == ui.Key(l.game.Key) || clicked(0): // The menu's key, pressed again, plays.
		from := l.game.New(app.Now())
		app.Push(play.Start(l.player, from, from.Seed))
	case key.Lower() == 's' || clicked(1):
		l.seed = &ui.Prompt{Most: 120}
	case leaves(event):
		app.Pop()
	case key == '?':
		app.Help(l.help())
	}
}

func (l *lobby) help() ui.Section {
	return ui.Section{Title: l.game.Title, Hints: []ui.Hint{
		hint("", l.game.Help),
		hint("s", "Play a friend's run: type its seed or its date, or paste their result."),
		hint("1-5", "Watch that game."),
		hint("", "Your best result is printed when the program ends, where it is easy to copy."),
	}}
}

func (l *lobby) typeSeed(event ui.Event) {
	switch event {
	case ui.Esc:
		l.seed, l.problem = nil, ""
	case ui.Enter:
		line, ok := source.ParseLine(l.seed.Text(), l.game)
		if !ok {
			l.problem = "That is neither a whole number nor a date."
			if period := l.game.Period; period != nil && period.Only {
				l.problem = "That is no " + period.Name + "."
			}
			return
		}
		l.seed, l.problem = nil, ""
		l.player.App.Push(play.Start(l.player, line.Game.Source(line.Seed), line.Seed))
	default:
		l.seed.Handle(event)
	}
}
