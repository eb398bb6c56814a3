package play

import (
	"math"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// motion slides everyone into the cell that the rules have put them in. Pac-Man
// arrives just as the next tick comes, so he is seen to turn exactly at a corner.
type motion struct {
	player slide
	ghosts []slide
}

type slide struct {
	along         levels.Dir
	start, length time.Duration
}

func (m *motion) note(s *game.State, playerMoved bool, _ []game.Event, at time.Duration) {
	tick := s.Level().Tick()
	if playerMoved {
		m.player = slide{s.Facing, at, tick}
	}
	if m.ghosts == nil {
		m.ghosts = make([]slide, len(s.Ghosts))
	}
	for i, ghost := range s.Ghosts {
		switch {
		case ghost.Eaten:
			m.ghosts[i] = slide{}
		case ghost.Stepped == levels.None:
		case ghost.Edible && (s.Power > 1 || s.Cheating):
			m.ghosts[i] = slide{ghost.Stepped, at, 2 * tick}
		default:
			m.ghosts[i] = slide{ghost.Stepped, at, tick}
		}
	}
}

func (s slide) move(place *board.Place, now time.Duration) {
	if now < s.start+s.length {
		place.Along, place.Behind = s.along, 1-float64(now-s.start)/float64(s.length)
	}
}

func (m *motion) apply(scene *board.Scene, s *game.State, now time.Duration) {
	player := scene.Player
	if m.player.move(&player.Place, now); player.Behind > 0 {
		// One bite to a cell, or to two where that would be a blur.
		cells := float64(s.Moves) - player.Behind
		if m.player.length < 150*time.Millisecond {
			cells /= 2
		}
		player.Mouth = math.Abs(math.Sin(cells * math.Pi))
	}
	shown := 0
	for i, slide := range m.ghosts {
		if !s.Ghosts[i].Eaten {
			slide.move(&scene.Ghosts[shown].Place, now)
			shown++
		}
	}
}
