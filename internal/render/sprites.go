package render

import (
	"image"
	"math"
	"strconv"

	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// spriteScales is the range of pixels to a cell for which there is art.
var spriteScales = map[levels.Mode]struct{ least, most int }{levels.Arcade: {3, 5}, levels.Puzzle: {4, 9}}

// spriteView draws a whole board in half-block pixels. In a maze the walls are
// one pixel thin, so a sprite can be almost two cells wide.
type spriteView struct {
	scale  int // Pixels to a cell, or 0 if the board doesn't fit.
	margin int // Room for sprites at the edge.
	size   levels.Size
	pixels sprite.Pixels
	walls  wallMass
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

func (v *spriteView) center(place Place) image.Point {
	back := levels.Cell{}.Add(place.Along.Reverse())
	behind := int(math.Round(place.Behind * float64(v.scale)))
	middle := v.margin + v.scale/2
	return image.Pt(place.At.X*v.scale+middle+back.X*behind, place.At.Y*v.scale+middle+back.Y*behind)
}

func (v *spriteView) draw(c *ui.Canvas, area ui.Rect, scene *Scene) {
	v.pixels.Reset(v.extent())
	p := spritePainter{v, scene, min(v.scale+1, 2*v.scale-3), 2*v.scale - 1, scene.wallStyle(c, ui.SpriteView)}
	if scene.puzzle() {
		p.itemSide, p.actorSide = v.scale, v.scale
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
			v.pixels.Stamp(image.Pt(at.X, at.Y+(v.scale-3)/2), sprite.Crystal[0], levels.Right, tiles[levels.Crystal].inks)
		}
	}
	for _, mark := range scene.Overlay {
		p.overlay(mark)
	}
	v.pixels.Draw(c, area.X, area.Y)
	if scene.puzzle() && v.scale == 4 {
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

type spritePainter struct {
	*spriteView
	scene               *Scene
	itemSide, actorSide int
	wallStyle           wallStyle
}

func (p spritePainter) markBelow(mark Mark) {
	at := p.center(Place{At: mark.At})
	switch {
	case mark.Kind == Start:
		p.pixels.Square(at, p.scale, ui.Forest)
	case mark.Kind == PatrolNext && p.scene.puzzle():
		p.pixels.Square(at, p.scale, ui.Cyan)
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
		p.pixels.Stamp(at, sprite.Door.Within(p.side(mark.At)), p.scene.Tile(mark.At).Arrow(), sprite.Inks{Second: ui.Red, Hole: ui.Black})
	case mark.Kind == HintWay:
		p.pixels.Stamp(at, sprite.Arrow[0], mark.Dir, sprite.Inks{Main: ui.Yellow})
	case mark.Kind == PatrolNext && p.scene.puzzle(): // In case a tile hides the cyan ground.
		p.pixels.Stamp(at, sprite.Frame.Within(p.itemSide), levels.Right, sprite.Inks{Main: ui.Cyan})
	case mark.Kind == PatrolNext:
		// The patrol itself covers its next cell, so the arrow lies just past its edge.
		p.pixels.Stamp(p.center(Place{At: mark.At, Along: mark.Dir, Behind: -0.4}), sprite.Arrow[0], mark.Dir, sprite.Inks{Main: ui.Cyan})
	}
}
