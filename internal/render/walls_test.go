package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/graphicstest"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

// visions has Machado, Oliveira and Fernandes's matrices on linear RGB, at full severity.
var visions = map[string][3][3]float64{
	"normal vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":  {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
}

// viewer measures in CIEDE2000, where about 2 can just be noticed.
type viewer struct {
	*ui.Canvas
	t *testing.T
}

func viewerOf(t *testing.T, theme ui.Theme) viewer {
	t.Helper()
	d := uitest.New(t)
	d.Options.Theme = theme
	return viewer{d.Draw(), t}
}

// apart fails unless two colours differ enough: in the colour-blind theme, for every vision.
func (v viewer) apart(what string, a, b ui.Color, least float64) {
	v.t.Helper()
	for name, vision := range visions {
		seen := func(ink ui.Color) colorful.Color {
			shown, _ := colorful.MakeColor(v.RGB(ink))
			r, g, b := shown.LinearRgb()
			mix := func(row [3]float64) float64 { return min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1) }
			return colorful.LinearRgb(mix(vision[0]), mix(vision[1]), mix(vision[2]))
		}
		if distance := 100 * seen(a).DistanceCIEDE2000(seen(b)); distance < least && (v.ColorBlind || name == "normal vision") {
			v.t.Errorf("%s: %.1f apart with %s, want %v", what, distance, name, least)
		}
	}
}

var edible, flashing = Ghost{Mood: Edible}.color(false), Ghost{Mood: Recovering}.color(false)

func TestTheColourBlindThemeKeepsEveryoneApart(t *testing.T) {
	v := viewerOf(t, ui.ColorBlind)
	for i, kind := range byColor {
		hunter := Ghost{Kind: &kind}.color(false)
		v.apart(fmt.Sprint(kind.Name, " and an edible ghost"), hunter, edible, 20)
		v.apart(fmt.Sprint(kind.Name, " and a flashing ghost"), hunter, flashing, 20)
		v.apart(fmt.Sprint(kind.Name, " and Pac-Man"), hunter, ui.Yellow, 12)
		for _, other := range byColor[:i] {
			v.apart(fmt.Sprint(kind.Name, " and ", other.Name), hunter, ui.Color(other.Color), 12)
		}
	}
	v.apart("a puzzle's walls and ghosts", ui.Gold, ui.Red, 20)
	v.apart("a puzzle's walls and a patrol's next cell", ui.Gold, ui.Cyan, 20)
	v.apart("a puzzle's player and ghosts", ui.Green, ui.Red, 20)
}

func TestEveryoneStandsOutFromEveryWall(t *testing.T) {
	actors := map[string]ui.Color{"an edible ghost": edible, "Pac-Man": ui.Yellow, "the floor": ui.Black}
	for _, kind := range byColor {
		actors[string(kind.Name)] = ui.Color(kind.Color)
	}
	for theme, least := range map[ui.Theme]float64{ui.Classic: 15, ui.ColorBlind: 11} {
		v := viewerOf(t, theme)
		for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
			for wall := range wallColors {
				scene := Scene{Level: &levels.Level{}, Walls: wall}
				style := scene.wallStyle(v.Canvas, view)
				for name, actor := range actors {
					v.apart(fmt.Sprintf("%s, %s: %s walls and %s", theme, view, wall, name), style.line, actor, least)
					if actor != ui.Black {
						v.apart(fmt.Sprintf("%s: the tint of %s walls and %s", theme, wall, name), style.tint, actor, 1.6*least)
					}
				}
				if view == ui.TextView {
					v.apart(fmt.Sprintf("%s: %s lines and their tint", theme, wall), style.line, style.tint, 18)
				}
				v.apart(fmt.Sprintf("%s: the tint of %s walls and the floor", theme, wall), style.tint, ui.Black, 6)
			}
		}
	}
}

func TestLinesShowOnAQuietTintWhereThePaletteIsFixed(t *testing.T) {
	d := uitest.New(t)
	d.Limits.FixedPalette = true
	luminance := func(ink ui.Color) float64 {
		shown, _ := colorful.MakeColor(ink.RGB())
		_, y, _ := shown.Xyz()
		return y
	}
	for wall := range wallColors {
		scene := Scene{Level: &levels.Level{}, Walls: wall}
		style := scene.wallStyle(d.Draw(), ui.TextView)
		if contrast := (luminance(style.line) + 0.05) / (luminance(style.tint) + 0.05); contrast < 4 { // As WCAG defines it.
			t.Errorf("%s lines have a contrast of %.1f with their tint", wall, contrast)
		}
		if tint := style.tint.RGB(); max(tint.R, tint.G, tint.B) > 95 {
			t.Errorf("%s walls have the loud tint %v", wall, tint)
		}
	}
}

func TestABoxStandsOutFromTheFloor(t *testing.T) {
	v, box := viewerOf(t, ui.Classic), tiles[levels.Box]
	v.apart("in a puzzle", box.puzzle.style.BG, ui.Ground, 25)
	v.apart("in a maze", box.maze.style.BG, ui.Black, 25)
}

func TestAnAddedGhostWearsItsLetterInEveryView(t *testing.T) {
	picture := func(view ui.View, kind ghosts.Kind) string {
		scene := OfLevel(leveltest.Parse(t, "   / g /   "))
		scene.Ghosts[0].Kind = &kind
		d, screen := showPixels(t, scene, graphics.Sixel)
		if screen.view = view; view == ui.PixelView {
			return string(graphicstest.Flatten(d.Draw().Picture()).Pix)
		}
		return d.Text()
	}
	twin := byColor[0]
	twin.Name, twin.Letter = "twin", 'T'
	for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
		if added := picture(view, twin); added == picture(view, byColor[0]) || view != ui.PixelView && !strings.Contains(added, "T") {
			t.Errorf("%s: it looks like the ghost whose colour it has", view)
		}
	}
}
