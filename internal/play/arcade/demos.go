package arcade

import (
	"embed"
	"fmt"
	"strings"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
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
	a := attract{newLoop(app, campaign, func() game.Outcome { return campaign.Play(campaign.CollectOrders(pilot)) })}
	a.due = 0
	a.silent = true
	return a
}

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

//go:embed cutscenes
var cutsceneFiles embed.FS

// A cutscene is a real game with its moves written down, so every view can show it.
// Its level requires a crystal that isn't there, so that eating the last pellet doesn't end it.
type cutscene struct {
	file  string
	moves string
}

var cutscenes = []cutscene{
	{"tables", "r.................l.........."},
	{"door", "r......u.l.dur.d.r......"},
	{"crowd", "r.............l.........."},
}

// cutsceneAfter returns the cutscene that follows a level.
// There is one after each of the first three, and then after every third.
func cutsceneAfter(number int) (_ cutscene, due bool) {
	if number <= len(cutscenes) {
		return cutscenes[number-1], true
	}
	return cutscenes[(number/3+1)%len(cutscenes)], number%3 == 0
}

func (s cutscene) level() *levels.Level {
	data, _ := cutsceneFiles.ReadFile(fmt.Sprintf("cutscenes/%s.pac", s.file)) // The tests play every one.
	level, _ := levels.Parse(s.file, data)
	return level
}

type intermission struct{ *loop }

func newIntermission(app *ui.App, s cutscene) intermission {
	campaign := game.NewCampaign(game.Levels{s.level()}, game.Setup{})
	i := intermission{newLoop(app, campaign, func() game.Outcome {
		if campaign.Ticks == len(s.moves) {
			return game.Outcome{}
		}
		return campaign.Step(game.Input(s.moves[campaign.Ticks]))
	})}
	i.phase, i.due = running, 3*i.tick()
	i.silent = true
	app.Play(sound.Interlude()...)
	return i
}

func (i intermission) Close() { i.app.StopSounds() }

// Handle ends the cutscene at any key, and passes the key on to the game, since it may be the colon of :q or a turn.
// The pause key is not passed on, because the next maze starts with READY anyway.
func (i intermission) Handle(event ui.Event) {
	if event == ui.Timer {
		i.advance()
	}
	if ui.AnyKey(event) || event == ui.Hidden || i.phase == over {
		i.app.Pop()
		if event != ui.Timer && keys.Of(i.app).Action(keys.Arcade, event) != keys.Pause {
			i.app.Handle(event)
		}
	}
}

func (i intermission) Draw(c *ui.Canvas) {
	level := i.campaign.Level()
	i.display.Layout(c, ui.Rect{X: 1, Y: 3, W: c.W - 2, H: c.H - 6}, level, i.app.View())
	i.display.Draw(c, i.scene())
	c.Centered(c.Bounds(), i.display.Area.Y-2, strings.ToUpper(level.Title), ui.Strong(ui.Yellow))
	c.KeyBar(ui.AnyKeyTo("skip"))
}
