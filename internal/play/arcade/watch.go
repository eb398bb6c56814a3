package arcade

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
)

const (
	seekTime                  = 5 * time.Second
	slowestPlay, quickestPlay = 0.25, 16
)

// viewer is the screen that plays a recording.
type viewer struct {
	*stage
	playback *replay.Playback
	length   int
	title    string
	bar      ui.Rect
}

// Replay shows a recorded game.
func Replay(app *ui.App, recording replay.Recording) ui.Screen {
	return newViewer(app, recording, "REPLAY")
}

// Watch shows a solution being played from the start of a level.
func Watch(app *ui.App, start *game.State, moves game.Moves) ui.Screen {
	return newViewer(app, replay.Record(start.Level(), 0, moves), "SOLUTION")
}

func newViewer(app *ui.App, recording replay.Recording, title string) *viewer {
	v := &viewer{playback: replay.NewPlayback(recording), length: len(recording.Inputs), title: title}
	v.stage = newStage(app, v.playback.Campaign, func() game.Outcome {
		outcome := v.playback.Step()
		for !outcome.Stepped && !v.playback.Done() { // The cheat's switches take no tick.
			outcome = v.playback.Step()
		}
		return outcome
	})
	v.due, v.levelsBefore = readyTime/2, source.LevelsBefore(recording.Source.Table())
	v.marked = recording.Cast.Versus
	return v
}

func (v *viewer) Wake() time.Time { return v.wake() }

func (v *viewer) Handle(event ui.Event) {
	if mouse, ok := event.(ui.Mouse); ok && mouse.Action <= ui.Drag && v.bar.Contains(mouse.X, mouse.Y) {
		v.seek(v.length * (mouse.X - v.bar.X) / (v.bar.W - 1))
	}
	stride := 1
	if !v.clock.paused {
		stride = int(seekTime / v.tick())
	}
	if key, ok := event.(ui.Key); ok {
		if event = key.Lower(); key >= '0' && key <= '9' {
			v.seek(v.length * int(key-'0') / 10)
			return
		}
		if key != ui.Esc && v.act(keys.Of(v.app).Action(keys.Arcade, key)) {
			return
		}
	}
	switch event {
	case ui.Timer:
		v.advance()
	case ui.Hidden:
		v.pause()
	case ui.Left:
		v.seek(v.playback.Position() - stride)
	case ui.Right:
		v.seek(v.playback.Position() + stride)
	case ui.Home:
		v.seek(0)
	case ui.End:
		v.seek(v.length)
	case ui.Up, ui.Key('+'), ui.Key('='):
		v.clock.set(min(v.clock.speed*2, quickestPlay), v.clock.paused)
	case ui.Down, ui.Key('-'):
		v.clock.set(max(v.clock.speed/2, slowestPlay), v.clock.paused)
	case ui.Key('q'), ui.Key('m'), ui.Esc, ui.Enter:
		v.app.IgnoreEnter()
		v.app.Pop()
	}
}

// act does those of the game's actions that apply to watching, and reports whether this is one.
func (v *viewer) act(action ui.Action) bool {
	switch action {
	case keys.Pause:
		v.app.Hush()
		if v.clock.pause(!v.clock.paused && v.phase != over); v.phase == over {
			v.seek(0)
		}
	case keys.Help:
		v.pause()
		v.app.Help(replayHelp(keys.Of(v.app)))
	default:
		return hud.Adjust(v.app, &v.display, action)
	}
	return true
}

func (v *viewer) seek(position int) {
	v.playback.Seek(max(position, 0))
	v.frame, v.death, v.motion, v.news = v.clock.now(), nil, motion.Motion{}, news{}
	v.phase, v.due = running, v.frame+v.tick()
	if v.playback.Done() {
		v.phase = over
	} else if v.playback.Result == game.Won {
		v.phase = cleared
	}
}

func (v *viewer) Draw(c *ui.Canvas) {
	panel := v.drawPanel(c, v.draw(c), v.shown().Score)
	status := fmt.Sprintf("speed %g×", v.clock.speed)
	switch {
	case v.phase == over && v.playback.Result == game.Won:
		status = "won"
	case v.phase == over:
		status = "the end"
	case v.clock.paused:
		status = "PAUSED"
	}
	panel.Line(v.title+"  "+status, ui.Strong(ui.Yellow))
	v.bar = ui.Rect{X: panel.Room.X, Y: panel.Room.Y, W: panel.Room.W, H: 1}
	c.Meter(v.bar, v.playback.Position(), v.length, ui.Yellow)
	panel.Skip()
	panel.Line(fmt.Sprintf("step %d of %d", v.playback.Position(), v.length), ui.Ink(ui.Grey))
	k := keys.Of(v.app)
	c.KeyBar(k.Hint(keys.Pause), hint("←→", "seek"), hint("↑↓", "speed"), k.Hint(keys.View), hint("q", "leave"), k.Hint(keys.Help))
}
