package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

// tipTime is how long the explanation of the first missed turn is shown.
const tipTime = 6 * time.Second

// gameScreen is the screen of a real-time game in play.
type gameScreen struct {
	*loop
	recorder *replay.Recorder
	results  profile.ResultStore
	autosave *profile.Autosave
	from     variant.Source
	table    scores.Table // The one that HIGH comes from.
	search   rivalSearch

	cheat         cheatCode
	cheatSwitches game.Moves // Those that were typed between two levels, and wait for the next level.
	colon         bool       // The player has typed : and not yet the letter after it.
	givingUp      bool       // The next tick gives up a life.
	tipUntil      time.Duration

	question *ui.Dialog
	askedAt  time.Time // When the question opened, or last ignored a steering key.

	last     *lastScreen // Set as soon as the game is over, which is before its last animation.
	lateKeys lateSteering
	finished bool // The game has been given to results.

	extraPlayers   []extraPlayer
	onOver         func()            // Called when the last animation has ended.
	onRestart      func(*gameScreen) // If set, it sets up the game that replaces this one.
	inIntermission bool
	replaced       bool // A new game takes this one's place.

	continued   bool                // It came from a saved game.
	matchRound  bool                // It is a round of VERSUS, which can't be started again.
	takenOverAt *replay.Playthrough // The moment of a replay that it went on from, if it did.
}

// extraPlayer is a second player or a bot, who steers a ghost, or steers Pac-Man in the player's place.
type extraPlayer interface {
	game.Controller
	// follow is given the game whenever it may have changed.
	follow(s *game.State)
	// press reports whether a steering key is this player's, and takes it if so.
	press(key ui.Key, d levels.Dir) bool
	// drawStatus fills the lower part of the panel.
	drawStatus(w *hud.Panel)
	leave(result game.Status, score int)
}

func newGameScreen(app *ui.App, results profile.ResultStore, recorder *replay.Recorder) *gameScreen {
	recording := recorder.Recording()
	from := recording.Source
	g := &gameScreen{
		recorder: recorder, results: results, autosave: results.Autosave(nil),
		from: from, table: scores.Main(from.Category(), recorder.Seed()),
	}
	g.loop = newLoop(app, recorder.Campaign, g.playTick)
	g.setPace(recording.Players.Pace())
	g.levelsBefore = variant.LevelsBefore(g.table.Of)
	g.onNextLevel = g.showIntermission
	g.onOver = g.showLastScreen
	g.checkRanked()
	g.loadMedals(recording)
	g.planRival()
	if recorder.Ticks == 0 {
		app.Play(sound.Jingle()...)
	}
	return g
}

func (g *gameScreen) addPlayers(players ...extraPlayer) *gameScreen {
	g.extraPlayers = players
	g.updatePlayers()
	return g
}

func (g *gameScreen) updatePlayers() {
	for _, player := range g.extraPlayers {
		player.follow(g.recorder.State)
	}
}

// dismissPlayers tells the extra players, once, that the game has ended or been left.
func (g *gameScreen) dismissPlayers() {
	result := g.recorder.Status
	if !g.recorder.Over() {
		result = game.Playing
	}
	for _, player := range g.extraPlayers {
		player.leave(result, g.recorder.Score)
	}
	g.extraPlayers = nil
}

func (g *gameScreen) playTick() game.Outcome {
	g.switchCheat()
	controllers := []game.Controller{&g.steering}
	for _, player := range g.extraPlayers {
		controllers = append(controllers, player)
	}
	orders := g.recorder.CollectOrders(controllers...)
	if g.givingUp {
		orders.Player = game.GiveUp
		g.givingUp = false
	}
	outcome := g.recorder.Play(orders)
	if orders.Player == game.MissedTurn && g.tipUntil == 0 && g.results.FirstTime("missed-turn") {
		g.tipUntil = g.frameTime + tipTime
	}
	g.saveStep(outcome)
	return outcome
}

// saveStep stores the game after each step. A game with no points is not saved: it may have been started by mistake.
func (g *gameScreen) saveStep(outcome game.Outcome) {
	if g.recorder.Over() { // The score is stored now, not after the animation.
		g.last = newLastScreen(g)
	} else if g.recorder.Score > 0 {
		screen := saves.ScreenState{RandomSeed: g.from.RandomSeed, Rival: g.chosenRival()}
		g.autosave.Update(g.recorder.Recording(), screen)
		if slices.ContainsFunc(outcome.Events, isDeath) {
			g.autosave.Flush()
		}
	}
}

// finish stores a game that has ended, and then removes its saved game.
// If the score could not be stored the saved game stays, so that it can be finished again.
func (g *gameScreen) finish(played replay.Playthrough, done func(profile.Report)) {
	g.finished = true
	played.Rival = g.chosenRival()
	g.results.Finish(played, func(report profile.Report) {
		if report.Err == nil {
			g.autosave.Clear()
		}
		done(report)
	})
}

// showIntermission plays the cutscene that follows the level just cleared, if there is one.
func (g *gameScreen) showIntermission() {
	if scene, due := cutsceneAfter(g.recorder.Number() - 1); due {
		g.inIntermission = true
		g.pause()
		g.app.Push(newIntermission(g.app, scene))
	}
}

// switchCheat turns the cheat on or off. Between two levels the rules take no input, so the switch waits.
func (g *gameScreen) switchCheat(switches ...game.Input) {
	g.cheatSwitches = append(g.cheatSwitches, switches...)
	for len(g.cheatSwitches) > 0 && g.recorder.Status == game.Playing {
		g.recorder.Step(g.cheatSwitches[0])
		g.cheatSwitches = g.cheatSwitches[1:]
		g.checkRanked()
	}
}

// checkRanked sets g.unranked once a game that could have ranked is disqualified, as by the cheat.
func (g *gameScreen) checkRanked() {
	g.unranked = g.unranked || g.results.Ranks() && g.recorder.Playthrough().Unranked() != ""
}

// Wake returns the time of the next frame, or of the search for a rival if that is sooner.
func (g *gameScreen) Wake() time.Time {
	if frame := g.loop.Wake(); g.search.due.IsZero() || !frame.IsZero() && frame.Before(g.search.due) {
		return frame
	}
	return g.search.due
}

func (g *gameScreen) Handle(event ui.Event) {
	key, isKey := event.(ui.Key)
	steers := isKey && keys.Of(g.app).Steer(keys.Arcade, key) != levels.None
	g.seekRival()
	switch {
	case steers && g.question.IsOpen() && g.app.Now().Sub(g.askedAt) < freshAfter:
		g.askedAt = g.app.Now() // The key is held, or was typed before the question was seen, so it is no answer.
	case g.question.Handle(event):
	case isKey && g.lateKeys.ignores(key, steers, g.phase == over, g.app.Now()):
	case g.phase == over && g.last.name == nil && keys.Of(g.app).Action(keys.Arcade, event) == keys.Help:
		g.app.Help(g.help()...)
	case g.phase == over:
		g.last.handle(event)
	case event == ui.Timer:
		g.advance()
		g.updatePlayers()
		if g.phase == over {
			g.onOver()
		}
	case event == ui.Hidden:
		g.pause()
	case event == ui.Returned && g.inIntermission:
		g.inIntermission = false
		g.clock.pause(false)
	case isKey && g.colon:
		g.command(key)
	case isKey:
		g.press(key)
	}
}

func (g *gameScreen) press(key ui.Key) {
	bindings := keys.Of(g.app)
	used, complete := g.cheat.feed(key, bindings)
	switch action := bindings.Action(keys.Arcade, key); {
	case complete:
		g.switchCheat(game.CheatOn)
	case used:
	case key.Latin() == ':':
		g.colon = true
		g.pause()
	case action == keys.Pause && g.clock.paused:
		g.countIn(countBeat)
	case action == keys.Pause:
		g.pause()
	case action == keys.Help:
		g.pause()
		g.app.Help(g.help()...)
	case action == keys.EndCheat && g.recorder.Cheating:
		g.switchCheat(game.CheatOff)
	case keys.Dir(action) != levels.None:
		g.steer(key, keys.Dir(action))
	default:
		hud.HandleViewOrSound(g.app, &g.display, action)
	}
}

func (g *gameScreen) steer(key ui.Key, d levels.Dir) {
	for _, player := range g.extraPlayers {
		if player.press(key, d) {
			return
		}
	}
	started := g.phase == running && !g.clock.paused
	g.steering.press(key, d, g.app.Now(), g.recorder.State, started, g.missesTurns())
}

// missesTurns reports whether the missed-turn rule applies. Games on generated mazes never have it.
func (g *gameScreen) missesTurns() bool { return g.app.Options.MissedTurn && !g.from.Generated() }

// Close keeps an unfinished game for CONTINUE.
func (g *gameScreen) Close() {
	if !g.replaced { // The next game's tune has already begun, and must not be cut.
		g.app.StopSounds()
	}
	g.stopSearch()
	g.dismissPlayers()
	if g.last != nil {
		g.last.saveName()
	} else if !g.finished {
		g.autosave.Leave()
	}
	if g.finished {
		g.results.NameSettled()
	}
}
