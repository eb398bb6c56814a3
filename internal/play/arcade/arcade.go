package arcade

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Start opens a new game on arcade levels that have passed their checks.
func Start(app *ui.App, results profile.ResultStore, from variant.Source, seed uint64) ui.Screen {
	return newGameScreen(app, results, replay.NewRecorder(from, seed))
}

// Practice opens a game that a cast with Practice plays.
func Practice(app *ui.App, player *profile.Profile, from variant.Source, cast replay.Players) ui.Screen {
	results := player.Ranked()
	if cast.UnrankedPractice(from) {
		results = player.ReplayOnly("This practice is not ranked.")
	}
	return newGameScreen(app, results, cast.Start(from, from.Luck()))
}

// Continue brings a saved game back, paused.
func Continue(app *ui.App, player *profile.Profile, saved saves.Resumed) ui.Screen {
	saved.Recorder.Advance()
	a := newGameScreen(app, player.Ranked(), saved.Recorder)
	a.continued = true
	a.autosave = a.results.Autosave(saved.Slot)
	a.resumeRival(saved.Screen.Rival)
	if saved.Recorder.Facing != levels.None { // He was under way, so there is no READY.
		a.phase, a.due = running, a.clock.now()+a.tick()
	}
	a.clock.pause(true)
	return a
}

// saveStep is called after each step. A game that has no points yet may have been started by mistake.
func (a *gameScreen) saveStep(outcome game.Outcome) {
	if a.recorder.Over() { // The score is stored now, not after the animation.
		a.last = newLastScreen(a)
	} else if a.recorder.Score > 0 {
		a.autosave.Update(a.recorder.Recording(), saves.ScreenState{RandomSeed: a.from.RandomSeed, Rival: a.rival})
		if slices.ContainsFunc(outcome.Events, isDeath) {
			a.autosave.Flush()
		}
	}
}

// finish stores a game that has ended. Only then is its saved game removed.
func (a *gameScreen) finish(played replay.Playthrough, done func(profile.Report)) {
	a.finished = true
	a.results.Finish(played, func(ranking profile.Report) {
		if ranking.Err == nil { // Else the last save is all that is left of it, and can be finished again.
			a.autosave.Clear()
		}
		done(ranking)
	})
}
