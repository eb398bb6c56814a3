package menu

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// openSaved opens the one unfinished game, or the list of them.
func openSaved(player *profile.Profile, under ui.Screen) {
	w := wait(player.App, under)
	player.ListSaved(func() {
		w.end(func() {
			if saved := player.SavedGames(); len(saved) == 1 {
				resume(player, saved[0], under, player.App.Push)
			} else if len(saved) > 1 {
				player.App.Push(&savedList{player: player})
			}
		})
	})
}

func resume(player *profile.Profile, saved profile.Saved, under ui.Screen, show func(ui.Screen)) {
	w := wait(player.App, under)
	player.Resume(saved, func(resumed profile.Resumed, err error) {
		w.end(func() {
			if err != nil {
				player.Notice = "Can't continue: " + err.Error()
			} else {
				show(play.Continue(player, resumed))
			}
		})
	})
}

func titleOf(saved profile.Saved) string {
	title := cmp.Or(saved.Title, "Untitled")
	if g := saved.Kind.Game(); g.Generated() && g.Period == nil {
		return title + ", " + g.ShowSeed(saved.Seed)
	} else if saved.Label != "" {
		return title + ", " + saved.Label
	}
	return title
}

func progressOf(saved profile.Saved) string {
	switch {
	case saved.Game == "":
		return ""
	case saved.Puzzle != "":
		return text.Count(saved.Moves, "move")
	case saved.Kind.Game().Mazes == 1:
		return text.Count(saved.Score, "point")
	}
	return fmt.Sprintf("%s, level %d", text.Count(saved.Score, "point"), saved.Level)
}

// savedList is the screen of the unfinished games.
type savedList struct {
	player     *profile.Profile
	list       ui.List
	discarding *profile.Saved // While the player is asked.
}

func (l *savedList) Handle(event ui.Event) {
	app, saved := l.player.App, l.player.SavedGames()
	key, _ := event.(ui.Key)
	if ui.AnyKey(event) {
		l.player.Notice = ""
	}
	switch {
	case l.discarding != nil && key.Lower() == 'y':
		w := wait(app, l)
		l.player.Forget(*l.discarding, func() { w.end(func() {}) })
		l.discarding = nil
	case l.discarding != nil && ui.AnyKey(event):
		l.discarding = nil
	case leaves(event):
		app.Pop()
	case key == '?':
		app.Help(savedHelp)
	case (key.Lower() == 'x' || key == ui.Delete) && len(saved) > 0:
		l.discarding = &saved[min(l.list.Selected, len(saved)-1)]
	case key.Lower() == 'c' && len(saved) > 0, l.list.HandleKeyed(event, len(saved), digitKey):
		resume(l.player, saved[min(l.list.Selected, len(saved)-1)], l, app.Replace)
	}
}

const noKey ui.Key = math.MinInt32

// digitKey gives the first nine rows of a list a key.
func digitKey(row int) ui.Key {
	if row >= 9 {
		return noKey
	}
	return ui.Key('1' + row)
}

var savedHelp = ui.Section{Title: "Continue", Hints: []ui.Hint{
	hint("Enter", "Go on with the chosen game. An arcade game comes back paused, a puzzle with its undo."),
	hint("x", "Give it up, for good."),
	hint("", "Games are saved as you play. Every arcade game that has scored is kept, and the latest attempt at each puzzle."),
}}

func (l *savedList) Draw(c *ui.Canvas) {
	const mostRows = 14
	saved := l.player.SavedGames()
	rows := min(max(len(saved), 1), mostRows)
	box := c.Box(c.Page().Center(78, rows+4), "CONTINUE", ui.Green)
	first, last := l.list.Window(len(saved), rows)
	for i := first; i < last; i++ {
		key, date, title := cmp.Or(digitKey(i).Name(), " "), "", ui.Clip(titleOf(saved[i]), 29)
		if !saved[i].Date.IsZero() {
			date = saved[i].Date.Local().Format(time.DateOnly + " 15:04")
		}
		label := fmt.Sprintf("%s%*s %-23s%s", title, 29-ui.Width(title), "", progressOf(saved[i]), date)
		l.list.Row(c, i, ui.Rect{X: box.X, Y: box.Y + 1 + i - first, W: box.W, H: 1}, key, label)
	}
	if len(saved) == 0 {
		c.Centered(box, box.Y+1, "No game is waiting.", ui.Ink(ui.Grey))
	} else if len(saved) > rows {
		c.Centered(box, box.Y+box.H, fmt.Sprintf(" %d of %d ", l.list.Selected+1, len(saved)), ui.Ink(ui.Grey))
	}
	below := ui.Rect{X: box.X, Y: box.Y + box.H + 1, W: box.W, H: 2}
	if l.discarding != nil {
		c.CenteredParagraph(below, "Give up "+titleOf(*l.discarding)+" for good?", ui.Strong(ui.Orange))
		c.KeyBar(hint("y", "give it up"), hint("any other key", "keep it"))
		return
	}
	c.CenteredParagraph(below, l.player.Notice, ui.Ink(ui.Orange))
	c.KeyBar(hint("↑↓", "choose"), hint("Enter", "go on"), hint("x", "give up"), hint("Esc", "back"), hint("?", "help"))
}
