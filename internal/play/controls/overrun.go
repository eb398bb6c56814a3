package controls

import (
	"time"
	"unicode"

	"pacmaze/internal/ui"
)

// steeringGap is more than the time between two taps of someone who is still steering.
const steeringGap = 400 * time.Millisecond

// Overrun follows a player's steering past the end of a game, so that it types no name.
type Overrun struct {
	last ui.Key
	at   time.Time
}

// Swallows reports whether a key comes after the game, and only goes on with the steering from before.
// A pause, a key that doesn't steer, or a change from arrows to letters or to a capital ends that for good.
func (r *Overrun) Swallows(key ui.Key, steers, after bool, now time.Time) bool {
	alike := func(is func(rune) bool) bool { return is(rune(key)) == is(rune(r.last)) }
	goesOn := steers && now.Sub(r.at) < steeringGap && alike(unicode.IsLetter) && alike(unicode.IsUpper)
	*r = Overrun{}
	if goesOn || steers && !after {
		*r = Overrun{key, now}
	}
	return goesOn && after
}
