package play

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

const (
	longestName = 16
	// repeatGap is more than the time between two auto-repeats of a held key.
	repeatGap = 150 * time.Millisecond
)

// ending is the last screen of an arcade game: the verdict, the name and the table.
type ending struct {
	app    *ui.App
	keeper profile.Keeper
	table  scores.Table
	game   replay.Recording

	saving  bool
	ranking profile.Ranking
	name    *ui.Prompt // While it is asked for.

	heldKey ui.Key
	heldAt  time.Time
}

func newEnding(app *ui.App, keeper profile.Keeper, table scores.Table, recording replay.Recording) *ending {
	e := &ending{app: app, keeper: keeper, table: table, game: recording, saving: true}
	keeper.Finish(table, recording, func(ranking profile.Ranking) {
		e.saving, e.ranking = false, ranking
		if ranking.Entry != nil {
			e.name = &ui.Prompt{Most: longestName}
		}
	})
	return e
}

// noteHeld remembers a key from before this screen, so that a steering key
// that is still held types no name and closes nothing.
func (e *ending) noteHeld(key ui.Key) { e.heldKey, e.heldAt = key, e.app.Now() }

func (e *ending) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	switch {
	case event == e.heldKey && e.app.Now().Sub(e.heldAt) < repeatGap:
		e.noteHeld(key)
	case e.saving:
	case e.name != nil && event == ui.Enter, e.name != nil && event == ui.Esc:
		e.close()
	case e.name != nil:
		e.name.Handle(event)
	case key == ':' || key.Steer() != levels.None: // The q may follow, and a turn was meant for the game.
	case ui.AnyKey(event):
		if key.Lower() == 'q' {
			e.app.IgnoreEnter()
		}
		e.app.Pop()
	}
}

// close stores the name as far as it has been typed.
func (e *ending) close() {
	if e.name == nil {
		return
	}
	entry := *e.ranking.Entry
	entry.Name = cmp.Or(strings.TrimSpace(e.name.Text()), entry.Name)
	e.name, e.saving = nil, true
	e.keeper.Save("the score", scores.PutEntry(e.table, entry), func(err error) { e.saving, e.ranking.Err = false, err })
}

func (e *ending) remark() (string, ui.Color) {
	switch {
	case e.keeper.Terms().Unranked != "":
		return e.keeper.Terms().Unranked, ui.Grey
	case e.game.Cheated():
		return "Not ranked: this game used the cheat.", ui.Orange
	case e.saving:
		return "Saving…", ui.Grey
	case e.ranking.Err != nil:
		return "Could not save the score: " + e.ranking.Err.Error(), ui.Orange
	case e.ranking.Repeat:
		return "Not ranked: this game has been ranked before.", ui.Orange
	case e.ranking.Notice != "":
		return e.ranking.Notice, ui.Orange
	case e.game.Summary.Score == 0:
		return "It takes points to enter the table.", ui.Grey
	case e.ranking.Entry == nil:
		return "Not in the top five this time.", ui.Grey
	}
	return "You are in the top five!", ui.Green
}

// top returns the table, with the name as far as it has been typed.
func (e *ending) top() []scores.Entry {
	top := e.keeper.Top(e.table)
	for i, entry := range top {
		if entry.Game == e.game.ID && e.name != nil {
			top[i].Name = e.name.Text()
		}
	}
	return top
}

func (e *ending) draw(c *ui.Canvas, over ui.Rect) {
	const width = bannerWidth
	verdict, color := "GAME OVER", ui.Red
	if e.game.Summary.Result == game.Won {
		verdict, color = "YOU WIN", ui.Green
	}
	remark, remarkColor := e.remark()
	remarkRows := min(len(ui.Wrap(remark, width-4)), 4)
	height, ranked := 6+remarkRows, e.keeper.Terms().Unranked == ""
	if ranked {
		height += 9
	}
	frame := ui.Rect{X: max(over.X+(over.W-width)/2, 0), Y: (c.H - 1 - height) / 2, W: width, H: height}
	box := c.Box(frame, "", color)
	c.Centered(box, box.Y, verdict, ui.Strong(color))
	c.Centered(box, box.Y+2, fmt.Sprintf("%d points", e.game.Summary.Score), ui.Strong(ui.White))
	c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + 3, W: box.W, H: remarkRows}, remark, ui.Ink(remarkColor))
	if ranked {
		DrawTable(c, ui.Rect{X: box.X, Y: box.Y + 4 + remarkRows, W: box.W}, e.top(), e.game.ID)
	}
	switch y := box.Y + box.H - 1; {
	case e.name != nil:
		x := c.Text(box.X+5, y, "NAME ", ui.Strong(ui.Yellow))
		c.Fill(ui.Rect{X: x, Y: y, W: longestName, H: 1}, '_', ui.Ink(ui.Grey))
		e.name.Draw(c, ui.Rect{X: x, Y: y, W: 2*longestName + 1, H: 1}, ui.Strong(ui.White))
		c.KeyBar(hint("Type", "your name"), hint("Enter", "confirm"))
	case !e.saving:
		c.KeyBar(hint("Enter", "go back"))
	}
}
