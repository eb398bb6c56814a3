// Package arcade holds the screens on which a game runs by the clock.
//
// They all share a loop, which takes a game's ticks on time, plays the animations between them and draws the
// board and the panel. Each screen gives it a function that plays one tick:
//
//   - gameScreen is a game in play. Keys go through steering, which makes one input a tick of them. A second
//     player or a bot joins as an extraPlayer. Each step is recorded, and saved for CONTINUE.
//   - lastScreen is the part of a gameScreen that stores the finished game and shows how it went.
//   - viewer plays a recording, and can hand it over to a gameScreen as a practice.
//   - attract is the autopilot's demo, and intermission a short scripted game between two mazes.
//
// Two kinds of time are in use. The loop's clock includes the animations and stops in a pause.
// A game's Tally.Time counts only its ticks, and is what a race compares.
package arcade

import (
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

// Practice opens a game from the PRACTICE screen. The speed and the first maze are given in players.
func Practice(app *ui.App, player *profile.Profile, from variant.Source, players replay.Players) ui.Screen {
	results := player.Ranked()
	if players.UnrankedPractice(from) {
		results = player.ReplayOnly("This practice is not ranked.")
	}
	return newGameScreen(app, results, players.Start(from, from.DefaultSeed()))
}

// Continue brings a saved game back, paused.
func Continue(app *ui.App, player *profile.Profile, saved saves.Resumed) ui.Screen {
	saved.Recorder.Advance()
	g := newGameScreen(app, player.Ranked(), saved.Recorder)
	g.continued = true
	g.autosave = g.results.Autosave(saved.Slot)
	if rival := saved.Screen.Rival; rival != nil && rival.Chosen { // A default rival is sought anew.
		g.setRival(rival)
	}
	if saved.Recorder.Facing != levels.None { // Pac-Man was under way, so there is no READY.
		g.phase, g.due = running, g.clock.now()+g.tick()
	}
	g.clock.pause(true)
	return g
}

// takeOver opens a practice that goes on from the middle of a replay, after a count of three.
func takeOver(app *ui.App, start *replay.Playthrough) *gameScreen {
	g := newGameScreen(app, profile.TakenOver(), start.Resume())
	g.takenOverAt = start
	g.unranked = true
	g.phase, g.due = running, g.clock.now()
	g.countIn(takeOverBeat)
	return g
}
