package arcade

import (
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
)

const popupTime = time.Second

// announcements is what has just happened, for the panel and the board to show.
type announcements struct {
	headline string
	until    time.Duration
	recent   []popup
}

type popup struct {
	render.Popup
	until time.Duration
}

// note takes a step's events, and reports whether one deserves the bell.
func (n *announcements) note(events []game.Event, now time.Duration) (notable bool) {
	n.recent = slices.DeleteFunc(n.recent, func(p popup) bool { return p.until <= now })
	for _, event := range events {
		if headline := hud.Headline(event); headline != "" {
			n.announce(headline, now)
			notable = notable || event.Kind != game.TurnMissed
		}
		if event.Points >= 100 {
			n.recent = append(n.recent, popup{render.Popup{At: event.At, Points: event.Points}, now + popupTime})
		}
	}
	return notable
}

func (n *announcements) announce(headline string, now time.Duration) {
	n.headline, n.until = headline, now+hud.HeadlineTime
}

func (n *announcements) popups(now time.Duration) []render.Popup {
	var shown []render.Popup
	for _, p := range n.recent {
		if now < p.until {
			shown = append(shown, p.Popup)
		}
	}
	return shown
}
