package menu

import (
	"cmp"

	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// scoreTable is the screen of the normal game's top five.
type scoreTable struct {
	player  *profile.Profile
	problem string
}

func newScoreTable(player *profile.Profile) *scoreTable {
	player.Refresh()
	return &scoreTable{player: player}
}

func (t *scoreTable) Handle(event ui.Event) {
	app, top := t.player.App, t.player.Scores.Top(scores.NormalGame)
	key, _ := event.(ui.Key)
	if place := int(key - '1'); place >= 0 && place < len(top) && top[place].Replay != "" {
		t.problem = ""
		if recording, err := t.player.Replay(top[place]); err != nil {
			t.problem = "That replay can't be played: " + err.Error()
		} else {
			app.Push(play.Replay(app, recording))
		}
	} else if ui.AnyKey(event) {
		app.Pop()
	}
}

func (t *scoreTable) Draw(c *ui.Canvas) {
	top := t.player.Scores.Top(scores.NormalGame)
	box := c.Box(c.Page().Center(70, 10), "HIGH SCORES", ui.Yellow)
	play.DrawTable(c, box.Inset(2, 1), top, "")
	below := ui.Rect{X: box.X, Y: box.Y + box.H + 2, W: box.W, H: 4}
	if problem := cmp.Or(t.problem, t.player.Notice); problem != "" {
		c.CenteredParagraph(below, problem, ui.Ink(ui.Orange))
	} else if len(top) == 0 {
		c.CenteredParagraph(below, "No scores yet. The first place is yours for the taking.", ui.Ink(ui.Grey))
	}
	if len(top) == 0 {
		c.KeyBar(hint("any key", "back"))
	} else {
		c.KeyBar(hint("1-5", "watch that game"), hint("any other key", "back"))
	}
}
