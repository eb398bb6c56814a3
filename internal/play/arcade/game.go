package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

// gameScreen is the screen of a real-time game.
type gameScreen struct {
	*loop
	recorder *replay.Recorder
	results  profile.ResultStore
	autosave *profile.Autosave
	from     variant.Source
	table    scores.Table // The one that HIGH comes from.

	cheat         cheatCode
	cheatSwitches game.Moves // Of the cheat, typed between two levels.
	colon         bool       // The player has typed : and not yet the letter after it.
	dialog        *ui.Dialog
	continued     bool // It came from a saved game.
	givingUp      bool
	finished      bool // It has been given to results.
	last          *lastScreen
	lateKeys      lateSteering
	search        rivalSearch

	extraPlayers   []extraPlayer
	onOver         func() // Called when the last animation has ended.
	inIntermission bool   // It is paused only for an intermission.

	prepare    func(*gameScreen) // If set, it makes the game that follows like this one.
	matchRound bool              // It is a round of a match, and can't be started again.
	replaced   bool
}

// extraPlayer steers beside the player or in his place: a second player, or a bot.
type extraPlayer interface {
	game.Controller
	// follow is given the game whenever it may have changed.
	follow(s *game.State)
	// press reports whether a steering key is the guest's, and takes it if so.
	press(key ui.Key, d levels.Dir) bool
	// drawStatus fills the lower part of the panel.
	drawStatus(w *hud.Panel)
	leave(result game.Result, score int)
}

func newGameScreen(app *ui.App, results profile.ResultStore, recorder *replay.Recorder) *gameScreen {
	from := recorder.Recording().Source
	a := &gameScreen{recorder: recorder, results: results, autosave: results.Autosave(nil), from: from, table: scores.Main(from.Category(), recorder.Seed())}
	a.loop = newLoop(app, recorder.Campaign, a.play)
	a.setPace(recorder.Recording().Players.Pace())
	a.levelsBefore = variant.LevelsBefore(a.table.Of)
	a.onNextLevel, a.onOver = a.showIntermission, a.showLastScreen
	a.checkRanked()
	a.planRival()
	if recorder.Ticks == 0 {
		app.Play(sound.Jingle()...)
	}
	return a
}

func (a *gameScreen) addPlayers(guests ...extraPlayer) *gameScreen {
	a.extraPlayers = guests
	a.updatePlayers()
	return a
}

func (a *gameScreen) updatePlayers() {
	for _, guest := range a.extraPlayers {
		guest.follow(a.recorder.State)
	}
}

// dismissPlayers tells the guests, once, that the game has ended or been left.
func (a *gameScreen) dismissPlayers() {
	result := a.recorder.Result
	if !a.recorder.Over() {
		result = game.Playing
	}
	for _, guest := range a.extraPlayers {
		guest.leave(result, a.recorder.Score)
	}
	a.extraPlayers = nil
}

func (a *gameScreen) play() game.Outcome {
	a.switchCheat()
	controllers := []game.Controller{&a.steering}
	for _, guest := range a.extraPlayers {
		controllers = append(controllers, guest)
	}
	orders := a.recorder.Ask(controllers...)
	if a.givingUp {
		orders.Player, a.givingUp = game.GiveUp, false
	}
	outcome := a.recorder.Play(orders)
	a.saveStep(outcome)
	return outcome
}

// showIntermission shows an intermission, if one follows the level that was just cleared.
func (a *gameScreen) showIntermission() {
	if skit, due := cutsceneAfter(a.recorder.Number() - 1); due {
		a.inIntermission = true
		a.pause()
		a.app.Push(newIntermission(a.app, skit))
	}
}

// switchCheat plays the switches, or keeps them until the next level has started.
func (a *gameScreen) switchCheat(switches ...game.Input) {
	a.cheatSwitches = append(a.cheatSwitches, switches...)
	for ; len(a.cheatSwitches) > 0 && a.recorder.Result == game.Playing; a.cheatSwitches = a.cheatSwitches[1:] {
		a.recorder.Step(a.cheatSwitches[0])
		a.checkRanked()
	}
}

// checkRanked notes whether a game that could have ranked no longer can.
func (a *gameScreen) checkRanked() {
	a.unranked = a.results.Ranks() && a.recorder.Playthrough().Unranked() != ""
}

func (a *gameScreen) Wake() time.Time {
	if wake := a.nextFrame(); a.search.due.IsZero() || !wake.IsZero() && wake.Before(a.search.due) {
		return wake
	}
	return a.search.due
}

func (a *gameScreen) Handle(event ui.Event) {
	key, isKey := event.(ui.Key)
	a.seekRival()
	switch {
	case a.dialog.Handle(event):
	case isKey && a.lateKeys.ignores(key, keys.Of(a.app).Steer(keys.Arcade, key) != levels.None, a.phase == over, a.app.Now()):
	case a.phase == over && a.last.name == nil && keys.Of(a.app).Action(keys.Arcade, event) == keys.Help:
		a.app.Help(a.help()...)
	case a.phase == over:
		a.last.handle(event)
	case event == ui.Timer:
		a.advance()
		a.updatePlayers()
		if a.phase == over {
			a.onOver()
		}
	case event == ui.Hidden:
		a.pause()
	case event == ui.Returned && a.inIntermission:
		a.inIntermission = false
		a.clock.pause(false)
	case isKey && a.colon:
		a.command(key)
	case isKey:
		a.press(key)
	}
}

func (a *gameScreen) press(key ui.Key) {
	chosen := keys.Of(a.app)
	used, complete := a.cheat.feed(key, chosen)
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
		hud.HandleViewOrSound(a.app, &a.display, action)
	}
}

func (a *gameScreen) steer(key ui.Key, d levels.Dir) {
	if !slices.ContainsFunc(a.extraPlayers, func(g extraPlayer) bool { return g.press(key, d) }) {
		missedTurnRule := a.app.Options.MissedTurn && !a.recorder.Recording().Source.Generated()
		a.steering.press(key, d, a.app.Now(), a.recorder.State, a.phase == running && !a.clock.paused, missedTurnRule)
	}
}

// Close keeps an unfinished game for CONTINUE.
func (a *gameScreen) Close() {
	if !a.replaced { // Or it would cut the next game's tune.
		a.app.Hush()
	}
	a.dropRival()
	a.dismissPlayers()
	if a.last != nil {
		a.last.close()
	} else if !a.finished {
		a.autosave.Leave()
	}
	if a.finished {
		a.results.Share()
	}
}
