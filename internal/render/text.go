package render

import (
	"strconv"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Draw draws the visible part of a scene. Call Fit first.
func (v *Viewport) Draw(c *ui.Canvas, scene Scene) {
	p := textPainter{v, c, &scene, ui.Ink(scene.wallColor(c, ui.TextView))}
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
}

type textPainter struct {
	view      *Viewport
	canvas    *ui.Canvas
	scene     *Scene
	wallStyle ui.Style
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
	case tile == levels.Floor:
	case tile == levels.Wall:
		p.wall(cell)
	case tile == levels.Pellet && p.scene.Bare:
		p.put(cell, look{glyphs: "• ", ascii: ". ", style: ui.Strong(ui.Peach)})
	case tile == levels.Player:
		p.player(Player{Place: Place{At: cell}})
	default:
		p.put(cell, p.scene.textLook(p.canvas, cell))
	}
}

// wallLines is indexed by a wall's arms: up 1, left 2, down 4, right 8.
var wallLines = []rune("┼│─┘││┐┤─└─┴┌├┬┼")

func (p textPainter) wall(cell levels.Cell) {
	scene := p.scene
	rect, _ := p.view.Rect(cell)
	arms, right := scene.wallArms(cell), cell.Add(levels.Right)
	if scene.fillsWalls(p.canvas) {
		rect.W = 1
		if scene.isWall(right) {
			rect.W = 2
		}
		p.wallStyle.BG = wallFill
		p.canvas.Fill(rect, ' ', p.wallStyle)
	}
	switch {
	case scene.Level.Buried(cell):
		return
	case p.isPost(cell):
		p.canvas.Set(rect.X, rect.Y, '■', p.wallStyle)
	default:
		p.canvas.Set(rect.X, rect.Y, wallLines[arms>>1], p.wallStyle)
	}
	if arms.Has(levels.Right) && scene.isWall(right) {
		p.canvas.Set(rect.X+1, rect.Y, '─', p.wallStyle)
	} else if scene.Level.Size().Contains(right) && scene.Tile(right) == levels.GhostDoor {
		gate := tiles[levels.GhostDoor].maze
		p.canvas.Set(rect.X+1, rect.Y, []rune(gate.spelled(p.canvas))[0], gate.style)
	}
}

// isPost reports whether a wall stands alone, and was not typed as a line of its own.
func (p textPainter) isPost(cell levels.Cell) bool {
	for _, d := range levels.Dirs() {
		if p.scene.isWall(cell.Add(d)) {
			return false
		}
	}
	return p.scene.Level.Letter(cell) == levels.WallLetter(0)
}
