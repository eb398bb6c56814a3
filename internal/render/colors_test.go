package render

import (
	"fmt"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

// visions has Machado, Oliveira and Fernandes's matrices on linear RGB, at full severity.
var visions = map[string][3][3]float64{
	"normal vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":  {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
}

func TestTheColourBlindThemeKeepsEveryoneApart(t *testing.T) {
	d := uitest.New(t)
	d.Options.Theme = ui.ColorBlind
	canvas := d.Draw()
	seen := func(ink ui.Color, vision [3][3]float64) colorful.Color {
		shown, _ := colorful.MakeColor(canvas.RGB(ink))
		r, g, b := shown.LinearRgb()
		mix := func(row [3]float64) float64 { return min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1) }
		return colorful.LinearRgb(mix(vision[0]), mix(vision[1]), mix(vision[2]))
	}
	// Distances are in CIEDE2000, where about 2 can just be noticed.
	apart := func(what string, a, b ui.Color, least float64) {
		for name, vision := range visions {
			if distance := 100 * seen(a, vision).DistanceCIEDE2000(seen(b, vision)); distance < least {
				t.Errorf("%s: %.1f apart with %s, want %v", what, distance, name, least)
			}
		}
	}
	edible, flashing := Ghost{Mood: Edible}.color(false), Ghost{Mood: Recovering}.color(false)
	actors := map[string]ui.Color{"an edible ghost": edible, "Pac-Man": ui.Yellow}
	kinds := ghosts.Kinds()
	for i, kind := range kinds {
		hunter := Ghost{Kind: &kind}.color(false)
		actors[string(kind.Name)] = hunter
		apart(fmt.Sprint(kind.Name, " and an edible ghost"), hunter, edible, 20)
		apart(fmt.Sprint(kind.Name, " and a flashing ghost"), hunter, flashing, 20)
		apart(fmt.Sprint(kind.Name, " and Pac-Man"), hunter, ui.Yellow, 12)
		for _, other := range kinds[:i] {
			apart(fmt.Sprint(kind.Name, " and ", other.Name), hunter, ui.Color(other.Color), 12)
		}
	}
	for wall, shade := range wallShades {
		apart(fmt.Sprint(wall, " walls and the floor"), shade.pixel, ui.Black, 12)
		for name, actor := range actors {
			apart(fmt.Sprint(wall, " walls and ", name), shade.pixel, actor, 10)
		}
	}
	apart("a puzzle's walls and ghosts", ui.Gold, ui.Red, 20)
	apart("a puzzle's walls and a patrol's next cell", ui.Gold, ui.Cyan, 20)
	apart("a puzzle's player and ghosts", ui.Green, ui.Red, 20)
}
