package play

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// arcade is the screen of a real-time game.
type arcade struct {
	*stage
	recorder *replay.Recorder
	keeper   profile.Keeper
	slot     profile.Slot
	table    scores.Table

	cheat    cheatCode
	switches game.Moves // Of the cheat, typed between two levels.
	colon    bool       // The player has typed : and not yet the letter after it.
	givingUp bool
	ending   *ending
}

func newArcade(app *ui.App, keeper profile.Keeper, recorder *replay.Recorder) *arcade {
	from := recorder.Recording().Source
	a := &arcade{recorder: recorder, keeper: keeper, slot: keeper.NewSlot(), table: from.Table()}
	a.stage = newStage(app, recorder.Campaign, a.play)
	a.levelsBefore = levelsBefore(from)
	return a
}

func (a *arcade) play() game.Outcome {
	a.switchCheat()
	input := game.GiveUp
	if !a.givingUp {
		input = a.steering.next(a.recorder.State)
	}
	a.givingUp = false
	outcome := a.recorder.Step(input)
	a.keep()
	return outcome
}

// switchCheat plays the switches, or keeps them until the next level has started.
func (a *arcade) switchCheat(switches ...game.Input) {
	a.switches = append(a.switches, switches...)
	for ; len(a.switches) > 0 && a.recorder.Result == game.Playing; a.switches = a.switches[1:] {
		a.recorder.Step(a.switches[0])
	}
}

func (a *arcade) Wake() time.Time { return a.wake() }

func (a *arcade) Handle(event ui.Event) {
	key, isKey := event.(ui.Key)
	switch {
	case a.phase == over && event == ui.Key('?') && a.ending.name == nil:
		a.app.Help(arcadeHelp()...)
	case a.phase == over:
		a.ending.handle(event)
	case event == ui.Timer:
		if a.advance(); a.phase == over {
			a.ending.open()
		}
	case event == ui.Hidden:
		a.clock.pause(true)
	case isKey && a.colon:
		a.command(key)
	case isKey:
		a.press(key)
	}
}

func (a *arcade) press(key ui.Key) {
	if a.ending != nil {
		a.ending.noteHeld(key)
	}
	if used, complete := a.cheat.feed(key); used {
		if complete {
			a.switchCheat(game.CheatOn)
		}
		return
	}
	switch key.Lower() {
	case ui.Space, 'p', ui.Esc:
		a.clock.pause(!a.clock.paused)
	case ':':
		a.colon = true
		a.clock.pause(true)
	case '?':
		a.clock.pause(true)
		a.app.Help(arcadeHelp()...)
	case 'v':
		if problem := switchView(a.app, &a.display); problem != "" {
			a.news.announce(problem, a.frame)
		}
	case 'q':
		if a.recorder.Cheating {
			a.switchCheat(game.CheatOff)
		}
	default:
		if key.Steer() != levels.None {
			a.steering.press(key, a.app.Now(), a.recorder.State, a.phase == running && !a.clock.paused, a.app.Options.MissedTurn)
		}
	}
}

func (a *arcade) command(key ui.Key) {
	switch key.Lower() {
	case 'q':
		a.app.IgnoreEnter()
		a.app.Pop()
	case 'r':
		a.givingUp = a.phase == running || a.phase == ready
		fallthrough
	case ui.Space, 'p', ui.Esc, ui.Backspace:
		a.colon = false
		a.clock.pause(false)
	case ':':
	default:
		a.colon = false
	}
}

// Close keeps an unfinished game for CONTINUE.
func (a *arcade) Close() {
	if a.ending != nil {
		a.ending.close()
	} else {
		a.slot.Leave()
	}
}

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
	panel := a.drawPanel(c, a.draw(c), a.high())
	panel.cast(a.shown())
	if !a.keeper.Terms().Draft {
		panel.skip()
		panel.line(fmt.Sprint("seed ", a.recorder.Recording().Seed), ui.Ink(ui.Grey))
	}
	leave := a.wayOut()
	switch {
	case a.phase == over:
		a.ending.draw(c, a.display.Area)
	case a.colon:
		banner(c, a.display.Area, ui.Yellow, "PAUSED  :", "q  "+leave, "r  give up a life")
		c.KeyBar(hint(":q", leave), hint(":r", "give up a life"), hint("Esc", "play on"))
	case a.clock.paused:
		banner(c, a.display.Area, ui.Yellow, "PAUSED", "Space plays on")
		c.KeyBar(hint("Space", "play on"), hint(":q", leave), hint("v", "view"), hint("?", "help"))
	default:
		c.KeyBar(hint("←↑↓→/WASD", "steer"), hint("Space", "pause"), hint(":q", "leave"), hint("v", "view"), hint("?", "help"))
	}
}
