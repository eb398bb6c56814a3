package menu

import (
	"cmp"

	"pacmaze/internal/marquee"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// topFive is a table whose digits play its replays.
type topFive struct {
	player  *profile.Profile
	table   scores.Table
	problem string
}

// watch plays the replay that an event picks, over a screen, and reports whether it picked one.
func (t *topFive) watch(event ui.Event, under ui.Screen) bool {
	app, top := t.player.App, t.player.Top(t.table)
	key, _ := event.(ui.Key)
	if ui.AnyKey(event) {
		t.problem = ""
	}
	place := int(key - '1')
	if place < 0 || place >= len(top) || top[place].Replay == "" {
		return false
	}
	w := wait(app, under)
	t.player.Replay(top[place], func(recording replay.Recording, err error) {
		w.end(func() {
			if err != nil {
				t.problem = "That replay can't be played: " + err.Error()
			} else {
				app.Push(arcade.Replay(app, recording))
			}
		})
	})
	return true
}

// trouble returns what the player should be told, if anything.
func (t *topFive) trouble() string { return cmp.Or(t.problem, t.player.Notice) }

// scoreTable is the screen of the normal game's top five.
type scoreTable struct{ topFive }

func newScoreTable(player *profile.Profile) *scoreTable {
	player.Refresh()
	return &scoreTable{topFive{player: player, table: scores.NormalGame}}
}

func (t *scoreTable) Handle(event ui.Event) {
	if !t.watch(event, t) && ui.AnyKey(event) {
		t.player.App.Pop()
	}
}

func (t *scoreTable) Draw(c *ui.Canvas) {
	top := t.player.Top(t.table)
	box := c.Box(c.Page().Center(70, 10), "HIGH SCORES", ui.Yellow)
	marquee.DrawTable(c, box.Inset(2, 1), top, "")
	below := ui.Rect{X: box.X, Y: box.Y + box.H + 2, W: box.W, H: 4}
	if t.trouble() != "" {
		c.CenteredParagraph(below, t.trouble(), ui.Ink(ui.Orange))
	} else if len(top) == 0 {
		c.CenteredParagraph(below, "No scores yet. The first place is yours for the taking.", ui.Ink(ui.Grey))
	}
	if len(top) == 0 {
		c.KeyBar(hint("any key", "back"))
	} else {
		c.KeyBar(hint("1-5", "watch that game"), hint("any other key", "back"))
	}
}
