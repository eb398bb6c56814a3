package term

import (
	"slices"
	"testing"
	"time"

	"pacmaze/internal/ui"
)

// dot is a screen with one half block, in a column.
type dot struct{ x int }

func (*dot) Handle(ui.Event)     {}
func (d *dot) Draw(c *ui.Canvas) { c.Pixels(d.x, 0, ui.Plain, ui.Red) }

func TestTheBlanksBesideAHalfBlockAreWrittenWhenItGoes(t *testing.T) {
	app, screen := ui.NewApp(ui.Limits{}, time.Now), &dot{5}
	app.Push(screen)
	var shown picture
	written := map[int]ui.Glyph{}
	for _, x := range []int{5, 20, 5, 20} {
		from := screen.x
		screen.x = x
		var rewritten []int // As termbox sees it, which skips a cell that it has already.
		for _, c := range shown.changes(app.Draw()) {
			if c.y == 0 && written[c.x] != c.Glyph {
				rewritten, written[c.x] = append(rewritten, c.x), c.Glyph
			}
		}
		if from != x && (len(rewritten) != 4 || !slices.Contains(rewritten, from-1) || !slices.Contains(rewritten, from+1)) {
			t.Errorf("from %d to %d wrote %v", from, x, rewritten)
		}
	}
}
