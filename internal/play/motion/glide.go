package motion

import (
	"time"

	"pacmaze/internal/game"
)

// GlideTime is shorter than the gap between a quick player's keys.
const GlideTime = 90 * time.Millisecond

// Glide returns the motion of a puzzle's latest move, which starts at time 0.
func Glide(s *game.State, events []game.Event) Motion {
	var m Motion
	m.noteFor(GlideTime, s, true, events, 0)
	for i := range m.ghosts {
		m.ghosts[i].length, m.ghosts[i].eyes = GlideTime, nil // All are at rest before the next move.
	}
	return m
}
