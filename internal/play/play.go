// Package play holds the screens on which games are played.
//
// This package only looks at a level's mode, and opens its screen: package arcade has those of real-time games
// and replays, and package puzzle those of turn-based ones. Both draw the board with package render, the panel
// with hud and movement with motion. Package marquee has score tables and large letters, which the menus use too.
// A screen leaves its results with a profile.ResultStore, and never touches the disk itself.
package play

import (
	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Start opens a new game on levels that have passed their checks.
func Start(app *ui.App, player *profile.Profile, from variant.Source, seed uint64) ui.Screen {
	if from.Mode() == levels.Puzzle {
		return puzzle.Start(app, player, from, seed)
	}
	return arcade.Start(app, player.Ranked(), from, seed)
}

// Continue brings a saved game back.
func Continue(app *ui.App, player *profile.Profile, saved saves.Resumed) ui.Screen {
	if saved.History != nil {
		return puzzle.Continue(app, player, saved)
	}
	return arcade.Continue(app, player, saved)
}

// TestPlay plays the editor's draft, which must have passed its checks. Nothing is ranked or stored.
// A solution, if one is known, gives a puzzle its hints and its best known figure.
// onWin is called with the moves of each win of a puzzle.
func TestPlay(app *ui.App, level *levels.Level, solution game.Moves, onWin func(game.Moves)) ui.Screen {
	if level.Mode == levels.Puzzle {
		return puzzle.TestPlay(app, level, solution, onWin)
	}
	return arcade.Start(app, profile.TestPlay(), variant.Single(level), 0)
}
