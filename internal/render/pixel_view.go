package render

import (
	"image"
	"math"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

// pixelView draws a whole board as images, in a terminal that can show them.
type pixelView struct {
	side   int // Pixels to a cell, or 0 if the board doesn't fit.
	margin int // Room for actors at the edge.
	size   levels.Size
	images graphics.Support
	// boards caches the walls' image in up to two colours, between which they flash.
	boards map[art.Board]*image.RGBA

	chunked        chunkedBoard // Only the editor uses these two.
	selectionStrip *image.RGBA
}

// leastPixelSide returns the smallest cell that is playable: half a row high, and large enough for a ghost's eyes.
func leastPixelSide(images graphics.Support) int { return max(images.Cell.Y/2, 8) }

func (v *pixelView) fit(room ui.Rect, level *levels.Level, images graphics.Support, leastSide int) ui.Rect {
	v.size, v.images = level.Size(), images
	for side := 4 * images.Cell.Y; side >= leastSide; side-- {
		if w, h := v.setSide(side, level.Mode); w <= room.W && h <= room.H {
			return room.Center(w, h)
		}
	}
	v.side = 0
	return room
}

// setSide returns the columns and rows that the board then takes.
func (v *pixelView) setSide(side int, mode levels.Mode) (w, h int) {
	v.side, v.margin = side, 0
	if mode == levels.Arcade {
		v.margin = side / 4
	}
	extent, cell := v.extent(), v.images.Cell
	return (extent.X + cell.X - 1) / cell.X, (extent.Y + cell.Y - 1) / cell.Y
}

func (v *pixelView) extent() image.Point {
	return image.Pt(v.size.Width*v.side+2*v.margin, v.size.Height*v.side+2*v.margin)
}

// corner returns where in the window the board's image starts.
func (v *pixelView) corner(area ui.Rect) image.Point {
	room := v.images.Pixels(area.Rectangle())
	return room.Min.Add(room.Size().Sub(v.extent()).Div(2))
}

// cell returns the top left pixel of a place, from the board's corner.
func (v *pixelView) cell(place Place) image.Point {
	back := levels.Cell{}.Add(place.Along.Reverse())
	behind := int(math.Round(place.Behind * float64(v.side)))
	return image.Pt(v.margin+place.At.X*v.side+back.X*behind, v.margin+place.At.Y*v.side+back.Y*behind)
}

func (v *pixelView) board(board art.Board) *image.RGBA {
	if v.boards[board] == nil {
		if len(v.boards) != 1 {
			v.boards = map[art.Board]*image.RGBA{}
		}
		v.boards[board] = board.Render()
	}
	return v.boards[board]
}

// The layers, from back to front. None is below zero, where kitty 0.26 leaves trails.
const (
	boardLayer = iota
	floorLayer
	itemLayer
	markLayer
	playerLayer
	ghostLayer // And one more for each ghost.
	topLayer   = 999
)

func (v *pixelView) draw(c *ui.Canvas, area ui.Rect, scene *Scene) {
	p := pixelPainter{v, shapeMaker{c}, scene, v.corner(area)}
	c.Open(area)
	ink := p.ink(scene.wallStyle(c, ui.PixelView).line)
	board := art.Board{Level: scene.Level, Side: v.side, Margin: v.margin, Ink: ink, Finish: p.finish()}
	if scene.Editing {
		p.chunks(board)
	} else {
		if v.boards[board] == nil && !scene.puzzle() {
			p.preloadActors()
		}
		c.Place(graphics.Sprite{Image: v.board(board), At: p.corner, Layer: boardLayer})
		p.items()
	}
	if scene.showsRival() {
		p.rival(*scene.Rival)
	}
	for _, mark := range scene.Marks {
		p.mark(mark)
	}
	if scene.Player != nil {
		p.player(*scene.Player)
	}
	for i, ghost := range scene.Ghosts {
		p.ghost(ghost, ghostLayer+i)
	}
	for _, popup := range scene.Popups {
		p.popup(popup)
	}
	for _, mark := range scene.Overlay {
		p.overlay(mark)
	}
}
