package arcade

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/internal/game/blitz"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

// leaveLabel says what :q does.
func (a *gameScreen) leaveLabel() string {
	switch {
	case a.results.Draft:
		return "back to the editor"
	case !a.results.Ranks() || a.recorder.Score == 0:
		return "back to the menu"
	}
	return "save, and back to the menu"
}

// high is the score to beat, which this game raises while it can rank.
func (a *gameScreen) high() int {
	if a.unranked {
		return a.results.Scores().High(a.table)
	}
	return max(a.results.Scores().High(a.table), a.shown().Score)
}

func (a *gameScreen) Draw(c *ui.Canvas) {
	panel, k := a.drawFigures(c, a.draw(c), a.high()), keys.Of(a.app)
	if a.phase == over {
		a.last.drawPanel(panel)
	} else {
		a.drawGoals(panel)
	}
	switch {
	case a.phase == over:
		a.last.draw(c, a.display.Area)
	case a.colon:
		commands := a.commands()
		panel.Notice("PAUSED  :", commands.Hints()...)
		append(commands, ui.Command{Key: ui.Esc, Label: "play on"}).Draw(c)
	case a.clock.paused:
		playOn := ui.Hint{Key: k.Name(keys.Pause), Does: "play on"}
		panel.Notice("PAUSED", append([]ui.Hint{playOn}, a.commands().Hints()[1:]...)...)
		c.KeyBar(playOn, ui.Hint{Key: ":q", Does: a.leaveLabel()}, k.Hint(keys.View), hud.SoundHint(a.app), k.Hint(keys.Help))
	default:
		a.drawPlayers(panel)
		steer := []ui.Hint{k.SteerHint("steer")}
		if a.versusGhost > 0 {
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

func (a *gameScreen) drawPlayers(panel *hud.Panel) {
	switch {
	case a.countLeft() > 0:
		panel.Notice(fmt.Sprint("READY  ", a.countLeft()))
	case len(a.extraPlayers) == 0:
		panel.GhostList(a.shown())
	default:
		for _, guest := range a.extraPlayers {
			guest.drawStatus(panel)
		}
	}
}

func (a *gameScreen) help() []ui.Section {
	app := a.app
	edible := "edible, and all of one look,"
	if app.Options.Theme == ui.Classic && !app.Draw().Mono {
		edible = "green and edible"
	}
	cast := ui.Section{Title: "The ghosts"}
	for _, kind := range ghosts.Kinds() {
		cast.Hints = append(cast.Hints, ui.Hint{Key: fmt.Sprintf("%c %s", kind.Letter, kind.Name), Does: kind.Summary})
	}
	rules := []ui.Hint{
		{Does: "Eat every pellet. A power pellet turns the ghosts " + edible + " for a while. You gain a life every 5,000 points."},
		{Does: "Pressing the way that you are already running makes you miss a turn, but not in games from a seed. Holding a key is safe, and OPTIONS can turn the rule off."},
	}
	if a.recorder.Timed() {
		rules = []ui.Hint{{Does: blitz.Rules}}
	}
	if a.rival != nil {
		rules = append(rules, ui.Hint{Does: "The panel's vs is your lead over a recorded rival, at the same moment of play."})
	}
	return []ui.Section{
		keys.Of(app).Section(keys.Arcade, "Steer. A turn pressed early is taken at the next opening.", a.commands().Section("").Hints...),
		{Title: "Rules", Hints: rules},
		cast,
	}
}
