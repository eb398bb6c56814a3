package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (p spritePainter) ground(cell levels.Cell) {
	at, isWall := p.center(Place{At: cell}), p.scene.Tile(cell) == levels.Wall
	switch {
	case p.scene.puzzle() && isWall:
		p.block(cell, at)
	case p.scene.puzzle():
		p.pixels.square(at, p.scale, ui.Ground)
	case isWall && !p.scene.Level.Buried(cell):
		p.wall(cell, at)
	}
}

// block draws a puzzle's wall: dark, with a bright edge toward all that is not wall.
func (p spritePainter) block(cell levels.Cell, at point) {
	side := func(i int) int { // The neighbour that a row or column of pixels lies against.
		return (i+1)/p.scale - (p.scale-i)/p.scale
	}
	for i := range p.scale * p.scale {
		x, y, color := i%p.scale, i/p.scale, masonry
		across, down := cell.X+side(x), cell.Y+side(y)
		if !p.scene.isWall(levels.Cell{X: across, Y: cell.Y}) || !p.scene.isWall(levels.Cell{X: cell.X, Y: down}) ||
			!p.scene.isWall(levels.Cell{X: across, Y: down}) {
			color = ui.Gold
		}
		p.pixels.set(at.x-p.scale/2+x, at.y-p.scale/2+y, color)
	}
}

func (p spritePainter) wall(cell levels.Cell, at point) {
	color := p.scene.wallShade().pixel
	drawn := make([]levels.Dir, 0, 4)
	for _, d := range levels.Dirs() {
		if !p.scene.wallArms(cell).Has(d) || !p.scene.isWall(cell.Add(d)) {
			continue
		}
		drawn = append(drawn, d)
		step := levels.Cell{}.Add(d)
		for i := 1; i < p.scale; i++ {
			p.pixels.set(at.x+i*step.X, at.y+i*step.Y, color)
		}
	}
	if corner := len(drawn) == 2 && drawn[0] != drawn[1].Reverse(); !corner { // Without its tip it looks round.
		p.pixels.set(at.x, at.y, color)
	}
}

// The shades that only sprites have.
const masonry, crystalShade, peachShade, startShade ui.Color = 94, 169, 137, 22

var tileInks = map[levels.Tile]inks{
	levels.Bonus:    {ui.Forest, ui.Green, ui.Plain},
	levels.Crystal:  {ui.Pink, crystalShade, ui.Plain},
	levels.Box:      {ui.Silver, ui.Slate, ui.Black},
	levels.Hole:     {ui.Blue, ui.Navy, ui.Black},
	levels.Exit:     {ui.Grey, ui.Plain, ui.Black},
	levels.OpenExit: {ui.Green, ui.Forest, ui.Plain},
}

func (p spritePainter) item(cell levels.Cell) {
	at, tile := p.center(Place{At: cell}), p.scene.Tile(cell)
	switch {
	case tile == levels.Pellet:
		p.pixels.set(at.x, at.y, ui.Peach)
	case tile == levels.PowerPellet && p.scene.DimPower:
		p.pixels.stamp(at, powerArt.within(p.scale|1), levels.Right, inks{main: peachShade})
	case tile == levels.PowerPellet:
		p.pixels.stamp(at, powerArt.within(p.scale|1), levels.Right, inks{main: ui.Peach})
	case tile == levels.GhostDoor:
		p.gate(cell, at)
	case tile == levels.Fruit:
		p.pixels.stamp(at, fruits[p.scene.Fruit].sheet.within(p.actorSide), levels.Right, fruits[p.scene.Fruit].inks)
	case tileArt[tile] != nil:
		ink := tileInks[tile]
		if tile.Arrow() != levels.None {
			ink = inks{main: ui.White, second: ui.Purple}
		}
		p.pixels.stamp(at, tileArt[tile].within(p.itemSide), tile.Arrow(), ink)
	}
}

// gate draws a ghost door's bar, from wall to wall.
func (p spritePainter) gate(cell levels.Cell, at point) {
	step, from, to := levels.Cell{}.Add(p.scene.gateAlong(cell)), 1-p.scale, p.scale
	if p.scene.puzzle() {
		from, to = -p.scale/2, (p.scale+1)/2
	}
	for i := from; i < to; i++ {
		p.pixels.set(at.x+i*step.X, at.y+i*step.Y, ui.Peach)
	}
}

// letters gives their text view's look to the tiles that have no art, or that four pixels can't make clear.
func (p spritePainter) letters(c *ui.Canvas, area ui.Rect) {
	for cell := range p.scene.Level.Cells() {
		tile := p.scene.Tile(cell)
		tiny := p.scene.puzzle() && p.scale == 4 && (tile.Arrow() != levels.None || tile == levels.Fruit)
		if !tiny && hasArt(tile) || p.scene.occupied(cell) {
			continue
		}
		l := p.scene.tileLook(c, cell)
		block := ui.Rect{X: area.X + p.margin + cell.X*p.scale, Y: area.Y + (p.margin+cell.Y*p.scale)/2, W: p.scale, H: p.scale / 2}
		c.Fill(block, ' ', l.style)
		for y := range block.H {
			c.Text(block.X+1, block.Y+y, l.spelled(c), l.style)
		}
	}
}

func hasArt(tile levels.Tile) bool {
	switch tile {
	case levels.Floor, levels.Wall, levels.Player, levels.Pellet, levels.PowerPellet, levels.Fruit, levels.GhostDoor:
		return true
	}
	return tileArt[tile] != nil
}
