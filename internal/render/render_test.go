package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/testkit/graphicstest"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

// showing is a screen with nothing but a board on it.
type showing struct {
	Display
	scene Scene
	view  ui.View
}

func (*showing) Handle(ui.Event) {}

func (s *showing) Draw(c *ui.Canvas) {
	s.Layout(c, ui.Rect{X: 1, W: c.W - 25, H: c.H - 1}, s.scene.Level, s.view)
	s.Display.Draw(c, s.scene)
}

func show(tb testing.TB, scene Scene, view ui.View) (*uitest.Driver, *showing) {
	tb.Helper()
	d, screen := uitest.New(tb), &showing{scene: scene, view: view}
	d.Push(screen)
	return d, screen
}

func TestWallsAreJoinedLines(t *testing.T) {
	d, _ := show(t, OfLevel(leveltest.Parse(t, "#####/# # #/#####/# # #/#####")), ui.TextView)
	d.Expect("╭───┬───╮", "├───┼───┤", "╰───┴───╯")
	d.Limits.Colors = ui.Colors8
	d.Expect("┌───┬───┐", "├───┼───┤", "└───┴───┘")
	d.Limits.ASCII = true
	d.Expect("+---+---+", "|   |   |")
}

func TestWallsAndWhatTheySealOffAreTinted(t *testing.T) {
	// From the left: the outside, an empty box, a pen, and a room with a pellet.
	level := leveltest.Parse(t, " ##########/ #  # g#ps#/ ##########")
	for limits, want := range map[ui.Limits]string{
		{}:                    "  #######     #     # ",
		{Colors: ui.Colors16}: strings.Repeat(" ", 22),
		{NoColor: true}:       strings.Repeat(" ", 22),
	} {
		d, screen := show(t, OfLevel(level), ui.TextView)
		d.Limits = limits
		c, got := d.Draw(), ""
		for _, glyph := range c.Row(screen.Area.Y + 1)[screen.Area.X:][:screen.Area.W] {
			got += map[bool]string{true: "#", false: " "}[glyph.BG == ui.BlueTint]
		}
		if got != want {
			t.Errorf("%+v: tinted %q, want %q", limits, got, want)
		}
	}
}

func TestPacManIsTheSameBlockWhicheverWayHeFaces(t *testing.T) {
	for _, limits := range []ui.Limits{{}, {ASCII: true}, {Colors: ui.Colors8}, {NoColor: true}} {
		looks := map[string]bool{}
		for _, facing := range levels.Dirs() {
			for _, mouth := range []float64{1, 0} {
				scene := everyLook(levels.Arcade)["player"]
				scene.Player.Facing, scene.Player.Mouth = facing, mouth
				d, screen := show(t, scene, ui.TextView)
				d.Limits = limits
				c := d.Draw()
				x, y := screen.Position(scene.Player.At)
				row, blank := c.Row(y), c.Row(0)[0]
				filled := func(g ui.Glyph) bool { return g.BG != blank.BG || g.Reverse }
				if row[x-1] != blank || !filled(row[x]) || !filled(row[x+1]) || row[x+2] != blank {
					t.Errorf("%+v, facing %v: %v", limits, facing, row[x-1:x+3])
				}
				if !c.ASCII && !c.FewGlyphs && !strings.ContainsAny(string(row[x].Rune)+string(row[x+1].Rune), ".˙") {
					t.Errorf("%+v, facing %v: he has no eye", limits, facing)
				}
				if mouth == 0 {
					looks[d.Text()] = true
				}
			}
		}
		if len(looks) != 4 {
			t.Errorf("%+v: the four directions have %d looks", limits, len(looks))
		}
	}
}

func TestALargeBoardScrollsToThePlayer(t *testing.T) {
	level := levels.New(levels.Size{Width: 200, Height: 100}, levels.Puzzle)
	level.SetTile(levels.Cell{X: 150, Y: 90}, levels.Player)
	d, _ := show(t, OfState(game.New(level, game.Setup{})), ui.AutoView)
	d.Expect("@", "▲", "◀")
}

func TestTheViewSuitsTheWindow(t *testing.T) {
	for _, level := range game.NormalGame() {
		d, screen := show(t, OfLevel(level), ui.AutoView)
		for _, c := range []struct{ width, height, scale int }{{80, 24, 0}, {119, 50, 0}, {120, 36, 3}, {200, 55, 5}} {
			d.Resize(c.width, c.height)
			if d.Draw(); screen.sprites.side != c.scale {
				t.Errorf("%s at %dx%d has scale %d", level.Title, c.width, c.height, screen.sprites.side)
			}
		}
		d.Limits.ASCII = true
		if d.Draw(); screen.View() != ui.TextView {
			t.Error("sprites in ASCII")
		}
	}
}

func TestEveryTileHasALookInEveryView(t *testing.T) {
	for _, tile := range append(levels.Tiles(), levels.OpenExit) {
		if int(tile) >= len(tiles) {
			t.Fatalf("%s has no row in tiles.go", tile)
		}
		looks, board := tiles[tile], tile == levels.Floor || tile == levels.Wall
		for view, has := range map[string]bool{
			"a maze's text":   ui.Width(looks.maze.glyphs) == cellWidth,
			"a puzzle's text": ui.Width(looks.puzzle.glyphs) == cellWidth,
			"sprites":         looks.sprite != nil && looks.inks.Main != ui.Plain || board || tile == levels.GhostDoor,
			"pixels":          looks.shape != nil || board,
		} {
			if !has {
				t.Errorf("%s has no look in %s", tile, view)
			}
		}
	}
}

func TestAllArtIsSquare(t *testing.T) {
	all := []sprite.Sheet{sprite.Ghost[0], sprite.Ghost[1], sprite.Frame, sprite.Eyes}
	for _, looks := range append(tiles[:], mazeHole) {
		all = append(all, looks.sprite)
	}
	for _, fruit := range fruits {
		all = append(all, fruit.sprite)
	}
	for _, drawn := range all {
		for _, picture := range drawn {
			for _, row := range picture {
				if len(row) != len(picture) {
					t.Errorf("not square:\n%s", strings.Join(picture, "\n"))
				}
			}
		}
	}
}

// everyLook returns a scene for each thing that a player must tell from the others.
func everyLook(mode levels.Mode) map[string]Scene {
	middle, scenes := levels.Cell{X: 1, Y: 1}, map[string]Scene{}
	with := func(tile levels.Tile) Scene {
		level := levels.New(levels.Size{Width: 3, Height: 3}, mode)
		level.SetTile(middle, tile)
		return Scene{Level: level, Tile: func(c levels.Cell) levels.Tile {
			return map[levels.Cell]levels.Tile{middle: tile}[c]
		}}
	}
	for _, tile := range append(levels.Tiles(), levels.OpenExit) {
		if tile != levels.Player {
			scenes[tile.String()] = with(tile)
		}
	}
	scene := with(levels.Floor)
	scene.Player = &Player{Place: Place{At: middle}}
	scenes["player"] = scene
	if mode == levels.Arcade {
		scene.Player, scene.Rival = nil, scene.Player
		scenes["rival"] = scene
	}
	for _, mood := range []Mood{Hunting, Edible, Eaten} {
		scene = with(levels.Floor)
		scene.Ghosts = []Ghost{{Place: Place{At: middle}, Kind: &ghosts.Kinds()[0], Mood: mood}}
		scenes[fmt.Sprint("mood ", mood)] = scene
	}
	scene = with(levels.Floor)
	scene.Ghosts = []Ghost{{Place: Place{At: middle}, Kind: &ghosts.Kinds()[0], Marked: true}}
	scenes["marked ghost"] = scene
	scene = with(levels.Box)
	scene.Marks = []Mark{{Kind: HintSubject, At: middle}}
	scenes["hinted box"] = scene
	for _, kind := range []MarkKind{Start, PatrolNext, Respawn, HintTarget, HintWay, Shut} {
		scene = with(levels.Floor)
		scene.Marks = []Mark{{Kind: kind, At: middle, Dir: levels.Right, Color: ui.Red}}
		scenes[fmt.Sprint("mark ", kind)] = scene
	}
	return scenes
}

func TestNothingIsToldByColourAlone(t *testing.T) {
	for _, mode := range []levels.Mode{levels.Arcade, levels.Puzzle} {
		for _, ascii := range []bool{false, true} {
			seen := map[string]string{}
			for name, scene := range everyLook(mode) {
				d, _ := show(t, scene, ui.TextView)
				d.Limits = ui.Limits{ASCII: ascii, NoColor: true}
				picture := d.Text()
				if other, taken := seen[picture]; taken || ascii && strings.Contains(picture, "?") {
					t.Errorf("%s, ASCII %v: %s looks like %q", mode, ascii, name, other)
				}
				seen[picture] = name
			}
		}
	}
}

var allViews = []ui.View{ui.TextView, ui.SpriteView, ui.PixelView}

// colorsOf draws a scene, and returns what each character, or each pixel in the pixel view, shows.
func colorsOf(t *testing.T, scene Scene, view ui.View, limits ui.Limits) (spots []string) {
	t.Helper()
	d, screen := showPixels(t, scene, graphics.Kitty)
	limits.Images, screen.view = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(3, 6)}, view
	d.Limits = limits
	c := d.Draw()
	if screen.View() == ui.PixelView {
		for pixel := range slices.Chunk(graphicstest.Flatten(c.Picture()).Pix, 4) {
			spots = append(spots, string(pixel))
		}
		return spots
	}
	for y := range c.H {
		for _, glyph := range c.Row(y) {
			switch {
			case screen.View() == ui.TextView:
				spots = append(spots, fmt.Sprint(glyph))
			case glyph.Rune == '▄':
				spots = append(spots, fmt.Sprint(glyph.BG), fmt.Sprint(glyph.FG))
			default:
				spots = append(spots, fmt.Sprint(glyph.BG), fmt.Sprint(glyph.BG))
			}
		}
	}
	return spots
}

func TestTheRivalShowsAndHidesNobody(t *testing.T) {
	scenes := everyLook(levels.Arcade)
	for _, view := range allViews {
		for _, limits := range []ui.Limits{{}, {NoColor: true}, {ASCII: true}, {Colors: ui.Colors8}} {
			empty := colorsOf(t, scenes["floor"], view, limits)
			if slices.Equal(empty, colorsOf(t, scenes["rival"], view, limits)) {
				t.Errorf("%s, %+v: the rival doesn't show", view, limits)
			}
			for _, name := range []string{"player", "mood 0", "mood 1"} {
				scene := scenes[name]
				alone := colorsOf(t, scene, view, limits)
				scene.Rival = &Player{Place: Place{At: levels.Cell{X: 1, Y: 1}, Along: levels.Right, Behind: 0.3}}
				shown, changed := 0, 0
				for i, spot := range colorsOf(t, scene, view, limits) {
					if alone[i] != empty[i] {
						shown++
						if spot != alone[i] {
							changed++
						}
					}
				}
				if changed > shown/20 { // A pixel on a smoothed edge lets some of the rival through.
					t.Errorf("%s, %+v: the rival changes %d of %d spots of %s", view, limits, changed, shown, name)
				}
			}
		}
	}
}

func TestTheCursorRestsOnThePlayerInEveryView(t *testing.T) {
	state := game.New(leveltest.Parse(t, "#######/#s  p #/#######"), game.Setup{})
	for _, view := range allViews {
		d, screen := showPixels(t, OfState(state), graphics.Kitty)
		screen.view = view
		at, ok := d.Draw().Cursor()
		if cell, _ := screen.CellAt(at.X, at.Y); !ok || cell != state.Player || screen.View() != view {
			t.Errorf("%s: the cursor is on %v", view, cell)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	leveltest.EachSize(b, func(level *levels.Level) func() {
		d, _ := show(b, OfState(game.New(level, game.Setup{})), ui.TextView)
		d.Resize(max(2*level.Size().Width+25, 80), max(level.Size().Height+1, 24)) // The whole board shows.
		return func() { d.Draw() }
	})
}
