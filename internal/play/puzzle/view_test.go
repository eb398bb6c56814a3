package puzzle

import (
	"image"
	"slices"
	"testing"
	"time"

	"pacmaze/internal/graphics"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/ui"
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
