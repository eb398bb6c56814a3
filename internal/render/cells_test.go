package render

import (
	"image"
	"testing"
	"time"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

func TestEveryCellCanBeClickedInEveryView(t *testing.T) {
	level := leveltest.Parse(t, "#######/#p m h#/#  *  #/#    o#/#######", "mode: puzzle")
	for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
		c := uitest.New(t).Draw()
		c.Images = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(9, 19)}
		var d Display
		d.Layout(c, ui.Rect{X: 3, Y: 1, W: 55, H: 19}, level, view)
		columns := map[levels.Cell]int{}
		for cell := range level.Cells() {
			_, row := d.Position(cell)
			for x := range c.W {
				if under, ok := d.CellAt(x, row); ok && under == cell {
					columns[cell]++
				}
			}
			if width := d.Area.W / level.Size().Width; d.View() != view || columns[cell] < max(width-1, 2) || columns[cell] > width+1 {
				t.Fatalf("%s: %v is %d columns wide in %+v", view, cell, columns[cell], d.Area)
			}
		}
		if cell, ok := d.CellAt(d.Area.X-1, d.Area.Y); ok {
			t.Errorf("%s: %v lies beside the board", view, cell)
		}
	}
}

func TestInFewColoursABonusIsNotThePlayersBlock(t *testing.T) {
	for _, theme := range []ui.Theme{ui.Classic, ui.ColorBlind} {
		app := ui.NewApp(ui.Limits{Colors: ui.Colors8}, time.Now)
		app.Options.Theme = theme
		c := app.Draw()
		DrawTile(c, 0, 0, levels.Puzzle, levels.Bonus)
		DrawTile(c, 2, 0, levels.Puzzle, levels.Player)
		if bonus, player := c.Row(0)[0], c.Row(0)[2]; bonus.BG == player.BG {
			t.Errorf("%s: both have colour %d", theme, bonus.BG)
		}
	}
}
