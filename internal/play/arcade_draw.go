package play

import (
	"fmt"

	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

// wayOut says what :q does.
func (a *arcade) wayOut() string {
	switch {
	case a.keeper.Terms().Draft:
		return "back to the editor"
	case a.keeper.Terms().Unranked != "" || a.recorder.Score == 0:
		return "back to the menu"
	}
	return "save, and back to the menu"
}

// high is the score to beat, which this game raises unless it has used the cheat.
func (a *arcade) high() int {
	if a.recorder.Recording().Cheated() {
		return a.keeper.HighScore(a.table)
	}
	return max(a.keeper.HighScore(a.table), a.shown().Score)
}

func (a *arcade) Draw(c *ui.Canvas) {
	panel, k := a.drawPanel(c, a.draw(c), a.high()), keys.Of(a.app)
	switch {
	case a.phase == over:
		a.ending.draw(c, a.display.Area)
	case a.colon:
		panel.notice("PAUSED  :", hint("q", "leave"), hint("r", "give up a life"))
		c.KeyBar(hint(":q", a.wayOut()), hint(":r", "give up a life"), hint("Esc", "play on"))
	case a.clock.paused:
		playOn := hint(k.Name(keys.Pause), "play on")
		panel.notice("PAUSED", playOn, SoundHint(a.app), k.Hint(keys.View))
		c.KeyBar(playOn, hint(":q", a.wayOut()), k.Hint(keys.View), k.Hint(keys.Sound), k.Hint(keys.Help))
	default:
		a.drawCompany(panel)
		steer := []ui.Hint{k.SteerHint("steer")}
		if a.marked {
			steer = []ui.Hint{hint("←↑↓→", "Pac-Man"), hint(k.Letters(), "ghost")}
		}
		c.KeyBar(append(steer, k.Hint(keys.Pause), hint(":q", "leave"), k.Hint(keys.View), k.Hint(keys.Help))...)
	}
	if !a.keeper.Terms().Draft && a.phase != over && panel.room.Y < c.H-2 {
		panel.skip()
		panel.line(fmt.Sprint("seed ", a.recorder.Seed()), ui.Ink(ui.Grey))
	}
}

func (a *arcade) drawCompany(panel *panelWriter) {
	switch {
	case a.count() > 0:
		panel.notice(fmt.Sprint("READY  ", a.count()))
	case len(a.guests) == 0:
		panel.cast(a.shown())
	default:
		for _, guest := range a.guests {
			guest.report(panel)
		}
	}
}

// notice stands in the panel, where it hides none of the board.
func (w *panelWriter) notice(title string, hints ...ui.Hint) {
	bar := ui.Rect{X: w.room.X, Y: w.room.Y, W: w.room.W, H: 1}
	w.canvas.Fill(bar, ' ', ui.Block(ui.Yellow))
	w.canvas.Centered(bar, bar.Y, title, ui.Block(ui.Yellow))
	w.skip()
	for _, h := range hints {
		w.hint(h)
	}
}

func (w *panelWriter) hint(h ui.Hint) {
	const column = 6
	x := max(w.canvas.Text(w.room.X, w.room.Y, h.Key, ui.Strong(ui.Yellow))+1, w.room.X+column)
	w.canvas.Text(x, w.room.Y, ui.Clip(h.Does, w.room.X+w.room.W-x), ui.Style{})
	w.skip()
}
