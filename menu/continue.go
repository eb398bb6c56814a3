package menu

import (
	"cmp"
	"fmt"
	"time"

	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// continueEntry returns the main menu's entry, if a game waits.
func continueEntry(app *ui.App, player *profile.Profile) ui.KeyTable {
	saved := player.Saves.List
	about := fmt.Sprintf("Go on with one of your %d unfinished games.", len(saved))
	if len(saved) == 0 {
		return nil
	} else if len(saved) == 1 {
		about = fmt.Sprintf("Go on with %s: %s.", titleOf(saved[0]), progressOf(saved[0]))
	}
	return ui.KeyTable{{Key: 'c', Label: "CONTINUE", Help: about, Do: func() { openSaved(app, player) }}}
}

// openSaved opens the one unfinished game, or the list of them.
func openSaved(app *ui.App, player *profile.Profile) {
	listed := app.Await()
	player.Saves.Refresh(func() {
		listed(func() {
			if saved := player.Saves.List; len(saved) == 1 {
				resume(app, player, saved[0], app.Push)
			} else if len(saved) > 1 {
				app.Push(&savedList{app: app, player: player})
			}
		})
	})
}

func resume(app *ui.App, player *profile.Profile, saved saves.Header, show func(ui.Screen)) {
	loaded := app.AwaitLong("Loading the game…", func() {})
	player.Saves.Resume(saved, func(resumed saves.Resumed, err error) {
		loaded(func() {
			if err != nil {
				player.Notice = "Can't continue: " + err.Error()
			} else {
				show(play.Continue(app, player, resumed))
			}
		})
	})
}

func titleOf(saved saves.Header) string {
	const mostColumns = 60
	title := ui.Clip(cmp.Or(saved.Title, "Untitled"), mostColumns)
	if v := saved.Kind.Variant(); v.Period != nil { // An earlier release may have stored the title in other words.
		return v.TitleWithSeed(saved.Seed)
	} else if v.Generated() {
		return title + ", " + v.ShowSeed(saved.Seed)
	} else if saved.Label != "" {
		return title + ", " + ui.Clip(saved.Label, mostColumns)
	}
	return title
}

func progressOf(saved saves.Header) string {
	switch {
	case saved.ID == "":
		return ""
	case saved.Puzzle != "":
		return text.Count(saved.Moves, "move")
	case saved.Cheated:
		return "cheated, won't rank"
	case saved.Kind.Variant().Mazes == 1:
		return text.Count(saved.Score, "point")
	}
	return fmt.Sprintf("%s, level %d", text.Count(saved.Score, "point"), saved.Level)
}

// savedList is the screen of the unfinished games.
type savedList struct {
	app    *ui.App
	player *profile.Profile
	list   ui.List
	dialog *ui.Dialog
}

func (l *savedList) keys() ui.KeyTable {
	return l.app.WithHelp("Continue", ui.KeyTable{
		{Shown: "↑↓", Label: "choose"},
		{Key: ui.Enter, Also: []ui.Key{'c'}, Label: "go on", Do: l.onSelected(l.goOn),
			Help: "Go on with the chosen game. An arcade game comes back paused, a puzzle with its undo."},
		{Key: 'x', Also: []ui.Key{ui.Delete}, Label: "give up", Help: "Give it up, for good.",
			Do: l.onSelected(l.giveUp)},
		{Help: "Games are saved as you play. " +
			"Every arcade game that has scored is kept, and the latest attempt at each puzzle."},
		l.app.Back(),
	})
}

func (l *savedList) onSelected(do func(saves.Header)) func() {
	return func() {
		if saved := l.player.Saves.List; len(saved) > 0 {
			do(saved[min(l.list.Selected, len(saved)-1)])
		}
	}
}

func (l *savedList) goOn(saved saves.Header) { resume(l.app, l.player, saved, l.app.Replace) }

func (l *savedList) giveUp(saved saves.Header) {
	l.dialog = ui.Confirm("GIVE IT UP?", "Give up "+titleOf(saved)+" for good?", "give it up", func() {
		forgotten := l.app.Await()
		l.player.Saves.Remove(saved, func() { forgotten(func() {}) })
	})
}

func (l *savedList) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		l.player.Notice = ""
	}
	if l.dialog.Handle(event) || l.keys().Handle(event) {
		return
	}
	if l.list.HandleKeyed(event, len(l.player.Saves.List), digitKey) {
		l.onSelected(l.goOn)()
	}
}

// digitKey gives the first ten rows of a list a key, in the keyboard's order.
func digitKey(row int) ui.Key {
	if row >= 10 {
		return 0
	}
	return ui.Key('0' + (row+1)%10)
}

func (l *savedList) Draw(c *ui.Canvas) {
	const mostRows = 14
	saved := l.player.Saves.List
	rows := min(max(len(saved), 1), mostRows)
	box := c.Box(c.Page().Center(78, rows+4), "CONTINUE", ui.Green)
	first, last := l.list.Window(len(saved), rows)
	for i := first; i < last; i++ {
		key := cmp.Or(digitKey(i).Name(), " ")
		title := ui.Clip(titleOf(saved[i]), 29)
		date := ""
		if !saved[i].Date.IsZero() {
			date = saved[i].Date.Local().Format(time.DateOnly + " 15:04")
		}
		label := fmt.Sprintf("%s %-23s%s", ui.Pad(title, 29), progressOf(saved[i]), date)
		l.list.Row(c, i, ui.Rect{X: box.X, Y: box.Y + 1 + i - first, W: box.W, H: 1}, key, label)
	}
	if len(saved) == 0 {
		c.Centered(box, box.Y+1, "No game is waiting.", ui.Ink(ui.Grey))
	} else if len(saved) > rows {
		c.Centered(box, box.Y+box.H, fmt.Sprintf(" %d of %d ", l.list.Selected+1, len(saved)), ui.Ink(ui.Grey))
	}
	c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + box.H + 1, W: box.W, H: 2}, l.player.Notice, ui.Ink(ui.Orange))
	l.keys().Draw(c)
	l.dialog.Draw(c)
}
