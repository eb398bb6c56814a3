package hud

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// HeadlineTime is how long the panel shows one.
const HeadlineTime = 2 * time.Second

var headlines = map[game.EventKind]string{
	game.HoleFilled:    "Hole filled",
	game.ExitsOpened:   "The exit is open",
	game.ExtraLife:     "Extra life!",
	game.TurnMissed:    "MISSED TURN",
	game.PlayerFell:    "You fell in a hole",
	game.PlayerCaught:  "Caught!",
	game.PlayerGaveUp:  "You gave up a life",
	game.FruitAppeared: "Fruit!",
	game.GearShifted:   "Hotter!",
	game.TimeUp:        "Time!",
	game.LevelWon:      "Cleared!",
}

// Headline returns what the panel says of an event, or "".
func Headline(event game.Event) string {
	switch {
	case event.Kind == game.GhostEaten:
		return fmt.Sprintf("Ghost +%d", event.Points)
	case event.Kind == game.Collected && event.Tile != levels.Pellet:
		return fmt.Sprintf("%s +%d", text.Capital(event.Tile.String()), event.Points)
	}
	return headlines[event.Kind]
}
