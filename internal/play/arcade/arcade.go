// Package arcade holds the screens on which a game runs by the clock: play, alone or
// with a second player or bots, replays, intermissions and the attract mode.
package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/controls"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

// arcade is the screen of a real-time game.
type arcade struct {
	*stage
	recorder *replay.Recorder
	results  profile.ResultStore
	autosave *profile.Autosave
	from     variant.Source
	table    scores.Table // The one that HIGH comes from.

	cheat     controls.CheatCode
	switches  game.Moves // Of the cheat, typed between two levels.
	colon     bool       // The player has typed : and not yet the letter after it.
	dialog    *ui.Dialog
	continued bool // It came from a saved game.
	givingUp  bool
	finished  bool // It has been given to results.
	ending    *ending
	overrun   controls.Overrun
	search    rivalSearch

	guests  []guest
	onOver  func() // Called when the last animation has ended.
	resting bool   // It is paused only for an intermission.

	prepare  func(*arcade) // If set, it makes the game that follows like this one.
	once     bool          // It is a round of a match, and can't be started again.
	replaced bool
}

// guest steers beside the player or in his place: a second player, or a bot.
type guest interface {
	game.Controller
	// follow is given the game whenever it may have changed.
	follow(s *game.State)
	// press reports whether a steering key is the guest's, and takes it if so.
	press(key ui.Key, d levels.Dir) bool
	// report fills the lower part of the panel.
	report(w *hud.Panel)
	leave(result game.Result, score int)
}

func newArcade(app *ui.App, results profile.ResultStore, recorder *replay.Recorder) *arcade {
	from := recorder.Recording().Source
	a := &arcade{recorder: recorder, results: results, autosave: results.Autosave(nil), from: from, table: scores.Main(from.Category(), recorder.Seed())}
	a.stage = newStage(app, recorder.Campaign, a.play)
	a.setPace(recorder.Recording().Players.Pace())
	a.levelsBefore = variant.LevelsBefore(a.table.Of)
	a.onNextLevel, a.onOver = a.rest, a.showEnding
	a.judge()
	a.planRival()
	if recorder.Ticks == 0 {
		app.Play(sound.Jingle()...)
	}
	return a
}

func (a *arcade) invite(guests ...guest) *arcade {
	a.guests = guests
	a.inform()
	return a
}

func (a *arcade) inform() {
	for _, guest := range a.guests {
		guest.follow(a.recorder.State)
	}
}

// dismiss tells the guests, once, that the game has ended or been left.
func (a *arcade) dismiss() {
	result := a.recorder.Result
	if !a.recorder.Over() {
		result = game.Playing
	}
	for _, guest := range a.guests {
		guest.leave(result, a.recorder.Score)
	}
	a.guests = nil
}

func (a *arcade) play() game.Outcome {
	a.switchCheat()
	controllers := []game.Controller{&a.steering}
	for _, guest := range a.guests {
		controllers = append(controllers, guest)
	}
	orders := a.recorder.Ask(controllers...)
	if a.givingUp {
		orders.Player, a.givingUp = game.GiveUp, false
	}
	outcome := a.recorder.Play(orders)
	a.keep(outcome)
	return outcome
}

// rest shows an intermission, if one follows the level that was just cleared.
func (a *arcade) rest() {
	if skit, due := skitAfter(a.recorder.Number() - 1); due {
		a.resting = true
		a.pause()
		a.app.Push(newIntermission(a.app, skit))
	}
}

// switchCheat plays the switches, or keeps them until the next level has started.
func (a *arcade) switchCheat(switches ...game.Input) {
	a.switches = append(a.switches, switches...)
	for ; len(a.switches) > 0 && a.recorder.Result == game.Playing; a.switches = a.switches[1:] {
		a.recorder.Step(a.switches[0])
		a.judge()
	}
}

// judge notes whether a game that could have ranked no longer can.
func (a *arcade) judge() {
	a.unranked = a.results.Ranks() && a.recorder.Playthrough().Unranked() != ""
}

func (a *arcade) Wake() time.Time {
	if wake := a.wake(); a.search.due.IsZero() || !wake.IsZero() && wake.Before(a.search.due) {
		return wake
	}
	return a.search.due
}

func (a *arcade) Handle(event ui.Event) {
	key, isKey := event.(ui.Key)
	a.seekRival()
	switch {
	case a.dialog.Handle(event):
	case isKey && a.overrun.Swallows(key, keys.Of(a.app).Steer(keys.Arcade, key) != levels.None, a.phase == over, a.app.Now()):
	case a.phase == over && a.ending.name == nil && keys.Of(a.app).Action(keys.Arcade, event) == keys.Help:
		a.app.Help(a.help()...)
	case a.phase == over:
		a.ending.handle(event)
	case event == ui.Timer:
		a.advance()
		a.inform()
		if a.phase == over {
			a.onOver()
		}
	case event == ui.Hidden:
		a.pause()
	case event == ui.Returned && a.resting:
		a.resting = false
		a.clock.pause(false)
	case isKey && a.colon:
		a.command(key)
	case isKey:
		a.press(key)
	}
}

func (a *arcade) press(key ui.Key) {
	chosen := keys.Of(a.app)
	used, complete := a.cheat.Feed(key, chosen)
	switch action := chosen.Action(keys.Arcade, key); {
	case complete:
		a.switchCheat(game.CheatOn)
	case used:
	case key.Latin() == ':':
		a.colon = true
		a.pause()
	case action == keys.Pause && a.clock.paused:
		a.countIn()
	case action == keys.Pause:
		a.pause()
	case action == keys.Help:
		a.pause()
		a.app.Help(a.help()...)
	case action == keys.EndCheat && a.recorder.Cheating:
		a.switchCheat(game.CheatOff)
	case keys.Dir(action) != levels.None:
		a.steer(key, keys.Dir(action))
	default:
		hud.Adjust(a.app, &a.display, action)
	}
}

func (a *arcade) steer(key ui.Key, d levels.Dir) {
	if !slices.ContainsFunc(a.guests, func(g guest) bool { return g.press(key, d) }) {
		missedTurnRule := a.app.Options.MissedTurn && !a.recorder.Recording().Source.Generated()
		a.steering.Press(key, d, a.app.Now(), a.recorder.State, a.phase == running && !a.clock.paused, missedTurnRule)
	}
}

// Close keeps an unfinished game for CONTINUE.
func (a *arcade) Close() {
	if !a.replaced { // Or it would cut the next game's tune.
		a.app.Hush()
	}
	a.dropRival()
	a.dismiss()
	if a.ending != nil {
		a.ending.close()
	} else if !a.finished {
		a.autosave.Leave()
	}
	if a.finished {
		a.results.Share()
	}
}
