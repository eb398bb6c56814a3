package menu

import (
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
	"pacmaze/menu/internal/hiscore"
	"pacmaze/scores"
)

// periodsShown is how many days or weeks a lobby's calendar has.
const periodsShown = 14

// lobby is the screen before a run of any built-in game but the normal one.
type lobby struct {
	player *profile.Profile
	app    *ui.App
	game   *variant.Variant
	dialog *ui.Dialog

	calendar ui.List
	picked   uint64 // An earlier period's seed. Any other means the present one, so the screen follows the clock.
}

func newLobby(app *ui.App, player *profile.Profile, g *variant.Variant) *lobby {
	player.Refresh()
	return &lobby{player: player, app: app, game: g}
}

// periods returns the seeds of the calendar, the present one last, and which is selected.
func (l *lobby) periods() (seeds []uint64, selected int) {
	seeds = l.game.Period.Recent(l.app.Now(), periodsShown)
	if selected = slices.Index(seeds, l.picked); selected < 0 {
		selected = periodsShown - 1
	}
	return seeds, selected
}

func (l *lobby) pick(index int) {
	seeds, _ := l.periods()
	l.picked = 0
	if index < periodsShown-1 {
		l.picked = seeds[max(index, 0)]
	}
}

func (l *lobby) table() scores.Table {
	if l.game.Period == nil {
		return scores.AllTime(l.game.Category())
	}
	seeds, selected := l.periods()
	return scores.OnMazes(l.game.Category(), seeds[selected])
}

func (l *lobby) keys() ui.KeyTable {
	keys := ui.KeyTable{
		{Help: l.game.Help},
		{Key: ui.Enter, Also: []ui.Key{ui.Space, ui.Key(l.game.Key)}, Label: "play", Do: l.play}, // The menu's key, pressed again, plays.
	}
	if l.game.Period != nil {
		_, selected := l.periods()
		move := func(by int) func() { return func() { l.pick(selected + by) } }
		keys = append(keys,
			ui.Command{Key: ui.Right, Shown: "←→", Label: l.game.SeedName(), Help: "Choose an earlier " + l.game.SeedName() + ", to see its table or play it.", Do: move(1)},
			ui.Command{Key: ui.Left, Do: move(-1)}, ui.Command{Key: ui.Up, Do: move(-periodsShown / 2)}, ui.Command{Key: ui.Down, Do: move(periodsShown / 2)})
	}
	keys = append(keys, ui.Command{
		Key: 's', Label: "friend's run", Help: "Race a friend: paste their run code or their result, or type their " + l.game.SeedName() + ".",
		Do: func() { l.dialog = hiscore.AskFriend(l.app, l.player, l.game) },
	})
	keys = append(keys, hiscore.WatchKeys(l.app, l.player, l.player.Scores.Top(l.table()))...)
	return l.app.WithHelp(l.game.Title, append(keys,
		ui.Command{Key: ui.Tab, Label: "tables", Help: "All of this game's tables, where a run can be raced, copied or removed.", Do: func() { l.app.Push(hiscore.Open(l.app, l.player, l.table())) }},
		ui.Command{Help: "Your best result is printed when the program ends, where it is easy to copy."},
		l.app.Back()))
}

func (l *lobby) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		l.player.Notice = ""
	}
	switch paste, isPaste := event.(ui.Paste); {
	case l.dialog.Handle(event), l.keys().Handle(event):
	case isPaste:
		l.dialog = hiscore.Pasted(l.app, l.player, l.game, paste)
	case ui.AnyKey(event) && l.game.Period != nil && l.calendar.Handle(event, periodsShown):
		l.pick(l.calendar.Selected)
	}
}

func (l *lobby) play() {
	from := l.game.New(l.app.Now())
	if table := l.table(); table.OfSeed {
		from = l.game.Source(table.Seed)
	}
	l.app.Push(play.Start(l.app, l.player, from, from.Luck()))
}
