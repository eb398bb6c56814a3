package render

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

type pixelPainter struct {
	view *pixelView
	studio
	scene  *Scene
	corner image.Point
}

// render draws a shape so many cells wide, to a side that can be centred on a cell.
func (p pixelPainter) render(shape art.Shape, cells float64) *image.RGBA {
	side := p.view.side + 2*int(math.Round((cells-1)*float64(p.view.side)/2))
	return art.Render(shape, max(side, 2), p.finish())
}

func (p pixelPainter) place(img *image.RGBA, place Place, layer int) {
	inset := (p.view.side - img.Rect.Dx()) / 2
	p.canvas.Place(graphics.Sprite{Image: img, At: p.corner.Add(p.view.cell(place)).Add(image.Pt(inset, inset)), Layer: layer})
}

func (p pixelPainter) put(shape art.Shape, cells float64, place Place, layer int) {
	p.place(p.render(shape, cells), place, layer)
}

func (p pixelPainter) items() {
	pellet := p.item(levels.Cell{}, levels.Pellet) // Most items are, and it spares their look-ups.
	for cell := range p.scene.Level.Cells() {
		tile, place := p.scene.Tile(cell), Place{At: cell}
		if player := p.scene.Player; player != nil && player.At == cell && player.Behind > 0.4 && player.Eating != levels.Floor {
			tile = player.Eating
		}
		if shoved := p.scene.Shoved; shoved.At == cell && tile == levels.Box {
			place = shoved
		}
		switch tile {
		case levels.Floor, levels.Wall:
		case levels.Pellet:
			p.place(pellet, place, itemLayer)
		default:
			p.place(p.item(cell, tile), place, itemLayer)
		}
	}
}

// item draws a cell's tile.
func (p pixelPainter) item(cell levels.Cell, tile levels.Tile) *image.RGBA {
	looks := p.scene.looks(cell, tile)
	return p.render(p.tile(looks), p.size(looks))
}

func (p pixelPainter) size(looks *tileLooks) (cells float64) {
	cells = cmp.Or(looks.cells, 1.3)
	if p.scene.puzzle() {
		return min(cells, 1)
	}
	return cells
}

func (p pixelPainter) mark(mark Mark) {
	at, puzzle := Place{At: mark.At}, p.scene.puzzle()
	switch mark.Kind {
	case Start:
		p.put(art.Pad{Ink: p.ink(ui.Forest)}, 1, at, floorLayer)
	case PatrolNext:
		if puzzle {
			p.put(art.Pad{Ink: p.ink(ui.Cyan)}, 1, at, floorLayer)
			p.put(art.Frame{Ink: p.ink(ui.Cyan)}, 1, at, markLayer)
		} else {
			p.put(art.Chevron{Ink: p.ink(ui.Cyan), Along: mark.Dir}, 0.6, at, markLayer)
		}
	case Respawn:
		p.actor(art.Ghost{Ink: p.ink(mark.Color), Face: art.Coming}, at, markLayer)
	case Hint:
		p.put(art.Chevron{Ink: p.ink(ui.White), Along: mark.Dir}, 0.9, at, topLayer)
	case HintSubject:
		p.put(art.Frame{Ink: p.ink(ui.White), Whole: true}, 1, at, markLayer)
	case HintTarget:
		p.put(art.Frame{Ink: p.ink(ui.White)}, 1, at, markLayer)
	case Prize:
		p.put(art.Frame{Ink: p.ink(ui.White)}, 1.7, at, markLayer)
	case Shut:
		door := p.scene.Tile(mark.At)
		p.put(art.Door{Ink: p.ink(ui.Red), Along: door.Arrow(), Barred: true}, p.size(&tiles[door]), at, markLayer)
	case HintWay:
		p.put(art.Chevron{Ink: p.ink(ui.Yellow), Along: mark.Dir}, 0.5, at, markLayer)
	}
}

func (p pixelPainter) popup(popup Popup) {
	p.put(art.Label{Ink: p.ink(ui.Cyan), Text: strconv.Itoa(popup.Points)}, 2.4, p.scene.popupPlace(popup), topLayer)
}
