package render

import (
	"image"
	"strconv"

	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// spriteSides is the range of pixels to a cell for which there is art.
var spriteSides = map[levels.Mode]struct{ least, most int }{levels.Arcade: {3, 5}, levels.Puzzle: {4, 9}}

// spriteView draws a whole board in half-block pixels. In a maze the walls are
// one pixel thin, so a sprite can be almost two cells wide.
type spriteView struct {
	grid
	pixels sprite.Pixels
	walls  wallMass
}

func (v *spriteView) draw(c *ui.Canvas, area ui.Rect, scene *Scene) {
	v.pixels.Reset(v.extent().X, v.extent().Y)
	p := spritePainter{v, scene, min(v.side+1, 2*v.side-3), 2*v.side - 1, scene.wallStyle(c, ui.SpriteView)}
	if scene.puzzle() {
		p.itemSide, p.actorSide = v.side, v.side
	} else {
		v.walls.update(scene.Level)
		for cell := range scene.Level.Cells() {
			p.tintWall(cell)
		}
	}
	for cell := range scene.Level.Cells() {
		p.ground(cell)
	}
	for _, mark := range scene.Marks {
		p.markBelow(mark)
	}
	if scene.showsRival() {
		p.rival(*scene.Rival)
	}
	for cell := range scene.Level.Cells() {
		p.item(cell)
	}
	for _, mark := range scene.Marks {
		p.markAbove(mark)
	}
	if scene.Player != nil {
		p.player(*scene.Player)
	}
	for _, ghost := range scene.Ghosts {
		p.ghost(ghost)
		if at := v.center(ghost.Place); scene.puzzle() && scene.Tile(ghost.At) == levels.Crystal {
			v.pixels.Stamp(image.Pt(at.X, at.Y+(v.side-3)/2), sprite.Crystal[0], levels.Right, tiles[levels.Crystal].inks)
		}
	}
	for _, mark := range scene.Overlay {
		p.overlay(mark)
	}
	v.pixels.Draw(c, area.X, area.Y)
	if scene.puzzle() && v.side == 4 {
		p.letters(c, area)
	}
	for _, ghost := range scene.Ghosts {
		if at := v.center(ghost.Place); ghost.Mood == Hunting && ghost.lettered(c) {
			c.Set(area.X+at.X, area.Y+(at.Y+1)/2, ghost.Kind.Letter, ui.Block(ghost.color(scene.puzzle())))
		}
	}
	p.signs(c, area)
	for _, popup := range scene.Popups {
		at, points := v.center(scene.popupPlace(popup)), strconv.Itoa(popup.Points)
		c.Text(area.X+at.X-len(points)/2, area.Y+at.Y/2, points, ui.Strong(ui.Cyan))
	}
}

// spritePainter draws one frame of the sprite view.
type spritePainter struct {
	*spriteView
	scene               *Scene
	itemSide, actorSide int // In pixels.
	wallStyle           wallStyle
}

// markBelow draws the part of a mark that lies under the items, and markAbove the rest.
func (p spritePainter) markBelow(mark Mark) {
	at := p.center(Place{At: mark.At})
	switch {
	case mark.Kind == Start:
		p.pixels.Square(at, p.side, ui.Forest)
	case mark.Kind == PatrolNext && p.scene.puzzle():
		p.pixels.Square(at, p.side, ui.Cyan)
	}
}

func (p spritePainter) markAbove(mark Mark) {
	at := p.center(Place{At: mark.At})
	switch {
	case mark.Kind == Prize: // The frame lies on the walls, since a fruit fills the corridor.
		p.pixels.Stamp(at, sprite.Frame.Within(p.actorSide+2), levels.Right, sprite.Inks{Main: ui.White})
	case mark.Kind == Respawn:
		p.pixels.Stamp(at, sprite.Ghost[0].Within(p.actorSide).Faint(), levels.Right, sprite.Inks{Main: mark.Color})
	case mark.Kind == Hint:
		p.pixels.Stamp(at, sprite.Door.Within(p.itemSide), mark.Dir, sprite.Inks{Second: ui.White, Hole: ui.Black})
	case mark.Kind == HintSubject: // Yellow would be lost on a box.
		p.pixels.Stamp(at, sprite.Frame.Within(p.itemSide), levels.Right, sprite.Inks{Main: ui.Red})
	case mark.Kind == HintTarget:
		p.pixels.Stamp(at, sprite.Frame.Within(p.itemSide), levels.Right, sprite.Inks{Main: ui.Yellow})
	case mark.Kind == Shut:
		p.pixels.Stamp(at, sprite.Door.Within(p.sideOfItem(mark.At)), p.scene.Tile(mark.At).Arrow(), sprite.Inks{Second: ui.Red, Hole: ui.Black})
	case mark.Kind == HintWay:
		p.pixels.Stamp(at, sprite.Arrow[0], mark.Dir, sprite.Inks{Main: ui.Yellow})
	case mark.Kind == PatrolNext && p.scene.puzzle(): // A frame too, in case a tile hides the cyan ground.
		p.pixels.Stamp(at, sprite.Frame.Within(p.itemSide), levels.Right, sprite.Inks{Main: ui.Cyan})
	case mark.Kind == PatrolNext:
		// The patrol itself covers its next cell, so the arrow lies just past its edge.
		p.pixels.Stamp(p.center(Place{At: mark.At, Along: mark.Dir, Behind: -0.4}), sprite.Arrow[0], mark.Dir, sprite.Inks{Main: ui.Cyan})
	}
}

func (p spritePainter) ground(cell levels.Cell) {
	at, isWall := p.center(Place{At: cell}), p.scene.Tile(cell) == levels.Wall
	switch {
	case p.scene.puzzle() && isWall:
		p.block(cell, at)
	case p.scene.puzzle():
		p.pixels.Square(at, p.side, ui.Ground)
	case isWall && !p.scene.Level.Buried(cell):
		p.wall(cell, at)
	}
}

// block draws a puzzle's wall: dark, with a bright edge toward all that is not wall.
func (p spritePainter) block(cell levels.Cell, at image.Point) {
	edge := func(i int) int { // -1 for the first row or column of pixels, 1 for the last, and 0 for the others.
		return (i+1)/p.side - (p.side-i)/p.side
	}
	for i := range p.side * p.side {
		x, y, color := i%p.side, i/p.side, brickShade
		across, down := cell.X+edge(x), cell.Y+edge(y)
		if !p.scene.isWall(levels.Cell{X: across, Y: cell.Y}) || !p.scene.isWall(levels.Cell{X: cell.X, Y: down}) ||
			!p.scene.isWall(levels.Cell{X: across, Y: down}) {
			color = ui.Gold
		}
		p.pixels.Set(at.X-p.side/2+x, at.Y-p.side/2+y, color)
	}
}

// These colours are used only by sprites.
const brickShade, crystalShade, crystalLight, doorShade, peachShade ui.Color = 94, 163, 225, 55, 137

func (p spritePainter) item(cell levels.Cell) {
	at, tile := p.center(Place{At: cell}), p.scene.Tile(cell)
	if looks := p.scene.looks(cell, tile); looks.sprite != nil {
		p.pixels.Stamp(at, looks.sprite.Within(p.sideOfItem(cell)), tile.Arrow(), looks.inks)
	} else if tile == levels.GhostDoor {
		p.gate(cell, at)
	}
}

// sideOfItem returns the size in pixels for a cell's item. In a maze, a large item that has
// no other beside it is drawn as large as an actor.
func (p spritePainter) sideOfItem(cell levels.Cell) int {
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
	return min(p.actorSide, max(p.side, 7))
}

// gate draws a ghost door's bar, from wall to wall.
func (p spritePainter) gate(cell levels.Cell, at image.Point) {
	step, from, to := levels.Cell{}.Add(p.scene.gateAlong(cell)), 1-p.side, p.side
	if p.scene.puzzle() {
		from, to = -p.side/2, (p.side+1)/2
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
		block := ui.Rect{X: area.X + p.margin + cell.X*p.side, Y: area.Y + (p.margin+cell.Y*p.side)/2, W: p.side, H: p.side / 2}
		c.Fill(block, ' ', l.style)
		for y := range block.H {
			c.Text(block.X+1, block.Y+y, l.spelled(c), l.style)
		}
	}
}
