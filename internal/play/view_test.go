package play

import (
	"image"
	"slices"
	"testing"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/graphics"
	"pacmaze/internal/leveltest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

var kitty = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(8, 16)}

func TestVGoesThroughTheViewsThatCanBeHad(t *testing.T) {
	d := openPuzzle(t, "#####/#p *#/#####")
	for _, want := range []ui.View{ui.SpriteView, ui.TextView} {
		if d.Type("v"); d.Options.View != want {
			t.Fatalf("%s, not %s", d.Options.View, want)
		}
	}
	d.Limits.Images = kitty
	if d.Type("vv"); d.Options.View != ui.PixelView || !d.Draw().HasPicture() {
		t.Errorf("%s", d.Options.View)
	}
}

func TestAPuzzleMoveGlidesAndThenRests(t *testing.T) {
	d := openPuzzle(t, "######/#pm *#/######")
	d.Limits.Images = kitty
	d.ChooseView(ui.PixelView)
	d.Draw()
	d.Type("d")
	first := d.Draw().Picture().Sprites
	d.Wait(glideTime + time.Second/30)
	if slices.Equal(first, d.Draw().Picture().Sprites) || !d.Wake().IsZero() {
		t.Errorf("it didn't glide, or wakes at %v", d.Wake())
	}
}

func TestTheFrameRateSuitsTheProtocol(t *testing.T) {
	for protocol, want := range map[graphics.Protocol]int{graphics.Kitty: 60, graphics.Sixel: 30} {
		tb := sit(t, "#####/p    /#####/#s###", "tick_ms: 90")
		tb.Limits.Images = graphics.Support{Protocol: protocol, Cell: kitty.Cell}
		tb.ChooseView(ui.PixelView)
		tb.App.Draw()
		tb.Wait(5 * time.Second)
		frames := 0
		for end := tb.Now().Add(time.Second); !tb.Wake().After(end); frames++ {
			tb.Wait(tb.Wake().Sub(tb.Now()))
		}
		if frames != want {
			t.Errorf("%d frames a second, not %d", frames, want)
		}
	}
}

func TestEyesFlyThroughTheMazeAndArriveAsTheGhostComesBack(t *testing.T) {
	s := game.New(leveltest.Parse(t, "#######/#pS   #/##### #/#g    #/#######/#s#####", "scatter_ticks: 0", "power_ticks: 99"), game.Setup{})
	var m motion
	var now time.Duration
	var eyes []board.Place
	for in := levels.Left; len(eyes) == 0 || s.Ghosts[0].Eaten; now += s.Level().Tick() {
		if s.Ghosts[0].At.Y == 1 && s.Ghosts[0].At.X < 5 {
			in = levels.Right
		}
		if m.note(s, false, s.Step(game.Move(in)).Events, now); s.Result != game.Playing || s.Ticks > 60 {
			t.Fatal("no ghost was eaten")
		}
		for _, at := range []time.Duration{now, now + s.Level().Tick()} {
			scene := board.OfState(s)
			if m.apply(&scene, s, at); scene.Ghosts[0].Mood == board.Eaten {
				eyes = append(eyes, scene.Ghosts[0].Place)
			}
		}
	}
	home := s.Ghosts[0].At
	if len(eyes) != 2*flightTicks || eyes[0].At.Y != 1 || eyes[len(eyes)-1] != (board.Place{At: home, Along: levels.Left}) || eyes[len(eyes)-2].At == home {
		t.Errorf("the eyes went %v", eyes)
	}
	if slices.ContainsFunc(eyes, func(p board.Place) bool { return s.Tile(p.At) == levels.Wall }) {
		t.Errorf("through a wall: %v", eyes)
	}
}
