package draft

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

func turned(t rapid.TB, level *levels.Level, turn Transform, area plane.Area) *levels.Level {
	t.Helper()
	edit, _, err := turn.Edit(area, level.Size())
	if err != nil {
		t.Fatal(err)
	}
	level = level.Clone()
	edit(level)
	return level
}

func expectBody(t *testing.T, level *levels.Level, want ...string) {
	t.Helper()
	if got := strings.Split(strings.TrimSuffix(string(level.Encode(levels.Pac)), "\n"), "\n")[4:]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATurnTakesDoorsWallsAndRoutesAlong(t *testing.T) {
	level := leveltest.Parse(t, "qw> /ag^=", "ghost: patrol 1,1 3,1")
	whole := plane.Whole(level.Size())
	expectBody(t, turned(t, level, FlipLeftRight, whole), " <we", "=^ga", "ghost: patrol 2,1 0,1")
	expectBody(t, turned(t, level, FlipTopBottom, whole), "agv=", "zw> ", "ghost: patrol 1,0 3,0")
	expectBody(t, turned(t, level, RotateRight, whole), "we", "ga", ">v", "= ", "ghost: patrol 0,1 0,3")
	expectBody(t, turned(t, level, RotateLeft, whole), " =", "^<", "ag", "zw", "ghost: patrol 1,2 1,0")
}

func TestARotatedSelectionStaysOnTheMapAndLeavesFloor(t *testing.T) {
	level := leveltest.Parse(t, "sss/ssg/mh*")
	expectBody(t, turned(t, level, RotateRight, plane.Span(levels.Cell{Y: 2}, levels.Cell{X: 2, Y: 2})), "mss", "hsg", "*  ")
	if _, _, err := RotateLeft.Edit(plane.Whole(levels.Size{Width: 3, Height: 1}), levels.Size{Width: 4, Height: 2}); err == nil {
		t.Error("a selection that doesn't fit was rotated")
	}
}

func TestTurnsThatAddUpToNothingChangeNoTileGhostOrRoute(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		_, d := anyRun(t)
		first, level := d.Level(), d.Level()
		for _, turn := range rapid.SampledFrom([][]Transform{
			{RotateRight, RotateLeft}, {RotateRight, RotateRight, RotateHalf}, {FlipLeftRight, FlipTopBottom, RotateHalf},
		}).Draw(t, "turns") {
			level = turned(t, level, turn, plane.Whole(level.Size()))
			for i := range first.Ghosts {
				if got, want := ghosts.KindOf(level, i).Name, ghosts.KindOf(first, i).Name; got != want {
					t.Fatalf("ghost %d went from %s to %s", i, want, got)
				}
			}
		}
		for i, ghost := range first.Ghosts {
			level.Ghosts[i].AI = ghost.AI
		}
		if level.Fingerprint() != first.Fingerprint() {
			t.Fatalf("%s\nbecame\n%s", first.Encode(levels.Pac), level.Encode(levels.Pac))
		}
	})
}

func TestReframeMovesGhostsAndDropsWhatIsCutOff(t *testing.T) {
	level := leveltest.Parse(t, "gsg/msg", "ghost: patrol 2,0 1,0", "ghost: patrol 2,1 0,1")
	Reframe(plane.Span(levels.Cell{X: 1, Y: -1}, levels.Cell{X: 3, Y: 1}))(level)
	expectBody(t, level, "   ", "sg ", "sg ", "ghost: patrol 1,1 0,1", "ghost: patrol 1,2 auto")
}

func TestThePaletteHasEveryTile(t *testing.T) {
	for _, tile := range levels.Tiles() {
		if !slices.ContainsFunc(Palette(), func(b Brush) bool { return b.Tile() == tile }) {
			t.Errorf("no brush for the %v", tile)
		}
	}
}
