package graphics_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"pacmaze/internal/testkit/graphicstest"
	"pacmaze/internal/ui/graphics"
)

var (
	cell   = image.Pt(7, 15) // Neither side suits sixel's bands.
	window = image.Pt(20, 8)
)

// blot returns an image of a few colours that sixel can name exactly, with holes in it.
func blot(random *rand.Rand, side int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for range 6 {
		ink := color.RGBA{uint8(51 * random.IntN(6)), uint8(51 * random.IntN(6)), uint8(51 * random.IntN(6)), 255}
		area := image.Rect(random.IntN(side), random.IntN(side), random.IntN(side+1), random.IntN(side+1))
		draw.Draw(img, area, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	return img
}

func openBut(text image.Rectangle) graphics.Mask {
	open := graphics.Mask{Width: window.X, Cells: make([]bool, window.X*window.Y)}
	for i := range open.Cells {
		open.Cells[i] = !image.Pt(i%window.X, i/window.X).In(text)
	}
	return open
}

func eachProtocol(t *testing.T, test func(t *testing.T, support graphics.Support)) {
	t.Helper()
	for name, protocol := range map[string]graphics.Protocol{"kitty": graphics.Kitty, "sixel": graphics.Sixel} {
		t.Run(name, func(t *testing.T) { test(t, graphics.Support{Protocol: protocol, Cell: cell}) })
	}
}

func TestTheTerminalShowsEachPictureAndNothingOverText(t *testing.T) {
	eachProtocol(t, func(t *testing.T, support graphics.Support) {
		t.Helper()
		random, painter := rand.New(rand.NewPCG(1, 2)), graphics.NewPainter(support.Protocol)
		screen := graphicstest.NewScreen(window, cell)
		images := []*image.RGBA{blot(random, 140), blot(random, 20), blot(random, 9), blot(random, 33)}
		sprites := []graphics.Sprite{{Image: images[0]}, {Image: images[1], Layer: 1}, {Image: images[1], Layer: 2}, {Image: images[2], Layer: 3}, {Image: images[3], Layer: 4}}
		var text image.Rectangle
		for frame := range 100 {
			sprites = slices.Clone(sprites)
			for range 2 {
				i := 1 + random.IntN(len(sprites)-1)
				sprites[i] = graphics.Sprite{Image: images[1+random.IntN(3)], At: image.Pt(random.IntN(160)-20, random.IntN(140)-20), Layer: i}
			}
			if frame%7 == 3 {
				text = image.Rect(random.IntN(20), random.IntN(8), random.IntN(21), random.IntN(9))
				screen.Write(text)
			}
			picture := graphics.Picture{Support: support, Sprites: sprites, Open: openBut(text)}
			if err := screen.Feed(painter.Paint(picture)); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(screen.Image().Pix, graphicstest.Flatten(picture).Pix) {
				t.Fatalf("frame %d differs", frame)
			}
			if again := painter.Paint(picture); len(again) > 0 {
				t.Fatalf("the same picture again took %q", again)
			}
		}
		if _ = screen.Feed(painter.Forget()); screen.Stored() > 0 {
			t.Errorf("%d images were left", screen.Stored())
		}
	})
}

func TestAMoveCostsLittle(t *testing.T) {
	eachProtocol(t, func(t *testing.T, support graphics.Support) {
		t.Helper()
		random, painter := rand.New(rand.NewPCG(3, 4)), graphics.NewPainter(support.Protocol)
		back, actor := graphics.Sprite{Image: blot(random, 140)}, graphics.Sprite{Image: blot(random, 10), At: image.Pt(30, 30), Layer: 1}
		first := len(painter.Paint(graphics.Picture{Support: support, Sprites: []graphics.Sprite{back, actor}, Open: openBut(image.Rectangle{})}))
		actor.At.X += 3
		if next := painter.Paint(graphics.Picture{Support: support, Sprites: []graphics.Sprite{back, actor}, Open: openBut(image.Rectangle{})}); len(next) == 0 || len(next) > first/2 {
			t.Errorf("%d bytes after %d: %q", len(next), first, next)
		}
	})
}

func TestSixelMakesDoWithFewerColours(t *testing.T) {
	shades := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		shades.SetRGBA(i%64, i/64, color.RGBA{uint8(4 * (i % 64)), uint8(4 * (i / 64)), 0, 255})
	}
	picture := graphics.Picture{Support: graphics.Support{Protocol: graphics.Sixel, Cell: cell}, Sprites: []graphics.Sprite{{Image: shades}}, Open: openBut(image.Rectangle{})}
	screen := graphicstest.NewScreen(window, cell)
	if err := screen.Feed(graphics.NewPainter(graphics.Sixel).Paint(picture)); err != nil {
		t.Fatal(err)
	}
	shown := screen.Image().Pix
	for i, want := range graphicstest.Flatten(picture).Pix {
		if off := int(want) - int(shown[i]); max(off, -off) > 18 {
			t.Fatalf("byte %d is %d, not about %d", i, shown[i], want)
		}
	}
}
