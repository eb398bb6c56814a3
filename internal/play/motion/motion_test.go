package motion

import (
	"slices"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/render"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestEyesFlyThroughTheMazeAndArriveAsTheGhostComesBack(t *testing.T) {
	s := game.New(leveltest.Parse(t, "#######/#pS   #/##### #/#g    #/#######/#s#####", "scatter_ticks: 0", "power_ticks: 99"), game.Setup{})
	var m Motion
	var now time.Duration
	var eyes []render.Place
	for in := levels.Left; len(eyes) == 0 || s.Ghosts[0].Eaten; now += s.Level().Tick() {
		if s.Ghosts[0].At.Y == 1 && s.Ghosts[0].At.X < 5 {
			in = levels.Right
		}
		if m.Note(s, false, s.Step(game.Move(in)).Events, now, s.Tick()); s.Status != game.Playing || s.Ticks > 60 {
			t.Fatal("no ghost was eaten")
		}
		for _, at := range []time.Duration{now, now + s.Level().Tick()} {
			scene := render.OfState(s)
			if m.Apply(&scene, s, at); scene.Ghosts[0].Mood == render.Eaten {
				eyes = append(eyes, scene.Ghosts[0].Place)
			}
		}
	}
	home := s.Ghosts[0].At
	if len(eyes) != 2*game.RespawnTicks || eyes[0].At.Y != 1 || eyes[len(eyes)-1] != (render.Place{At: home, Along: levels.Left}) || eyes[len(eyes)-2].At == home {
		t.Errorf("the eyes went %v", eyes)
	}
	if slices.ContainsFunc(eyes, func(p render.Place) bool { return s.Tile(p.At) == levels.Wall }) {
		t.Errorf("through a wall: %v", eyes)
	}
}
