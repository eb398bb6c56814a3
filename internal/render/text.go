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
			l.glyphs = string([]rune(l.glyphs)[:1]) + " " // The colour tells it from a door.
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
