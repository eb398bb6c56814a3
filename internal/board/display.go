package board

import (
	"pacmaze/internal/ui"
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

	text    Viewport
	sprites spriteView
}

// Layout picks the view, and centres the board in the room given.
func (d *Display) Layout(c *ui.Canvas, room ui.Rect, level *levels.Level, choice ui.View) {
	roomy := c.W >= spriteWindowWidth && c.H >= spriteWindowHeight
	d.sprites.scale = 0
	// Without colour, sprites run into the walls, and only letters tell the ghosts apart.
	if !c.ASCII && !c.Mono && (choice == ui.SpriteView || choice == ui.AutoView && roomy) {
		d.Area = d.sprites.fit(room, level)
	}
	if !d.Sprites() {
		d.text.Fit(room, level.Size())
		d.Area = d.text.Area
	}
}

// Sprites reports whether the sprite view is in use.
func (d *Display) Sprites() bool { return d.sprites.scale > 0 }

// Steps returns how many positions the view can show on the way from one cell to the next.
func (d *Display) Steps() int { return max(d.sprites.scale, cellWidth) }

// Draw draws a scene. The text view scrolls to follow the player.
func (d *Display) Draw(c *ui.Canvas, scene Scene) {
	if d.Sprites() {
		d.sprites.draw(c, d.Area, &scene)
		return
	}
	d.text.Area = d.Area
	if scene.Player != nil {
		d.text.Follow(scene.Player.At, lookAhead)
	}
	d.text.Draw(c, scene)
}

// Row returns the window's row through the middle of a cell.
func (d *Display) Row(cell levels.Cell) int {
	if d.Sprites() {
		return d.Area.Y + d.sprites.center(Place{At: cell}).y/2
	}
	rect, _ := d.text.Rect(cell)
	return rect.Y
}
