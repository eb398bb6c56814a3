package render

import (
	"fmt"
	"image"
	"slices"
	"time"

	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

const (
	// The least window in which the sprite view chooses itself.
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

// Layout picks the view, and centres the board in the room given. Where the
// view chosen can't be had, it takes the next best.
func (d *Display) Layout(c *ui.Canvas, room ui.Rect, level *levels.Level, choice ui.View) {
	d.last.canvas, d.last.room, d.last.level = c, room, level
	d.pixels.side, d.sprites.scale = 0, 0
	if choice == ui.PixelView && Lacks(c, ui.PixelView) == "" {
		leastSide := leastPixelSide(c.Images)
		if d.Overview {
			leastSide = 3
		}
		d.Area = d.pixels.fit(room, level, c.Images, leastSide)
	}
	roomy := c.W >= spriteWindowWidth && c.H >= spriteWindowHeight
	wantsSprites := choice == ui.SpriteView || choice != ui.TextView && roomy
	if d.View() == ui.TextView && wantsSprites && Lacks(c, ui.SpriteView) == "" {
		d.Area = d.sprites.fit(room, level)
	}
	if d.View() == ui.TextView {
		d.Text.Fit(room, level.Size())
		d.Area = d.Text.Area
	}
}

// Lacks returns what a view needs that the terminal doesn't have, such as "Unicode", or
// "". It ignores the window's size.
func Lacks(c *ui.Canvas, view ui.View) string {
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
	if lacking := Lacks(c, ui.SpriteView); lacking != "" {
		return "", "Sprites need " + lacking
	}
	least := spriteView{size: d.last.level.Size()}
	w, h := least.setScale(spriteScales[d.last.level.Mode].least, d.last.level.Mode)
	columns := max(c.W-d.last.room.W+w, c.Page().W)
	rows := max(c.H-d.last.room.H+h, c.Page().H+1)
	return "", fmt.Sprintf("Sprites need %dx%d", columns, rows)
}

// View returns the view in use.
func (d *Display) View() ui.View {
	switch {
	case d.pixels.side > 0:
		return ui.PixelView
	case d.sprites.scale > 0:
		return ui.SpriteView
	}
	return ui.TextView
}

// Steps returns how many positions the view can show on the way from one cell to the next.
func (d *Display) Steps() int { return max(d.pixels.side, d.sprites.scale, cellWidth) }

// FrameTime returns the shortest time between two frames. Only kitty graphics are cheap enough for 60 a second.
func (d *Display) FrameTime() time.Duration {
	if d.View() == ui.PixelView && d.pixels.images.Protocol == graphics.Kitty {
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

// Row returns the window's row through the middle of a cell.
func (d *Display) Row(cell levels.Cell) int {
	_, row := d.Position(cell)
	return row
}

// Position returns the window's column and row at the middle of a cell.
func (d *Display) Position(cell levels.Cell) (column, row int) {
	switch v := &d.pixels; d.View() {
	case ui.PixelView:
		middle := v.corner(d.Area).Add(v.cell(Place{At: cell})).Add(image.Pt(v.side/2, v.side/2))
		return middle.X / v.images.Cell.X, middle.Y / v.images.Cell.Y
	case ui.SpriteView:
		middle := d.sprites.center(Place{At: cell})
		return d.Area.X + middle.X, d.Area.Y + middle.Y/2
	}
	rect, _ := d.Text.Rect(cell)
	return rect.X, rect.Y
}

// CellAt returns the cell under the middle of a column and row, and whether there is one.
func (d *Display) CellAt(column, row int) (levels.Cell, bool) {
	var at image.Point // In pixels from the first cell's corner.
	var side int
	switch v := &d.pixels; d.View() {
	case ui.PixelView:
		middle := image.Pt((2*column+1)*v.images.Cell.X/2, (2*row+1)*v.images.Cell.Y/2)
		at, side = middle.Sub(v.corner(d.Area)).Sub(v.cell(Place{})), v.side
	case ui.SpriteView:
		at, side = image.Pt(column-d.Area.X-d.sprites.margin, 2*(row-d.Area.Y)-d.sprites.margin), d.sprites.scale
	default:
		return d.Text.CellAt(column, row)
	}
	cell := levels.Cell{X: at.X / side, Y: at.Y / side}
	return cell, at.X >= 0 && at.Y >= 0 && d.last.level.Size().Contains(cell)
}
