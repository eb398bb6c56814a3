package arcade

import (
	"strings"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	attractTime      = time.Minute
	introductionTime = 2 * time.Second
)

// attract is the screen on which the autopilot plays while nobody else does.
type attract struct{ *loop }

// Attract starts the attract mode. Any key ends it, and so does a minute.
func Attract(app *ui.App, seed uint64) ui.Screen {
	// Each of these mazes has four ghosts, as many as the panel can introduce. Between them they have every kind.
	mazes := append(game.NormalGame()[1:], endless.Level(seed, 3), endless.Level(seed, 5))
	maze := mazes[seed%uint64(len(mazes))]
	campaign := game.NewCampaign(game.Levels{maze}, game.Setup{Seed: seed})
	pilot := autopilot.New(seed)
	a := attract{newLoop(app, campaign, func() game.Outcome { return campaign.Play(campaign.Ask(pilot)) })}
	a.due = 0
	a.silent = true
	return a
}

func (a attract) Wake() time.Time { return a.nextFrame() }

func (a attract) Handle(event ui.Event) {
	if event == ui.Timer {
		a.advance()
	}
	if _, isPaste := event.(ui.Paste); isPaste { // The player may have been away to copy a run code.
		a.app.Pop()
		a.app.Handle(event)
	} else if ui.AnyKey(event) || event == ui.Hidden || a.phase == over || a.frameTime > attractTime {
		a.app.Pop()
	}
}

func (a attract) Draw(c *ui.Canvas) {
	panel := hud.NewPanel(c, a.drawBoard(c), "Demo: meet the ghosts", 0)
	level := a.campaign.Level()
	for i := range level.Ghosts {
		kind := ghosts.KindOf(level, i)
		if a.frameTime < time.Duration(i)*introductionTime {
			break
		}
		x, y := panel.Room.X, panel.Room.Y
		render.DrawGhost(c, x, y, levels.Arcade, render.Ghost{Kind: &kind})
		c.Text(x+4, y, strings.ToUpper(string(kind.Name)), ui.Strong(ui.Color(kind.Color)))
		c.Paragraph(ui.Rect{X: x, Y: y + 1, W: panel.Room.W, H: 2}, kind.Summary, ui.Style{})
		panel.Room.Y += 4
	}
	c.KeyBar(ui.AnyKeyTo("back to the menu"))
}
