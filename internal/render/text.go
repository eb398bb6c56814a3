package render

import (
	"strconv"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// cellWidth makes a cell of the text view look square.
const cellWidth = 2

// Viewport is the text view of a board in a part of the window. It scrolls if
// the board doesn't fit. The zero value is ready for Fit.
type Viewport struct {
	Area   ui.Rect     // What the visible cells cover.
	Origin levels.Cell // The top left visible cell.

	size  levels.Size
	walls wallMass
}

// Fit centres a board of some size in the room given, and keeps the scroll position if it can.
func (v *Viewport) Fit(room ui.Rect, size levels.Size) {
	v.size = size
	v.Area = room.Center(min(size.Width, room.W/cellWidth)*cellWidth, size.Height)
	v.Scroll(0, 0)
}

// Visible returns how many columns and rows of cells are shown.
func (v *Viewport) Visible() levels.Size {
	return levels.Size{Width: v.Area.W / cellWidth, Height: v.Area.H}
}

// Scroll moves the view by cells, no further than the board's edges.
func (v *Viewport) Scroll(dx, dy int) {
	visible := v.Visible()
	v.Origin.X = max(min(v.Origin.X+dx, v.size.Width-visible.Width), 0)
	v.Origin.Y = max(min(v.Origin.Y+dy, v.size.Height-visible.Height), 0)
}

// Follow scrolls just enough to keep a cell at least margin cells from the view's edges.
func (v *Viewport) Follow(c levels.Cell, margin int) {
	shift := func(at, visible int) int {
		kept := min(margin, (visible-1)/2)
		return min(at-kept, 0) + max(at-(visible-1-kept), 0)
	}
	visible := v.Visible()
	v.Scroll(shift(c.X-v.Origin.X, visible.Width), shift(c.Y-v.Origin.Y, visible.Height))
}

// Rect returns the part of the window that a cell covers, and whether it is visible.
func (v *Viewport) Rect(c levels.Cell) (ui.Rect, bool) {
	rect := ui.Rect{X: v.Area.X + (c.X-v.Origin.X)*cellWidth, Y: v.Area.Y + c.Y - v.Origin.Y, W: cellWidth, H: 1}
	return rect, v.Area.Contains(rect.X, rect.Y)
}

// CellAt returns the cell at a column and row, and whether it is a visible one.
func (v *Viewport) CellAt(x, y int) (levels.Cell, bool) {
	return levels.Cell{X: v.Origin.X + (x-v.Area.X)>>1, Y: v.Origin.Y + y - v.Area.Y}, v.Area.Contains(x, y)
}

// drawScrollArrows shows, just outside the view, on which sides the board goes on.
func (v *Viewport) drawScrollArrows(c *ui.Canvas) {
	area, visible, style := v.Area, v.Visible(), ui.Strong(ui.White)
	if v.Origin.X > 0 {
		c.Set(area.X-1, area.Y+area.H/2, '◀', style)
	}
	if v.Origin.X+visible.Width < v.size.Width {
		c.Set(area.X+area.W, area.Y+area.H/2, '▶', style)
	}
	if v.Origin.Y > 0 {
		c.Set(area.X+area.W, area.Y, '▲', style)
	}
	if v.Origin.Y+visible.Height < v.size.Height {
		c.Set(area.X+area.W, area.Y+area.H-1, '▼', style)
	}
}

// Draw draws the visible part of a scene. Call Fit first.
func (v *Viewport) Draw(c *ui.Canvas, scene Scene) {
	p := textPainter{v, c, &scene, scene.wallStyle(c, ui.TextView)}
	if !scene.puzzle() {
		v.walls.update(scene.Level)
	}
	visible := v.Visible()
	for y := range visible.Height {
		for x := range visible.Width {
			p.tile(levels.Cell{X: v.Origin.X + x, Y: v.Origin.Y + y})
		}
	}
	v.drawScrollArrows(c)
	if scene.showsRival() {
		p.rival(*scene.Rival)
	}
	for _, mark := range scene.Marks {
		p.mark(mark)
	}
	for _, popup := range scene.Popups {
		if rect, visible := v.Rect(popup.At); visible {
			points := strconv.Itoa(popup.Points)
			// The row above, since the player is standing on the cell.
			c.Text(rect.X-len(points)/2, max(rect.Y-1, v.Area.Y), points, ui.Strong(ui.Cyan))
		}
	}
	if scene.Player != nil {
		p.player(*scene.Player)
	}
	for _, ghost := range scene.Ghosts {
		p.ghost(ghost)
	}
	for _, mark := range scene.Overlay {
		p.overlay(mark)
	}
}

// textPainter draws one frame of the text view.
type textPainter struct {
	view      *Viewport
	canvas    *ui.Canvas
	scene     *Scene
	wallStyle wallStyle
}

// put draws a cell, if it is visible. In a maze its spaces get no style, so that they stay black.
func (p textPainter) put(cell levels.Cell, l look) {
	rect, visible := p.view.Rect(cell)
	if !visible {
		return
	}
	if p.scene.puzzle() {
		l.draw(p.canvas, rect.X, rect.Y)
		return
	}
	for _, r := range l.spelled(p.canvas) {
		style := l.style
		if r == ' ' {
			style = ui.Style{}
		}
		p.canvas.Set(rect.X, rect.Y, r, style)
		rect.X++
	}
}

func (p textPainter) tile(cell levels.Cell) {
	switch tile := p.scene.Tile(cell); {
	case p.scene.puzzle():
		p.put(cell, p.scene.textLook(p.canvas, cell))
	case p.view.walls.has(cell):
		p.wall(cell)
	case tile == levels.Floor:
	case tile == levels.Pellet && p.scene.LargePellets:
		p.put(cell, look{glyphs: "• ", ascii: ". ", style: ui.Strong(ui.Peach)})
	case tile == levels.Player:
		p.player(Player{Place: Place{At: cell}})
	default:
		p.put(cell, p.scene.textLook(p.canvas, cell))
	}
}

// mark draws a mark in place of its cell's tile. In monochrome a sign in the second column stands for the colour.
func (p textPainter) mark(mark Mark) {
	tile, l := p.scene.Tile(mark.At), p.scene.textLook(p.canvas, mark.At)
	under, ground := string([]rune(l.spelled(p.canvas))[:1]), l.style.BG
	bare := tile == levels.Floor || tile == levels.Pellet
	switch {
	case mark.Kind == Hint:
		arrow := string([]rune(" ▲◀▼▶")[mark.Dir])
		p.put(mark.At, look{glyphs: arrow + arrow, style: ui.Block(ui.White)})
		return
	case mark.Kind == HintSubject:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "*", style: ui.Block(ui.White)})
		return
	case mark.Kind == HintTarget && bare:
		l = look{glyphs: "[]", style: ui.Style{FG: ui.White, BG: ground, Bold: true}}
	case mark.Kind == HintTarget:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "]", style: ui.Block(ui.Peach)})
		return
	case mark.Kind == HintWay && bare:
		l = look{glyphs: string([]rune("•↑←↓→")[mark.Dir]) + "'", style: ui.Style{FG: ui.Yellow, BG: ground, Bold: true}}
		if !p.canvas.Mono {
			l.glyphs = string([]rune(l.glyphs)[:1]) + " " // With colour, the arrow differs from a door without the '.
		}
	case mark.Kind == Prize:
		if rect, visible := p.view.Rect(mark.At); visible {
			p.canvas.Set(rect.X-1, rect.Y, '[', ui.Strong(ui.White))
			p.canvas.Set(rect.X+1, rect.Y, ']', ui.Strong(ui.White))
		}
		return
	case mark.Kind == Shut:
		p.put(mark.At, look{glyphs: l.spelled(p.canvas), mono: under + "×", style: ui.Block(ui.Red)})
		return
	case mark.Kind == Respawn && tile != levels.Box && !p.scene.puzzle():
		l = look{glyphs: "▒▒", ascii: "::", style: ui.Ink(mark.Color)}
	case mark.Kind == Respawn && tile != levels.Box:
		l = look{glyphs: "¤ ", ascii: ": ", style: ui.Style{FG: ui.White, BG: ground, Bold: true}}
	case mark.Kind == Start && tile == levels.Floor:
		l = look{glyphs: "  ", mono: "__", style: ui.Block(ui.Forest)}
	case mark.Kind != PatrolNext:
		return
	case p.scene.puzzle():
		l = look{glyphs: l.spelled(p.canvas), mono: under + "!", style: ui.Block(ui.Cyan)}
		if tile == levels.Floor {
			l.mono = "!!"
		}
	case bare:
		l = look{glyphs: string("+^<v>"[mark.Dir]) + " ", style: ui.Strong(ui.Cyan)}
	default:
		l.style.FG = ui.Cyan
	}
	if p.canvas.Mono {
		l.style.BG = ui.Plain
	}
	p.put(mark.At, l)
}
