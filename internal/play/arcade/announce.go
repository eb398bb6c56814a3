package arcade

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/render"
	"pacmaze/internal/sound"
	"pacmaze/internal/ui"
)

const (
	popupTime = time.Second
	// medalTime is how long the panel celebrates a medal.
	medalTime = 3 * time.Second
)

// announcements is what has just happened, for the panel and the board to show. Times are the loop's.
type announcements struct {
	headline      string
	headlineUntil time.Duration
	medalUntil    time.Duration
	recent        []popup // The points that are shown on the board.
}

type popup struct {
	render.Popup
	until time.Duration
}

// note makes headlines and popups of a step's events, and reports whether the bell should ring.
func (a *announcements) note(events []game.Event, now time.Duration) (notable bool) {
	a.recent = slices.DeleteFunc(a.recent, func(p popup) bool { return p.until <= now })
	for _, event := range events {
		if headline := hud.Headline(event); headline != "" {
			a.headline, a.headlineUntil = headline, now+hud.HeadlineTime
			notable = notable || event.Kind != game.TurnMissed
		}
		if event.Points >= 100 {
			a.recent = append(a.recent, popup{render.Popup{At: event.At, Points: event.Points}, now + popupTime})
		}
	}
	return notable
}

func (a *announcements) popups(now time.Duration) (shown []render.Popup) {
	for _, p := range a.recent {
		if now < p.until {
			shown = append(shown, p.Popup)
		}
	}
	return shown
}

// nextEnd returns when the first of the panel's announcements ends, or limit if that is sooner.
func (a *announcements) nextEnd(now, limit time.Duration) time.Duration {
	for _, end := range []time.Duration{a.headlineUntil, a.medalUntil} {
		if end > now {
			limit = min(limit, end)
		}
	}
	return limit
}

// loadMedals sets the score that each medal takes, unless the player has help that rules medals out.
func (l *loop) loadMedals(of replay.Recording) {
	switch from := of.Source; {
	case of.Assisted() != "":
		l.assisted = true
	case from.Variant().BuiltIn():
		l.medals = from.Medals()
	default: // The estimate may play the levels, which would hold up the first frame.
		l.app.Go(func(context.Context) func() {
			medals := from.Medals()
			return func() { l.medals = medals }
		})
	}
}

// medalScores returns the medals that can be won, which is none once the game is unranked.
func (l *loop) medalScores() variant.Medals {
	if l.unranked {
		return variant.Medals{}
	}
	return l.medals
}

// announceMedal shows and sounds a medal, if the step from an earlier score has won one.
func (l *loop) announceMedal(scoreBefore int, now time.Duration) {
	medals := l.medalScores()
	if won := medals.For(l.campaign.Score); won > medals.For(scoreBefore) {
		l.news.medalUntil = now + medalTime
		l.app.Bell()
		l.sound(sound.Fanfare(int(won)))
	}
}

// drawMedal writes the panel's row on medals: the one that has just been won, or else the next.
func (l *loop) drawMedal(w *hud.Panel) {
	medals, score := l.medalScores(), l.shown().Score
	won := medals.For(score)
	next, needs := medals.Next(score)
	switch {
	case won != variant.NoMedal && l.frameTime < l.news.medalUntil && l.phase != over:
		style := ui.Block(marquee.MedalColor(won))
		if l.phase == running && l.isBlinkedOff(400*time.Millisecond) {
			style = ui.Strong(marquee.MedalColor(won))
		}
		w.Bar(strings.ToUpper(won.String())+" MEDAL!", style)
	case next != variant.NoMedal:
		w.Medal(next, fmt.Sprint(next, " at ", needs))
	case won == variant.Gold:
		w.Medal(won, "gold is won")
	case !l.assisted: // Keep the row blank, so that the rows below don't move when medals come or go.
		w.Skip()
	}
}
