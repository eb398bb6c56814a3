package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	popupTime    = time.Second
	headlineTime = 2 * time.Second
)

// news is what has just happened, for the panel and the board to show.
type news struct {
	headline string
	until    time.Duration
	recent   []popup
}

type popup struct {
	board.Popup
	until time.Duration
}

// note takes a step's events, and reports whether one deserves the bell.
func (n *news) note(events []game.Event, now time.Duration) (notable bool) {
	n.recent = slices.DeleteFunc(n.recent, func(p popup) bool { return p.until <= now })
	for _, event := range events {
		if headline := headline(event); headline != "" {
			n.announce(headline, now)
			notable = notable || event.Kind != game.TurnMissed
		}
		if event.Points >= 100 {
			n.recent = append(n.recent, popup{board.Popup{At: event.At, Points: event.Points}, now + popupTime})
		}
	}
	return notable
}

func (n *news) announce(headline string, now time.Duration) {
	n.headline, n.until = headline, now+headlineTime
}

func (n *news) popups(now time.Duration) []board.Popup {
	var shown []board.Popup
	for _, p := range n.recent {
		if now < p.until {
			shown = append(shown, p.Popup)
		}
	}
	return shown
}

var headlines = map[game.EventKind]string{
	game.HoleFilled:    "Hole filled",
	game.ExitsOpened:   "The exit is open",
	game.ExtraLife:     "Extra life!",
	game.TurnMissed:    "MISSED TURN",
	game.PlayerFell:    "You fell in a hole",
	game.PlayerCaught:  "Caught!",
	game.PlayerGaveUp:  "You gave up a life",
	game.FruitAppeared: "Fruit!",
	game.LevelWon:      "Cleared!",
}

func headline(event game.Event) string {
	switch {
	case event.Kind == game.GhostEaten:
		return fmt.Sprintf("Ghost +%d", event.Points)
	case event.Kind == game.Collected && event.Tile != levels.Pellet:
		name := event.Tile.String()
		return fmt.Sprintf("%s%s +%d", strings.ToUpper(name[:1]), name[1:], event.Points)
	}
	return headlines[event.Kind]
}
