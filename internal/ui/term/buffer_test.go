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
	var shown screenBuffer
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

// page is a screen full of one letter, with a word on the last row.
type page struct {
	letter rune
	word   string
}

func (*page) Handle(ui.Event) {}

func (p *page) Draw(c *ui.Canvas) {
	c.Fill(c.Bounds(), p.letter, ui.Style{})
	c.Text(0, c.H-1, p.word, ui.Style{})
}

func TestAKeysEffectOvertakesAGradualRepaint(t *testing.T) {
	app, screen := ui.NewApp(ui.Limits{}, time.Now), &page{letter: 'a'}
	app.Push(screen)
	var shown screenBuffer
	shown.changes(app.Draw())
	screen.letter = 'b'
	shown.repaint = newGradualRepaint(app.Draw())
	frame := func(mayAdvance bool) []cell {
		shown.repaint.mayAdvance = mayAdvance
		return shown.changes(app.Draw())
	}
	if cells := frame(true); len(cells) != 80 {
		t.Fatalf("the first frame has %d cells, not one row", len(cells))
	}
	screen.word = "PAUSED"
	if cells := frame(false); len(cells) != len(screen.word) || cells[0].Rune != 'P' {
		t.Fatalf("on a busy link the frame is %v", cells)
	}
	for range 23 {
		frame(true)
	}
	if shown.repaint != nil || len(shown.changes(app.Draw())) != 0 {
		t.Error("the repaint has not brought the window up to date")
	}
}
