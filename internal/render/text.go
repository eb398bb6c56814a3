package render

import (
	"strconv"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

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
			// Beside the spot, since the player is standing on it.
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

type textPainter struct {
	view      *Viewport
	canvas    *ui.Canvas
	scene     *Scene
	wallStyle wallStyle
}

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
