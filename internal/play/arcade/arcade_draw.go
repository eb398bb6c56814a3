package arcade

import (
	"fmt"

	"pacmaze/internal/play/hud"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

// wayOut says what :q does.
func (a *arcade) wayOut() string {
	switch {
	case a.results.Draft:
		return "back to the editor"
	case !a.results.Ranks() || a.recorder.Score == 0:
		return "back to the menu"
	}
	return "save, and back to the menu"
}

// high is the score to beat, which this game raises while it can rank.
func (a *arcade) high() int {
	if a.unranked {
		return a.results.Scores().High(a.table)
	}
	return max(a.results.Scores().High(a.table), a.shown().Score)
}

func (a *arcade) Draw(c *ui.Canvas) {
	panel, k := a.drawFigures(c, a.draw(c), a.high()), keys.Of(a.app)
	if a.phase == over {
		a.ending.drawCourse(panel)
	} else {
		a.drawGoals(panel)
	}
	switch {
	case a.phase == over:
		a.ending.draw(c, a.display.Area)
	case a.colon:
		commands := a.commands()
		panel.Notice("PAUSED  :", commands.Hints()...)
		append(commands, ui.Command{Key: ui.Esc, Label: "play on"}).Draw(c)
	case a.clock.paused:
		playOn := ui.Hint{Key: k.Name(keys.Pause), Does: "play on"}
		panel.Notice("PAUSED", append([]ui.Hint{playOn}, a.commands().Hints()[1:]...)...)
		c.KeyBar(playOn, ui.Hint{Key: ":q", Does: a.wayOut()}, k.Hint(keys.View), hud.SoundHint(a.app), k.Hint(keys.Help))
	default:
		a.drawCompany(panel)
		steer := []ui.Hint{k.SteerHint("steer")}
		if a.marked > 0 {
			steer = []ui.Hint{{Key: "←↑↓→", Does: "Pac-Man"}, {Key: k.Letters(), Does: "ghost"}}
		}
		c.KeyBar(append(steer, k.Hint(keys.Pause), ui.Hint{Key: ":q", Does: "leave"}, k.Hint(keys.View), k.Hint(keys.Help))...)
	}
	if !a.results.Draft && a.phase != over && panel.Room.Y < c.H-2 {
		if a.pace == 1 {
			panel.Skip()
		} else {
			panel.Line(fmt.Sprintf("%.0f%% speed", 100*a.pace), ui.Ink(ui.Cyan))
		}
		panel.Line(fmt.Sprint("seed ", a.recorder.Seed()), ui.Ink(ui.Grey))
	}
	a.dialog.Draw(c)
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
