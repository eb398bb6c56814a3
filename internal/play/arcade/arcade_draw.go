package arcade

import (
	"fmt"

	"pacmaze/internal/keys"
	"pacmaze/internal/play/hud"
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
		panel.Notice("PAUSED  :", hint("q", "leave"), hint("r", "give up a life"))
		c.KeyBar(hint(":q", a.wayOut()), hint(":r", "give up a life"), hint("Esc", "play on"))
	case a.clock.paused:
		playOn := hint(k.Name(keys.Pause), "play on")
		panel.Notice("PAUSED", playOn, hud.SoundHint(a.app), k.Hint(keys.View))
		c.KeyBar(playOn, hint(":q", a.wayOut()), k.Hint(keys.View), k.Hint(keys.Sound), k.Hint(keys.Help))
	default:
		a.drawCompany(panel)
		steer := []ui.Hint{k.SteerHint("steer")}
		if a.marked > 0 {
			steer = []ui.Hint{hint("←↑↓→", "Pac-Man"), hint(k.Letters(), "ghost")}
		}
		c.KeyBar(append(steer, k.Hint(keys.Pause), hint(":q", "leave"), k.Hint(keys.View), k.Hint(keys.Help))...)
	}
	if !a.keeper.Terms().Draft && a.phase != over && panel.Room.Y < c.H-2 {
		if a.pace == 1 {
			panel.Skip()
		} else {
			panel.Line(fmt.Sprintf("%.0f%% speed", 100*a.pace), ui.Ink(ui.Cyan))
		}
		panel.Line(fmt.Sprint("seed ", a.recorder.Seed()), ui.Ink(ui.Grey))
	}
}

func (a *arcade) drawCompany(panel *hud.Panel) {
	switch {
	case a.count() > 0:
		panel.Notice(fmt.Sprint("READY  ", a.count()))
	case len(a.guests) == 0:
		panel.Cast(a.shown())
	default:
		for _, guest := range a.guests {
			guest.report(panel)
		}
	}
}
