package render

import (
	"image"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (p spritePainter) ground(cell levels.Cell) {
	at, isWall := p.center(Place{At: cell}), p.scene.Tile(cell) == levels.Wall
	switch {
	case p.scene.puzzle() && isWall:
		p.block(cell, at)
	case p.scene.puzzle():
		p.pixels.Square(at, p.scale, ui.Ground)
	case isWall && !p.scene.Level.Buried(cell):
		p.wall(cell, at)
	}
}

// block draws a puzzle's wall: dark, with a bright edge toward all that is not wall.
func (p spritePainter) block(cell levels.Cell, at image.Point) {
	side := func(i int) int { // side is -1 for the first row or column of pixels, 1 for the last, and 0 for the others.
		return (i+1)/p.scale - (p.scale-i)/p.scale
	}
	for i := range p.scale * p.scale {
		x, y, color := i%p.scale, i/p.scale, brickShade
		across, down := cell.X+side(x), cell.Y+side(y)
		if !p.scene.isWall(levels.Cell{X: across, Y: cell.Y}) || !p.scene.isWall(levels.Cell{X: cell.X, Y: down}) ||
			!p.scene.isWall(levels.Cell{X: across, Y: down}) {
			color = ui.Gold
		}
		p.pixels.Set(at.X-p.scale/2+x, at.Y-p.scale/2+y, color)
	}
}

// These colours are used only by sprites.
const brickShade, crystalShade, crystalLight, doorShade, peachShade ui.Color = 94, 163, 225, 55, 137

func (p spritePainter) item(cell levels.Cell) {
	at, tile := p.center(Place{At: cell}), p.scene.Tile(cell)
	if looks := p.scene.looks(cell, tile); looks.sprite != nil {
		p.pixels.Stamp(at, looks.sprite.Within(p.side(cell)), tile.Arrow(), looks.inks)
	} else if tile == levels.GhostDoor {
		p.gate(cell, at)
	}
}

// side returns the size in pixels for a cell's item. In a maze, a large item that has
// no other beside it is drawn as large as an actor.
func (p spritePainter) side(cell levels.Cell) int {
	large := func(c levels.Cell) bool {
		return p.scene.Level.Size().Contains(c) && tiles[p.scene.Tile(c)].legend != ""
	}
	if p.scene.Tile(cell) == levels.Fruit {
		return p.actorSide
	} else if !large(cell) {
		return p.itemSide
	}
	for _, d := range levels.Dirs() {
		if large(cell.Add(d)) {
			return p.itemSide
		}
	}
	return min(p.actorSide, max(p.scale, 7))
}

// gate draws a ghost door's bar, from wall to wall.
func (p spritePainter) gate(cell levels.Cell, at image.Point) {
	step, from, to := levels.Cell{}.Add(p.scene.gateAlong(cell)), 1-p.scale, p.scale
	if p.scene.puzzle() {
		from, to = -p.scale/2, (p.scale+1)/2
	}
	for i := from; i < to; i++ {
		p.pixels.Set(at.X+i*step.X, at.Y+i*step.Y, ui.Peach)
	}
}

// letters draws doors and fruit with the text view's characters, since four pixels can't show them clearly.
func (p spritePainter) letters(c *ui.Canvas, area ui.Rect) {
	for cell := range p.scene.Level.Cells() {
		if tile := p.scene.Tile(cell); tile.Arrow() == levels.None && tile != levels.Fruit || p.scene.occupied(cell) {
			continue
		}
		l := p.scene.textLook(c, cell)
		block := ui.Rect{X: area.X + p.margin + cell.X*p.scale, Y: area.Y + (p.margin+cell.Y*p.scale)/2, W: p.scale, H: p.scale / 2}
		c.Fill(block, ' ', l.style)
		for y := range block.H {
			c.Text(block.X+1, block.Y+y, l.spelled(c), l.style)
		}
	}
}
