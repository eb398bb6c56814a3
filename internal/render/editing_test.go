package render

import (
	"image"
	"image/draw"
	"testing"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

// The bricks of a puzzle's walls take their shades from their places, so only a maze can be compared.
func TestTheEditorsChunksMakeTheSamePictureAsAGame(t *testing.T) {
	level, _ := levels.BuiltIn("level4")
	paint := func(editing bool) *image.RGBA {
		d := uitest.New(t)
		d.Limits.Images = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(10, 20)}
		c, scene, display := d.Draw(), OfLevel(level), Display{}
		scene.Editing = editing
		display.Layout(c, c.Bounds(), level, ui.PixelView)
		display.Draw(c, scene)
		window := image.NewRGBA(c.Images.Pixels(c.Bounds().Rectangle()))
		for _, sprite := range c.Picture().Sprites {
			draw.Draw(window, sprite.Image.Rect.Add(sprite.At), sprite.Image, image.Point{}, draw.Over)
		}
		return window
	}
	game, editor := paint(false), paint(true)
	for i, want := range game.Pix {
		if got := editor.Pix[i]; max(got, want)-min(got, want) > 8 { // Edges are rounded a little differently.
			t.Fatalf("the pixel at %d,%d has %d, want %d", i%game.Stride/4, i/game.Stride, got, want)
		}
	}
}

func TestAnOverviewCanBeDrawnWithCellsOfAnySize(t *testing.T) {
	for _, mode := range []string{"mode: arcade", "mode: puzzle"} {
		level := leveltest.Parse(t, "######## #/#psSf$*# g/#mh<>o=###", mode)
		for side := 3; side <= 12; side++ {
			d := uitest.New(t)
			d.Limits.Images = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(1, 4)}
			c, scene, display := d.Draw(), OfLevel(level), Display{Overview: true}
			scene.Editing = true
			display.Layout(c, ui.Rect{W: 10*side + side/2 + 1, H: 100}, level, ui.PixelView)
			if display.Draw(c, scene); display.Steps() != side || !c.HasPicture() {
				t.Errorf("%s: the cells have %d pixels, want %d", mode, display.Steps(), side)
			}
		}
	}
}
