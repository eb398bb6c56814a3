package render

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/testkit/graphicstest"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

func showPixels(tb testing.TB, scene Scene, protocol graphics.Protocol) (*uitest.Driver, *showing) {
	tb.Helper()
	d, screen := show(tb, scene, ui.PixelView)
	d.Limits.Images = graphics.Support{Protocol: protocol, Cell: image.Pt(8, 16)}
	return d, screen
}

func TestEveryBuiltInBoardIsDrawnInPixelsAt80x24(t *testing.T) {
	for _, name := range levels.BuiltInNames() {
		level, _ := levels.BuiltIn(name)
		d, screen := showPixels(t, OfLevel(level), graphics.Sixel)
		if c := d.Draw(); screen.View() != ui.PixelView || !c.HasPicture() {
			t.Errorf("%s is drawn as %s", name, screen.View())
		}
	}
}

func TestPixelsGiveWayToTheNextBestView(t *testing.T) {
	maze, huge := OfLevel(game.NormalGame()[0]), OfLevel(levels.New(levels.Size{Width: 200, Height: 100}, levels.Puzzle))
	for name, c := range map[string]struct {
		scene  Scene
		change func(*uitest.Driver)
		want   ui.View
	}{
		"no answer":           {maze, func(d *uitest.Driver) { d.Limits.Images.Protocol = graphics.None }, ui.TextView},
		"no size of cell":     {maze, func(d *uitest.Driver) { d.Limits.Images.Cell = image.Point{} }, ui.TextView},
		"no answer, but room": {maze, func(d *uitest.Driver) { d.Limits.Images.Protocol = graphics.None; d.Resize(120, 36) }, ui.SpriteView},
		"ASCII":               {maze, func(d *uitest.Driver) { d.Limits.ASCII = true }, ui.TextView},
		"a huge map":          {huge, func(*uitest.Driver) {}, ui.TextView},
	} {
		d, screen := showPixels(t, c.scene, graphics.Kitty)
		if c.change(d); d.Draw().HasPicture() || screen.View() != c.want {
			t.Errorf("%s: %s", name, screen.View())
		}
	}
}

func TestTheSizeThatSpritesAskForIsTheLeast(t *testing.T) {
	d, screen := show(t, OfLevel(game.NormalGame()[3]), ui.SpriteView)
	d.Draw()
	var w, h int
	if _, problem := screen.Next(); problem == "" {
		t.Fatal("sprites fit 80x24")
	} else if _, err := fmt.Sscanf(problem, "Sprites need %dx%d", &w, &h); err != nil {
		t.Fatal(problem)
	}
	for size, want := range map[image.Point]ui.View{{w, h}: ui.SpriteView, {w - 1, h}: ui.TextView, {w, h - 1}: ui.TextView} {
		d.Resize(size.X, size.Y)
		if d.Draw(); screen.View() != want {
			t.Errorf("%s at %v", screen.View(), size)
		}
	}
}

func TestPixelsTellEverythingApartWithoutColour(t *testing.T) {
	for _, mode := range []levels.Mode{levels.Arcade, levels.Puzzle} {
		scenes, seen := everyLook(mode), map[string]string{}
		for _, kind := range ghosts.Kinds()[1:] {
			scene := scenes["floor"]
			scene.Ghosts = []Ghost{{Place: Place{At: levels.Cell{X: 1, Y: 1}}, Kind: &kind}}
			scenes[string(kind.Name)] = scene
		}
		for name, scene := range scenes {
			d, screen := showPixels(t, scene, graphics.Sixel)
			d.Limits.NoColor, d.Limits.Images.Cell = true, image.Pt(3, 6)
			flat := graphicstest.Flatten(d.Draw().Picture())
			if other, taken := seen[string(flat.Pix)]; taken || screen.View() != ui.PixelView {
				t.Errorf("%s: %s looks like %q", mode, name, other)
			}
			seen[string(flat.Pix)] = name
			for i := 0; i < len(flat.Pix); i += 4 {
				if !bytes.Equal(flat.Pix[i:i+2], flat.Pix[i+1:i+3]) {
					t.Fatalf("%s: %s has colour", mode, name)
				}
			}
		}
	}
}

func TestWallsAreDrawnWhereWallsAre(t *testing.T) {
	for _, grid := range []string{"#####/# # #/#####/   ##/#  ##", "# #/ # /# #", "###/###/###"} {
		level := leveltest.Parse(t, grid)
		d, screen := showPixels(t, OfLevel(level), graphics.Sixel)
		flat, v := graphicstest.Flatten(d.Draw().Picture()), &screen.pixels
		for cell, tile := range level.Cells() {
			middle := v.corner(screen.Area).Add(v.center(Place{At: cell}))
			if drawn := flat.RGBAAt(middle.X, middle.Y).B > 0; drawn != (tile == levels.Wall) {
				t.Errorf("%q: %v at %v", grid, tile, cell)
			}
		}
	}
}

func TestAnActorIsAtBothEndsOfATunnel(t *testing.T) {
	scene := OfLevel(leveltest.Parse(t, "#####/     /#####"))
	scene.Player = &Player{Place: Place{At: levels.Cell{Y: 1}, Along: levels.Right, Behind: 0.5}}
	d, screen := showPixels(t, scene, graphics.Kitty)
	sprites := d.Draw().Picture().Sprites
	if len(sprites) != 3 || sprites[2].At.X-sprites[1].At.X != 5*screen.pixels.side {
		t.Errorf("%d sprites", len(sprites))
	}
}

// BenchmarkPixelFrame is a frame of level 4 with everyone moving, from the scene to the bytes.
func BenchmarkPixelFrame(b *testing.B) {
	for name, protocol := range map[string]graphics.Protocol{"kitty": graphics.Kitty, "sixel": graphics.Sixel} {
		b.Run(name, func(b *testing.B) {
			d, screen := showPixels(b, OfState(game.New(game.NormalGame()[3], game.Setup{})), protocol)
			painter := graphics.NewPainter(protocol)
			for i := 0; b.Loop(); i++ {
				behind := float64(i%5) / 5
				screen.scene.Player.Along, screen.scene.Player.Behind = levels.Left, behind
				for j := range screen.scene.Ghosts {
					screen.scene.Ghosts[j].Along, screen.scene.Ghosts[j].Behind = levels.Left, behind
				}
				painter.Paint(d.Draw().Picture())
			}
		})
	}
}
