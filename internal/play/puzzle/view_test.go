package puzzle

import (
	"image"
	"slices"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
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
	d.Wait(motion.GlideTime + time.Second/30)
	if slices.Equal(first, d.Draw().Picture().Sprites) || !d.Wake().IsZero() {
		t.Errorf("it didn't glide, or wakes at %v", d.Wake())
	}
}

func TestAClickFindsItsCellInEveryView(t *testing.T) {
	for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		p := newPuzzle(d.App, player, puzzleSpec{level: leveltest.Parse(t, oneBox, "mode: puzzle"), searched: true})
		d.Limits.Images = kitty
		d.ChooseView(view)
		d.Push(p)
		// The box, its hole, the crystal and the exit, each by where it lies in the area that the board takes.
		for _, cell := range []levels.Cell{{X: 3, Y: 2}, {X: 4, Y: 4}, {X: 4, Y: 5}, {X: 5, Y: 5}} {
			d.Draw()
			area, size := p.display.Area, p.level.Size()
			d.Send(ui.Mouse{Action: ui.Press, X: area.X + (2*cell.X+1)*area.W/(2*size.Width), Y: area.Y + (2*cell.Y+1)*area.H/(2*size.Height)})
		}
		if p.game.Result != game.Won || d.Draw().HasPicture() != (view == ui.PixelView) {
			t.Errorf("%s: %v at %v", view, p.game.Result, p.game.Player)
		}
	}
}
