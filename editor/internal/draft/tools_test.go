package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

func cell(x, y int) levels.Cell { return levels.Cell{X: x, Y: y} }

func grid(t *testing.T, rows ...string) *levels.Level {
	t.Helper()
	level, err := levels.Parse("grid", fmt.Appendf(nil, "a\nb\n%d\n%d\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// expectGrid compares all that a .pac file holds after its header.
func expectGrid(t *testing.T, level *levels.Level, want ...string) {
	t.Helper()
	got := strings.Split(strings.TrimSuffix(string(level.Encode(levels.Pac)), "\n"), "\n")[4:]
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEdits(t *testing.T) {
	both := Mirror{true, true}
	pasted := func(text string, at levels.Cell) Edit {
		clip, err := ParseClip(text)
		if err != nil {
			t.Fatal(err)
		}
		return clip.Paste(at)
	}
	for name, c := range map[string]struct {
		before string
		edit   Edit
		after  string
	}{
		"a rectangle joins up":              {"   /   /   ", Paint(Wall, Mirror{}, Rectangle(cell(2, 2), cell(0, 0))...), "qwe/a a/zwc"},
		"erasing re-joins the neighbours":   {"wWw/ a ", Paint(Eraser, Mirror{}, cell(1, 1)), "www/   "},
		"a classic letter changes one cell": {"www/   ", Paint('d', Mirror{}, cell(1, 1)), "www/ d "},
		"corners are mirrored":              {"   /   ", Paint('q', both, cell(0, 0)), "q e/z c"},
		"doors are mirrored":                {"   /   ", Paint('<', both, cell(0, 0)), "< >/< >"},
		"a door on the axis stays":          {"   ", Paint('<', both, cell(1, 0)), " < "},
		"ghosts are mirrored":               {"sss", Paint(Ghost, both, cell(2, 0)), "gsg"},
		"the player moves, unmirrored":      {" p  ", Paint('P', both, cell(0, 0)), "P   "},
		"a tile replaces a ghost":           {"gg", Paint('s', Mirror{}, cell(0, 0)), "sg"},
		"the bucket flows past ghosts":      {" g m ", Bucket('s', Mirror{}, cell(0, 0)), "sgsm "},
		"pellets stay within reach":         {"ap g* a a", Pellets(plane.Span(cell(0, 0), cell(8, 0))), "apsg*sa a"},
		"a paste keeps its letters":         {"   /   ", pasted("qxe\r\nd g\r\n", cell(0, 0)), "qxe/d g"},
		"a paste joins what it touches":     {"ww/  ", pasted("w", cell(1, 1)), "we/ a"},
		"a paste is cut at the edge":        {"  ", pasted("smh\nsss", cell(1, 0)), " s"},
	} {
		t.Run(name, func(t *testing.T) {
			level := grid(t, strings.Split(c.before, "/")...)
			c.edit(level)
			expectGrid(t, level, strings.Split(c.after, "/")...)
		})
	}
}

func TestPaintJoinsWallsAsSetTileDoes(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		got, _ := levels.BuiltIn("level1")
		want, brush := got.Clone(), rapid.SampledFrom([]Brush{Wall, Eraser}).Draw(t, "brush")
		got.Ghosts, want.Ghosts = nil, nil
		cells := plane.Span(anyCell(t, got), anyCell(t, got)).Cells()
		Paint(brush, Mirror{}, cells...)(got)
		for _, c := range cells {
			want.SetTile(c, brush.Tile())
		}
		if !got.Equal(want) {
			t.Fatalf("got\n%s\nwant\n%s", got.Encode(levels.Pac), want.Encode(levels.Pac))
		}
	})
}

func TestALineHasNoGaps(t *testing.T) {
	level := levels.New(levels.Size{Width: 40, Height: 40}, levels.Arcade)
	seeded.Check(t, 1, func(t *rapid.T) {
		a, b := anyCell(t, level), anyCell(t, level)
		cells := Line(a, b)
		for i := 1; i < len(cells); i++ {
			if cells[i].Distance(cells[i-1]) != 1 {
				t.Fatalf("a gap in %v", cells)
			}
		}
		if cells[0] != a || cells[len(cells)-1] != b {
			t.Fatalf("%v doesn't run from %v to %v", cells, a, b)
		}
	})
}

func TestGhostsStopAtTheLimit(t *testing.T) {
	level := levels.New(levels.Size{Width: 10, Height: 10}, levels.Arcade)
	if Bucket(Ghost, Mirror{}, cell(0, 0))(level); len(level.Ghosts) != levels.MaxGhosts {
		t.Errorf("got %d ghosts", len(level.Ghosts))
	}
}

func TestAPastedPatrolTakesItsRouteAlongIfItFits(t *testing.T) {
	level := grid(t, "g    ")
	SetRoute(0, []levels.Cell{cell(0, 0), cell(1, 0)})(level)
	clip := Copy(level, plane.Span(cell(0, 0), cell(0, 0)))
	clip.Paste(cell(2, 0))(level)
	clip.Paste(cell(4, 0))(level)
	expectGrid(t, level, "g g g", "ghost: patrol 0,0 1,0", "ghost: patrol 2,0 3,0", "ghost: patrol 4,0 auto")
}

func TestRoutes(t *testing.T) {
	for name, c := range map[string]struct {
		rows, want string
		stops      []levels.Cell
	}{
		"a sentry":                  {"   ", "[0,0]", nil},
		"a round trip":              {"   ", "[0,0 2,0]", []levels.Cell{cell(2, 0)}},
		"a circuit":                 {"   / w /   ", "[0,0 2,0 2,2 0,2]", []levels.Cell{cell(2, 2)}},
		"the bend avoids a wall":    {" ww/   ", "[0,0 0,1 2,1 0,1]", []levels.Cell{cell(2, 1)}},
		"back the way that it came": {"   /ww /   ", "[0,0 2,0 2,2 0,2 2,2 2,0]", []levels.Cell{cell(2, 2), cell(0, 2)}},
		"round a wall":              {"   /ww /   ", "[0,0 2,0 2,2 0,2 2,2 2,0]", []levels.Cell{cell(0, 2)}},
		"round a box":               {" m /   ", "[0,0 0,1 2,1 0,1]", []levels.Cell{cell(2, 1)}},
		"along the doors":           {" > / w / < ", "[0,0 2,0 2,2 0,2]", []levels.Cell{cell(2, 0)}},
	} {
		level, route := grid(t, strings.Split(c.rows, "/")...), Route{cell(0, 0)}
		for _, stop := range c.stops {
			var err error
			if route, err = route.To(level, stop); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if got := fmt.Sprint(route.Closed(level)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if _, err := (Route{cell(0, 0)}).To(grid(t, " w "), cell(2, 0)); err == nil {
		t.Error("a route went through a wall")
	}
}
