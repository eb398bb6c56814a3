package arcade

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Start opens a new game on arcade levels that have passed their checks.
func Start(app *ui.App, keeper profile.ResultStore, from variant.Source, seed uint64) ui.Screen {
	return newArcade(app, keeper, replay.NewRecorder(from, seed))
}

// Practice opens a game that a cast with Practice plays.
func Practice(player *profile.Profile, from variant.Source, cast replay.Players) ui.Screen {
	var keeper profile.ResultStore = player
	if !cast.InEarnest(from) {
		keeper = player.ReplayOnly("This practice is not ranked.")
	}
	return newArcade(player.App, keeper, cast.Start(from, from.Luck()))
}

// Continue brings a saved game back, paused.
func Continue(player *profile.Profile, saved profile.Resumed) ui.Screen {
	saved.Recorder.Advance()
	a := newArcade(player.App, player, saved.Recorder)
	a.slot = saved.Slot
	a.resumeRival(saved.Attempt.Rival)
	if saved.Recorder.Facing != levels.None { // He was under way, so there is no READY.
		a.phase, a.due = running, a.clock.now()+a.tick()
	}
	a.clock.pause(true)
	return a
}

// keep is called after each step. A game that has no points yet may have been started by mistake.
func (a *arcade) keep(outcome game.Outcome) {
	if a.recorder.Over() { // The score is stored now, not after the animation.
		a.ending = newEnding(a)
	} else if a.recorder.Score > 0 {
		a.slot.Update(profile.Unfinished{Recording: a.recorder.Recording(), Attempt: profile.Attempt{Drawn: a.from.RandomSeed, Rival: a.rival.Stored()}})
		if slices.ContainsFunc(outcome.Events, isDeath) {
			a.slot.Flush()
		}
	}
}

// finish stores a game that has ended. Only then is it taken out of its slot.
func (a *arcade) finish(played replay.Recording, done func(profile.Ranking)) {
	a.finished = true
	a.keeper.Finish(played, a.recorder.Tally, func(ranking profile.Ranking) {
		if ranking.Err == nil { // Else the last save is all that is left of it, and can be finished again.
			a.slot.Clear()
		}
		done(ranking)
	})
}
