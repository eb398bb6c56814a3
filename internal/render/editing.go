package render

import (
	"image"
	"image/color"
	"image/draw"

	"pacmaze/internal/render/art"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// This file draws what the map editor adds to a scene, in each of the three views: the marks in
// Scene.Overlay, and the samples in its palette.

// overlay draws one of the editor's marks. Signs keep to a cell's second column, so that its tile can still be seen.
func (p textPainter) overlay(mark Mark) {
	if mark.Kind == Selection {
		for cell := range plane.Span(mark.At, mark.To).Within(plane.At(p.view.Origin, p.view.Visible())).All() {
			p.highlight(cell, ui.Grey)
		}
		return
	}
	rect, visible := p.view.Rect(mark.At)
	if !visible {
		return
	}
	c := p.canvas
	switch mark.Kind {
	case RouteStep:
		if c.ASCII {
			p.signIfBlank(rect, '~', ui.Cyan) // In ASCII a + is a wall's corner.
		} else {
			p.signIfBlank(rect, '+', ui.Cyan)
		}
	case Death:
		p.signIfBlank(rect, '×', ui.Grey)
	case Badge:
		c.Set(rect.X+1, rect.Y, mark.Sign, ui.Block(mark.Color))
	case MirroredCursor:
		p.highlight(mark.At, ui.Grey)
	case Cursor:
		p.highlight(mark.At, ui.White)
		if c.Mono { // Brackets tell the cursor from the selection and the player, which are in reverse video too.
			c.Set(rect.X-1, rect.Y, '[', ui.Strong(ui.White))
			c.Set(rect.X+1, rect.Y, ']', ui.Strong(ui.White))
		}
	}
}

// signIfBlank puts a sign with no background in a cell's second column, if that is blank.
func (p textPainter) signIfBlank(cell ui.Rect, sign rune, color ui.Color) {
	style := ui.Ink(color)
	if p.scene.puzzle() {
		style.BG = ui.Ground
	}
	if p.canvas.Row(cell.Y)[cell.X+1].Rune == ' ' {
		p.canvas.Set(cell.X+1, cell.Y, sign, style)
	}
}

func (p textPainter) highlight(cell levels.Cell, color ui.Color) {
	rect, _ := p.view.Rect(cell)
	if p.scene.puzzle() && p.scene.isWall(cell) && !p.canvas.Mono {
		// A puzzle's wall is only a background colour, which the highlight would hide.
		p.canvas.Fill(rect, '▒', ui.Style{FG: ui.Brown, BG: color})
	} else {
		p.canvas.Restyle(rect, ui.Block(color))
	}
}

// overlay draws one of the editor's marks into the bitmap. Those that are characters come later, from signs.
func (p spritePainter) overlay(mark Mark) {
	switch at := p.center(Place{At: mark.At}); mark.Kind {
	case RouteStep:
		if tile := p.scene.Tile(mark.At); (tile == levels.Floor || tile == levels.Pellet) && !p.scene.occupied(mark.At) {
			p.pixels.Square(at, 2, ui.Cyan)
		}
	case Selection:
		p.outline(plane.Span(mark.At, mark.To), ui.Grey)
	case MirroredCursor:
		p.outline(plane.Span(mark.At, mark.At), ui.Grey)
	case Cursor:
		p.outline(plane.Span(mark.At, mark.At), ui.White)
	}
}

// outline draws a line just outside an area's cells or, where the bitmap ends, along their edge.
func (p spritePainter) outline(area plane.Area, color ui.Color) {
	left, top := max(p.margin+area.Min.X*p.side-1, 0), max(p.margin+area.Min.Y*p.side-1, 0)
	last := p.extent().Sub(image.Pt(1, 1))
	right, bottom := min(p.margin+(area.Max.X+1)*p.side, last.X), min(p.margin+(area.Max.Y+1)*p.side, last.Y)
	for x := left; x <= right; x++ {
		p.pixels.Set(x, top, color)
		p.pixels.Set(x, bottom, color)
	}
	for y := top; y <= bottom; y++ {
		p.pixels.Set(left, y, color)
		p.pixels.Set(right, y, color)
	}
}

// signs writes the editor's marks that are characters over the finished bitmap, just right of their cells' middles.
func (p spritePainter) signs(c *ui.Canvas, area ui.Rect) {
	for _, mark := range p.scene.Overlay {
		at := p.center(Place{At: mark.At})
		switch x, y := area.X+at.X+1, area.Y+at.Y/2; mark.Kind {
		case Death:
			c.Set(x, y, '×', ui.Ink(ui.Grey))
		case Badge:
			c.Set(x, y, mark.Sign, ui.Block(mark.Color))
		}
	}
}

// overlay draws one of the editor's marks. The cursor and badges stay large enough to be found among tiny cells.
func (p pixelPainter) overlay(mark Mark) {
	const leastPixels = 13.0
	at, least := Place{At: mark.At}, leastPixels/float64(p.view.side)
	switch mark.Kind {
	case RouteStep:
		p.put(art.Pad{Ink: p.ink(ui.Cyan)}, 0.7, at, markLayer)
	case Death: // It goes just right of the middle, as in text, so that a pellet can still be seen.
		p.put(art.Cross{Ink: p.ink(ui.Grey)}, 0.45, Place{At: mark.At, Along: levels.Left, Behind: 0.4}, markLayer)
	case Badge:
		p.put(art.Badge{Ink: p.ink(mark.Color), Sign: mark.Sign}, max(0.7, least), at, topLayer)
	case Selection:
		p.tint(plane.Span(mark.At, mark.To))
	case MirroredCursor:
		p.put(art.Frame{Ink: p.ink(ui.Silver)}, max(1.2, least), at, topLayer)
	case Cursor:
		p.put(art.Frame{Ink: p.ink(ui.White), Whole: true}, max(1.2, least), at, topLayer)
	}
}

// tint lightens an area with a translucent strip on each row, which is far less to send than one large image.
func (p pixelPainter) tint(area plane.Area) {
	v := p.view
	bounds := image.Rect(0, 0, area.Size().Width*v.side, v.side)
	if v.selectionStrip == nil || v.selectionStrip.Rect != bounds {
		v.selectionStrip = image.NewRGBA(bounds)
		draw.Draw(v.selectionStrip, bounds, image.NewUniform(color.Alpha{A: 80}), image.Point{}, draw.Src)
	}
	for cell := area.Min; cell.Y <= area.Max.Y; cell.Y++ {
		at := p.corner.Add(v.cell(Place{At: cell}))
		p.canvas.Place(graphics.Sprite{Image: v.selectionStrip, At: at, Layer: topLayer - 1})
	}
}

// DrawSample draws a level of one cell, which holds a tile or a ghost, for the editor's palette. It takes two
// columns and one row: in pixels beside a board in pixels, and otherwise in text.
func DrawSample(c *ui.Canvas, x, y int, sample *levels.Level) {
	scene := OfLevel(sample)
	switch tile := sample.Tile(levels.Cell{}); {
	case len(scene.Ghosts) > 0:
		if !scene.puzzle() && !c.HasPicture() {
			x-- // In a maze's text view a ghost starts a column early.
		}
		DrawGhost(c, x, y, sample.Mode, scene.Ghosts[0])
	case tile == levels.Wall && c.HasPicture():
		shapeMaker{c}.icon(art.Wall{Ink: c.RGB(scene.wallStyle(c, ui.PixelView).line)}, x, y)
	case tile == levels.Player && c.HasPicture():
		shapeMaker{c}.icon(pixelPainter{shapeMaker: shapeMaker{c}, scene: &scene}.pacMan(Player{}), x, y)
	case tile == levels.Pellet && c.HasPicture(): // An icon would fill its two columns, and look like a power pellet.
		tiles[tile].maze.draw(c, x, y)
	case tile != levels.Floor:
		DrawTile(c, x, y, sample.Mode, tile)
	}
}

// DrawSpriteSample is DrawSample as a sprite, which takes four columns and two rows.
func DrawSpriteSample(c *ui.Canvas, x, y int, sample *levels.Level) {
	const side = 4
	scene, view := OfLevel(sample), &spriteView{grid: grid{size: sample.Size(), side: side}}
	p := spritePainter{view, &scene, side, side, scene.wallStyle(c, ui.SpriteView)}
	p.pixels.Reset(side, side)
	p.ground(levels.Cell{})
	p.item(levels.Cell{})
	if scene.isWall(levels.Cell{}) && !scene.puzzle() { // A maze's wall with no neighbours would be one pixel.
		corner := sprite.Picture{"    ", "  ##", " #  ", " #  "}
		p.pixels.Stamp(p.center(Place{}), corner, levels.Right, sprite.Inks{Main: p.wallStyle.line})
	}
	if sample.Tile(levels.Cell{}) == levels.Player {
		p.player(Player{})
	}
	for _, ghost := range scene.Ghosts {
		p.ghost(ghost)
	}
	p.pixels.Draw(c, x, y)
	if scene.puzzle() {
		p.letters(c, ui.Rect{X: x, Y: y})
	}
}
