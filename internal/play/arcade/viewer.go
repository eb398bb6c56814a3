package arcade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

const (
	seekTime                  = 5 * time.Second
	slowestPlay, quickestPlay = 0.25, 16
)

// viewer is the screen that plays a recording.
type viewer struct {
	*loop
	playback  *replay.Playback
	recording replay.Recording
	length    int // The number of inputs.
	title     string
	bar       ui.Rect // Where the progress bar was drawn.
}

// Replay shows a recorded game.
func Replay(app *ui.App, recording replay.Recording) ui.Screen {
	return newViewer(app, recording, "REPLAY")
}

// Watch shows a solution being played from the start of a level.
func Watch(app *ui.App, start *game.State, moves game.Moves) ui.Screen {
	return newViewer(app, replay.Record(start.Level(), 0, moves).Recording, "SOLUTION")
}

func newViewer(app *ui.App, recording replay.Recording, title string) *viewer {
	v := &viewer{playback: replay.NewPlayback(recording), recording: recording, title: title}
	v.length = len(recording.Inputs)
	v.loop = newLoop(app, v.playback.Campaign, func() game.Outcome {
		outcome := v.playback.Step()
		for !outcome.Stepped && !v.playback.Done() { // The cheat's switches take no tick.
			outcome = v.playback.Step()
		}
		return outcome
	})
	v.due = readyTime / 2
	v.levelsBefore = variant.LevelsBefore(recording.Source.Category())
	v.rival = recording.Rival
	v.loadMedals(recording)
	v.versusGhost = recording.Players.Versus
	return v
}

// keys returns the viewer's own keys, and the game's that apply to watching.
func (v *viewer) keys() ui.KeyTable {
	k, stride := keys.Of(v.app), 1
	if !v.clock.paused {
		stride = int(seekTime / v.tick())
	}
	seek := func(position int) func() { return func() { v.seek(position) } }
	speed := func(factor float64) func() {
		return func() { v.clock.set(min(max(v.clock.speed*factor, slowestPlay), quickestPlay), v.clock.paused) }
	}
	return ui.KeyTable{
		k.Command(keys.Pause),
		{Key: ui.Left, Shown: "←→", Label: "seek", Do: seek(v.playback.Position() - stride),
			Help: "Go back or on: five seconds, or one step in a pause."},
		{Key: ui.Right, Do: seek(v.playback.Position() + stride)},
		{Key: ui.Home, Do: seek(0)},
		{Key: ui.End, Do: seek(v.length)},
		{Key: ui.Up, Also: []ui.Key{'+', '='}, Shown: "↑↓", Label: "speed", Do: speed(2),
			Help: "Play faster or slower. So do + and -."},
		{Key: ui.Down, Also: []ui.Key{'-'}, Do: speed(0.5)},
		{Key: 'd', Label: "next death", Help: "Jump to just before the next time that Pac-Man dies.", Do: v.seekDeath},
		{Shown: "0 to 9", Help: "Jump to that tenth of the game. A click on the bar jumps too."},
		{Key: ui.Enter, Label: "take over", Do: v.takeOver,
			Help: "Play on from this moment yourself, as a practice that is not ranked."},
		{Shown: k.Name(keys.View), Help: k.Command(keys.View).Help},
		{Shown: k.Name(keys.Sound), Help: k.Command(keys.Sound).Help},
		{Key: 'q', Also: []ui.Key{'m', ui.Esc}, Label: "leave", Help: "Leave. So does Esc.", Do: func() {
			v.app.IgnoreEnter()
			v.app.Pop()
		}},
		{Shown: k.Name(keys.Help), Label: "help"},
	}
}

func (v *viewer) Handle(event ui.Event) {
	key, _ := event.(ui.Key)
	switch mouse, isMouse := event.(ui.Mouse); {
	case isMouse && mouse.Action <= ui.Drag && v.bar.Contains(mouse.X, mouse.Y):
		v.seek(v.length * (mouse.X - v.bar.X) / (v.bar.W - 1))
	case key >= '0' && key <= '9':
		v.seek(v.length * int(key-'0') / 10)
	case event == ui.Timer:
		v.advance()
	case event == ui.Hidden:
		v.pause()
	case key == ui.Esc || !v.act(keys.Of(v.app).Action(keys.Arcade, event)):
		v.keys().Handle(event)
	}
}

// act does an action of the game's keys, if it applies to watching, and reports whether it does.
func (v *viewer) act(action ui.Action) bool {
	switch action {
	case keys.Pause:
		v.app.StopSounds()
		v.clock.pause(!v.clock.paused && v.phase != over)
		if v.phase == over {
			v.seek(0)
		}
	case keys.Help:
		v.pause()
		v.app.Help(v.keys().Section("Keys"))
	default:
		return hud.HandleViewOrSound(v.app, &v.display, action)
	}
	return true
}

func (v *viewer) seek(position int) {
	v.playback.Seek(max(position, 0))
	v.frameTime = v.clock.now()
	v.death = nil
	v.motion = motion.Motion{}
	v.news = announcements{}
	v.phase, v.due = running, v.frameTime+v.tick()
	if v.playback.Done() {
		v.phase = over
	} else if v.playback.Status == game.Won {
		v.phase = cleared
	}
}

// seekDeath jumps to a few steps before the next death, so that what led to it is seen.
func (v *viewer) seekDeath() {
	const lead = 8
	ahead := replay.NewPlayback(v.recording)
	alive := 0 // The position at which the present life began.
	for !ahead.Done() {
		if !slices.ContainsFunc(ahead.Step().Events, isDeath) {
			continue
		}
		if before := max(ahead.Position()-lead, alive); before > v.playback.Position() {
			v.seek(before)
			return
		}
		alive = ahead.Position()
	}
	v.app.Notify("There is no later death in this game.")
}

// takeOver pauses the replay, and opens a practice that goes on from the moment shown.
func (v *viewer) takeOver() {
	if v.playback.Over() {
		v.app.Notify("The game is over here. Go back with ←, and Enter takes over from there.")
		return
	}
	v.pause()
	position := v.playback.Position()
	var resume func(next func())
	cancel := v.app.Go(func(ctx context.Context) func() {
		recorder, err := v.recording.TakeOver(ctx, position)
		if err != nil {
			return nil
		}
		start := recorder.Playthrough()
		open := func() { v.app.Push(takeOver(v.app, &start)) }
		if start.Source.Mode() == levels.Puzzle {
			history := start.LastPuzzle()
			open = func() { v.app.Push(puzzle.TakeOver(v.app, history)) }
		}
		return func() { resume(open) }
	})
	resume = v.app.AwaitLong("Playing up to this moment…", cancel)
}

func isDeath(event game.Event) bool {
	return event.Kind == game.PlayerCaught || event.Kind == game.PlayerFell || event.Kind == game.PlayerGaveUp
}

func (v *viewer) Draw(c *ui.Canvas) {
	panel := v.drawFigures(c, v.drawBoard(c), v.shown().Score)
	v.drawGoals(panel)
	status := fmt.Sprintf("speed %g×", v.clock.speed)
	switch {
	case v.phase == over && v.playback.Status == game.Won && !v.playback.Timed():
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
	if name := v.recording.Players.Name; name != "" {
		panel.Line("by "+name, ui.Ink(ui.Grey))
	}
	v.keys().Draw(c)
}
