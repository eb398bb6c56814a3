package board

import (
	"math"
	"strconv"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// spriteScales is the pixels to a cell that there is art for.
var spriteScales = map[levels.Mode]struct{ least, most int }{levels.Arcade: {3, 5}, levels.Puzzle: {4, 9}}

// spriteView draws a whole board in half-block pixels. In a maze the walls are
// one pixel thin, so a sprite can be almost two cells wide.
type spriteView struct {
	scale  int // Pixels to a cell, or 0 if the board doesn't fit.
	margin int // Room for sprites at the edge.
	size   levels.Size
	pixels pixels
}

func (v *spriteView) fit(room ui.Rect, level *levels.Level) ui.Rect {
	v.size = level.Size()
	for scale := spriteScales[level.Mode].most; scale >= spriteScales[level.Mode].least; scale-- {
		if w, h := v.setScale(scale, level.Mode); w <= room.W && h <= room.H {
			return room.Center(w, h)
		}
	}
	v.scale = 0
	return room
}

// setScale returns the columns and rows that the board then takes.
func (v *spriteView) setScale(scale int, mode levels.Mode) (w, h int) {
	v.scale, v.margin = scale, 0
	if mode == levels.Arcade {
		v.margin = 1
	}
	w, h = v.extent()
	return w, (h + 1) / 2
}

func (v *spriteView) extent() (width, height int) {
	return v.size.Width*v.scale + 2*v.margin, v.size.Height*v.scale + 2*v.margin
}

func (v *spriteView) center(place Place) point {
	back := levels.Cell{}.Add(place.Along.Reverse())
	behind := int(math.Round(place.Behind * float64(v.scale)))
	middle := v.margin + v.scale/2
	return point{place.At.X*v.scale + middle + back.X*behind, place.At.Y*v.scale + middle + back.Y*behind}
}

func (v *spriteView) draw(c *ui.Canvas, area ui.Rect, scene *Scene) {
	v.pixels.reset(v.extent())
	p := spritePainter{v, scene, min(v.scale+1, 2*v.scale-3), 2*v.scale - 1}
	if scene.puzzle() {
		p.itemSide, p.actorSide = v.scale, v.scale
	}
	for cell := range scene.Level.Cells() {
		p.ground(cell)
	}
	for _, mark := range scene.Marks {
		p.markBelow(mark)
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
			v.pixels.stamp(point{at.x, at.y + (v.scale-3)/2}, crystalArt[0], levels.Right, tileInks[levels.Crystal])
		}
	}
	v.pixels.show(c, area.X, area.Y)
	p.letters(c, area)
	for _, popup := range scene.Popups {
		at, points := v.center(Place{At: popup.At}), strconv.Itoa(popup.Points)
		c.Text(area.X+at.x-len(points)/2, area.Y+at.y/2, points, ui.Strong(ui.Cyan))
	}
}

type spritePainter struct {
	*spriteView
	scene               *Scene
	itemSide, actorSide int
}

func (p spritePainter) ground(cell levels.Cell) {
	at, isWall := p.center(Place{At: cell}), p.scene.Tile(cell) == levels.Wall
	switch {
	case p.scene.puzzle() && isWall:
		p.pixels.square(at, p.scale, ui.Gold)
	case p.scene.puzzle():
		p.pixels.square(at, p.scale, ui.Ground)
	case isWall && !p.scene.Level.Buried(cell):
		p.wall(cell, at)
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

var tileInks = map[levels.Tile]inks{
	levels.Bonus:    {ui.White, ui.Forest, ui.Plain},
	levels.Crystal:  {ui.Pink, ui.White, ui.Plain},
	levels.Box:      {ui.White, ui.Plain, ui.Black},
	levels.Hole:     {ui.Blue, ui.Navy, ui.Black},
	levels.Exit:     {ui.Grey, ui.Black, ui.Plain},
	levels.OpenExit: {ui.Green, ui.Plain, ui.Black},
}

func (p spritePainter) item(cell levels.Cell) {
	at, tile := p.center(Place{At: cell}), p.scene.Tile(cell)
	switch {
	case tile == levels.Pellet:
		p.pixels.set(at.x, at.y, ui.Peach)
	case tile == levels.PowerPellet && p.scene.DimPower:
		p.pixels.stamp(at, powerArt.within(p.scale|1), levels.Right, inks{main: ui.Brown})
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
		tiny := p.scene.puzzle() && p.scale == 4 && tileArt[tile] != nil && tile != levels.Crystal && tile != levels.Hole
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

func (p spritePainter) markBelow(mark Mark) {
	at := p.center(Place{At: mark.At})
	switch {
	case mark.Kind == Start:
		p.pixels.square(at, p.scale, ui.Forest)
	case mark.Kind == PatrolNext && p.scene.puzzle():
		p.pixels.square(at, p.scale, ui.Cyan)
	}
}

func (p spritePainter) markAbove(mark Mark) {
	at := p.center(Place{At: mark.At})
	switch {
	case mark.Kind == Respawn:
		p.pixels.stamp(at, eyesArt.within(p.actorSide), levels.Right, inks{main: ui.White, second: ui.Navy})
	case mark.Kind == Hint:
		p.pixels.stamp(at, doorArt.within(p.itemSide), mark.Dir, inks{main: ui.Black, second: ui.White})
	case mark.Kind == HintSubject || mark.Kind == HintTarget:
		p.pixels.stamp(at, frameArt.within(p.itemSide), levels.Right, inks{main: ui.Yellow})
	case mark.Kind == HintWay:
		p.pixels.square(at, 2-p.scale%2, ui.Yellow)
	case mark.Kind == Death:
		p.pixels.stamp(at, frameArt.within(p.itemSide), levels.Right, inks{main: ui.Red})
	case mark.Kind == PatrolNext && p.scene.puzzle(): // In case a tile hides the cyan ground.
		p.pixels.stamp(at, frameArt.within(p.itemSide), levels.Right, inks{main: ui.Cyan})
	case mark.Kind == PatrolNext:
		// The patrol itself covers its next cell, so the marker lies just past its edge.
		ahead := p.center(Place{At: mark.At, Along: mark.Dir, Behind: -0.4})
		p.pixels.set(ahead.x, ahead.y, ui.Cyan)
	}
}
