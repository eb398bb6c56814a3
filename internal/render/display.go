package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

const (
	// In a window at least this large, the automatic view is sprites.
	spriteWindowWidth, spriteWindowHeight = 120, 36
	// lookAhead is how many cells a scrolling view keeps visible around the player.
	lookAhead = 8
)

// Display shows a game in whichever view suits the window and the player's choice.
type Display struct {
	Area ui.Rect // What the board covers. A screen may move it between Layout and Draw.
	// Overview lets the pixel view use cells too small to play on, so that the editor can show a large map whole.
	Overview bool

	// scrolledFrom is the text view's origin before the player scrolled it, or nil while it follows the player.
	scrolledFrom *levels.Cell

	Text    Viewport // The editor scrolls this itself, to follow its cursor.
	sprites spriteView
	pixels  pixelView
	last    struct { // What Layout was given.
		canvas *ui.Canvas
		room   ui.Rect
		level  *levels.Level
	}
}

// Layout picks the view, and centres the board in the room given. If the chosen view doesn't
// fit or the terminal can't show it, pixels give way to sprites, and sprites to text.
func (d *Display) Layout(c *ui.Canvas, room ui.Rect, level *levels.Level, choice ui.View) {
	d.last.canvas, d.last.room, d.last.level = c, room, level
	d.pixels.grid, d.sprites.grid = grid{}, grid{}
	if char := c.Images.Cell; choice == ui.PixelView && MissingFor(c, ui.PixelView) == "" {
		least := max(char.Y/2, 8) // The smallest playable cell: half a row, and large enough for a ghost's eyes.
		if d.Overview {
			least = 3
		}
		d.pixels.grid = largestGrid(room, least, 4*char.Y, func(side int) grid { return pixelGrid(level, side, char) })
	}
	roomy := c.W >= spriteWindowWidth && c.H >= spriteWindowHeight
	wantsSprites := choice == ui.SpriteView || choice != ui.TextView && roomy
	if d.View() == ui.TextView && wantsSprites && MissingFor(c, ui.SpriteView) == "" {
		sides := spriteSides[level.Mode]
		d.sprites.grid = largestGrid(room, sides.least, sides.most, func(side int) grid { return spriteGrid(level, side) })
	}
	if d.View() == ui.TextView {
		d.Text.Fit(room, level.Size())
		d.Area = d.Text.Area
	} else {
		d.Area = room.Center(d.grid().chars())
	}
}

// grid returns the grid of the view in use. The text view has the zero grid.
func (d *Display) grid() grid { return cmp.Or(d.pixels.grid, d.sprites.grid) }

// MissingFor returns what a view needs that the terminal doesn't have, such as "Unicode", or
// "". It ignores the window's size.
func MissingFor(c *ui.Canvas, view ui.View) string {
	switch {
	case view == ui.TextView:
	case c.ASCII:
		return "Unicode"
	case view == ui.SpriteView && c.Mono: // Without colour, sprites would merge with the walls and with each other.
		return "colour"
	case view == ui.SpriteView && c.FewColors:
		return "256 colours"
	case view == ui.PixelView && !c.Images.Any():
		return "a terminal that shows images"
	}
	return ""
}

// Next returns the next view that is available. If there is no other, it returns a
// message that says what sprites need.
func (d *Display) Next() (next ui.View, problem string) {
	views, c := []ui.View{ui.TextView, ui.SpriteView, ui.PixelView, ui.TextView, ui.SpriteView}, d.last.canvas
	for _, view := range views[slices.Index(views, d.View())+1:][:2] {
		trial := Display{Overview: d.Overview}
		trial.Layout(c, d.last.room, d.last.level, view)
		if trial.View() == view {
			return view, ""
		}
	}
	if lacking := MissingFor(c, ui.SpriteView); lacking != "" {
		return "", "Sprites need " + lacking
	}
	w, h := spriteGrid(d.last.level, spriteSides[d.last.level.Mode].least).chars()
	columns := max(c.W-d.last.room.W+w, c.Page().W)
	rows := max(c.H-d.last.room.H+h, c.Page().H+1)
	return "", fmt.Sprintf("Sprites need %dx%d", columns, rows)
}

// View returns the view in use.
func (d *Display) View() ui.View {
	switch {
	case d.pixels.side > 0:
		return ui.PixelView
	case d.sprites.side > 0:
		return ui.SpriteView
	}
	return ui.TextView
}

// Steps returns how many positions the view can show on the way from one cell to the next.
func (d *Display) Steps() int { return max(d.grid().side, cellWidth) }

// FrameTime returns the shortest time between two frames. Only kitty graphics are cheap enough for 60 a second.
func (d *Display) FrameTime() time.Duration {
	if d.View() == ui.PixelView && d.last.canvas.Images.Protocol == graphics.Kitty {
		return time.Second / 60
	}
	return time.Second / 30
}

// Draw draws a scene. The text view scrolls to follow the player. On a
// still screen the terminal's cursor rests on the player.
func (d *Display) Draw(c *ui.Canvas, scene Scene) {
	switch d.View() {
	case ui.PixelView:
		d.pixels.draw(c, d.Area, &scene)
	case ui.SpriteView:
		d.sprites.draw(c, d.Area, &scene)
	default:
		d.Text.Area = d.Area
		if scene.Player != nil && d.scrolledFrom == nil {
			d.Text.Follow(scene.Player.At, lookAhead)
		}
		d.Text.Draw(c, scene)
	}
	if c.Still && scene.Player != nil {
		if x, y := d.Position(scene.Player.At); d.scrolledFrom == nil || d.Area.Contains(x, y) {
			c.SetCursor(x, y)
		}
	}
}

// Visible returns how many columns and rows of the board are shown. Only the text view ever shows less than all.
func (d *Display) Visible() levels.Size {
	if d.View() == ui.TextView {
		return d.Text.Visible()
	}
	return d.last.level.Size()
}

// Scroll moves the text view by some cells. It then stays there until FollowPlayer is called.
func (d *Display) Scroll(dx, dy int) {
	if origin := d.Text.Origin; d.scrolledFrom == nil {
		d.scrolledFrom = &origin
	}
	d.Text.Scroll(dx, dy)
}

// FollowPlayer takes a view that was scrolled back to where it was.
func (d *Display) FollowPlayer() {
	if d.scrolledFrom != nil {
		d.Text.Origin = *d.scrolledFrom
		d.scrolledFrom = nil
	}
}

// Position returns the window's column and row at the middle of a cell.
func (d *Display) Position(cell levels.Cell) (column, row int) {
	if d.View() == ui.TextView {
		rect, _ := d.Text.Rect(cell)
		return rect.X, rect.Y
	}
	g := d.grid()
	middle := g.corner(d.Area).Add(g.center(Place{At: cell}))
	return middle.X / g.char.X, middle.Y / g.char.Y
}

// CellAt returns the cell under the middle of a column and row, and whether there is one.
func (d *Display) CellAt(column, row int) (levels.Cell, bool) {
	if d.View() == ui.TextView {
		return d.Text.CellAt(column, row)
	}
	g := d.grid()
	middle := image.Pt(column*g.char.X+(g.char.X-1)/2, row*g.char.Y+(g.char.Y-1)/2)
	at := middle.Sub(g.corner(d.Area)).Sub(g.cell(Place{})) // From the first cell's corner.
	cell := levels.Cell{X: at.X / g.side, Y: at.Y / g.side}
	return cell, at.X >= 0 && at.Y >= 0 && g.size.Contains(cell)
}
