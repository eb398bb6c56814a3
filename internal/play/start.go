package play

import (
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Start opens a new game on levels that have passed their checks, in their own mode.
func Start(player *profile.Profile, from source.Source, seed uint64) ui.Screen {
	if from.Kind == source.SingleKind && from.Level(1).Mode == levels.Puzzle {
		return ownPuzzle(player, puzzleSpec{level: from.Level(1), seed: seed})
	}
	if from.Kind == source.PackKind && from.Level(1).Mode == levels.Puzzle {
		return packSeries(player, from, seed).resume()
	}
	return newArcade(player.App, player, replay.NewRecorder(from, seed))
}

// NormalGame starts the four built-in levels.
func NormalGame(player *profile.Profile, seed uint64) ui.Screen {
	return Start(player, source.Normal(), seed)
}

// Level starts one level.
func Level(player *profile.Profile, level *levels.Level, seed uint64) ui.Screen {
	return Start(player, source.Single(level), seed)
}

// SeedFor returns the seed for a level when the player names none. A puzzle's is
// 0, with which it is judged and solved.
func SeedFor(level *levels.Level) uint64 {
	if level.Mode == levels.Puzzle {
		return 0
	}
	return NewSeed()
}

// TestPlay plays the editor's draft, which must have passed its checks. Nothing is ranked or stored.
func TestPlay(app *ui.App, level *levels.Level) ui.Screen {
	if level.Mode == levels.Puzzle {
		return newPuzzle(app, profile.TestPlay(), puzzleSpec{level: level})
	}
	return newArcade(app, profile.TestPlay(), replay.NewRecorder(source.Single(level), 0))
}
