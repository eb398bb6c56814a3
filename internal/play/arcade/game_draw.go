package arcade

import (
	"fmt"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game/blitz"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

const missedTurnTip = " MISSED TURN: you pressed the way you were going. OPTIONS turns this off. "

func (g *gameScreen) Draw(c *ui.Canvas) {
	panel := g.drawFigures(c, g.drawBoard(c), g.high())
	if g.phase == over {
		g.last.drawPanel(panel)
		g.last.draw(c, g.display.Area)
		return
	}
	g.drawGoals(panel)
	switch bindings := keys.Of(g.app); {
	case g.colon:
		commands := g.commands()
		panel.Notice("PAUSED  :", commands.Hints()...)
		append(commands, ui.Command{Key: ui.Esc, Label: "play on"}).Draw(c)
	case g.clock.paused:
		playOn := ui.Hint{Key: bindings.Name(keys.Pause), Does: "play on"}
		leave := ui.Hint{Key: ":q", Does: g.leaveLabel()}
		panel.Notice("PAUSED", append([]ui.Hint{playOn}, g.commands().Hints()[1:]...)...)
		c.KeyBar(playOn, leave, bindings.Hint(keys.View), hud.SoundHint(g.app), bindings.Hint(keys.Help))
	case g.frameTime < g.tipUntil:
		g.drawPlayers(panel)
		c.KeyBar()
		c.Centered(c.Bounds(), c.H-1, missedTurnTip, ui.Block(ui.Cyan))
	default:
		g.drawPlayers(panel)
		steer := []ui.Hint{bindings.SteerHint("steer")}
		if g.versusGhost > 0 {
			steer = []ui.Hint{{Key: "←↑↓→", Does: "Pac-Man"}, {Key: bindings.Letters(), Does: "ghost"}}
		}
		leave := ui.Hint{Key: ":q", Does: "leave"}
		c.KeyBar(append(steer, bindings.Hint(keys.Pause), leave, bindings.Hint(keys.View), bindings.Hint(keys.Help))...)
	}
	g.drawSettings(panel)
	g.question.Draw(c)
}

func (g *gameScreen) leaveLabel() string {
	switch {
	case g.results.Draft:
		return "back to the editor"
	case g.takenOverAt != nil:
		return "back to the replay"
	case !g.results.Ranks() || g.recorder.Score == 0:
		return "back to the menu"
	}
	return "save, and back to the menu"
}

// high is the table's best score. The game raises it only while it can rank.
func (g *gameScreen) high() int {
	if g.unranked && g.results.Ranks() {
		return g.results.Scores().High(g.table)
	}
	return max(g.results.Scores().High(g.table), g.shown().Score)
}

// drawPlayers shows the countdown before play resumes, or else who is in the game.
func (g *gameScreen) drawPlayers(panel *hud.Panel) {
	switch {
	case g.countLeft() > 0:
		panel.Notice(fmt.Sprint("READY  ", g.countLeft()))
	case len(g.extraPlayers) == 0:
		panel.GhostList(g.shown())
	default:
		for _, player := range g.extraPlayers {
			player.drawStatus(panel)
		}
	}
}

// drawSettings ends the panel with the seed, if that picks the mazes, and with a slowed practice's speed.
func (g *gameScreen) drawSettings(panel *hud.Panel) {
	caption, _ := captionArea(panel.Canvas, g.shown().Level())
	if free := panel.RowsLeft() - caption.H; free < 1 {
		return
	} else if free > 1 {
		panel.Skip()
	}
	var seed, speed string
	if g.from.Timed() {
		seed = g.from.Variant().ShowSeed(g.from.Seed)
	} else if g.from.Generated() {
		seed = fmt.Sprint("seed ", g.from.Seed)
	}
	if g.pace != 1 {
		speed = fmt.Sprintf("%.0f%% speed", 100*g.pace)
	}
	panel.Line(strings.TrimSpace(seed+" "+speed), ui.Ink(ui.Grey))
}

func (g *gameScreen) help() []ui.Section {
	ghostKinds := ui.Section{Title: "The ghosts"}
	for _, kind := range ghosts.Kinds() {
		name := fmt.Sprintf("%c %s", kind.Letter, kind.Name)
		ghostKinds.Hints = append(ghostKinds.Hints, ui.Hint{Key: name, Does: kind.Summary})
	}
	const steering = "Steer. A turn pressed early is taken at the next opening."
	return []ui.Section{
		keys.Of(g.app).Section(keys.Arcade, steering, g.commands().Section("").Hints...),
		{Title: "Rules", Hints: g.rules()},
		ghostKinds,
	}
}

// rules returns the help's paragraphs on the rules that apply to this game.
func (g *gameScreen) rules() (paragraphs []ui.Hint) {
	add := func(paragraph string) { paragraphs = append(paragraphs, ui.Hint{Does: paragraph}) }
	edible := "edible, and all of one look,"
	if g.app.Options.Theme == ui.Classic && !g.app.Draw().Mono {
		edible = "green and edible"
	}
	if g.recorder.Timed() {
		add(blitz.Rules)
	} else {
		add("Eat every pellet. A power pellet turns the ghosts " + edible + " for a while. " +
			"You gain a life every 5,000 points.")
	}
	if g.missesTurns() {
		add("Pressing the way that you are already running makes you miss a turn. " +
			"Holding a key is safe, and OPTIONS can turn the rule off.")
	}
	if m := g.medalScores(); m != (variant.Medals{}) {
		add(fmt.Sprintf("Bronze takes %d points, silver %d and gold %d.",
			m[variant.Bronze], m[variant.Silver], m[variant.Gold]))
	}
	if g.rival != nil {
		add("The panel's vs is your lead over a recorded game, at the same moment of play.")
	}
	return paragraphs
}
