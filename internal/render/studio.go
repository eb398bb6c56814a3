package render

import (
	"image"
	"image/color"

	"pacmaze/internal/render/art"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
)

// studio chooses the pixel view's shapes, in a canvas's theme.
type studio struct{ canvas *ui.Canvas }

func (s studio) ink(c ui.Color) color.RGBA { return s.canvas.RGB(c) }

func (s studio) finish() art.Finish {
	return art.Finish{Flat: s.canvas.Images.Protocol == graphics.Sixel, Grey: s.canvas.Mono}
}

func (s studio) tile(looks *tileLooks) art.Shape { return looks.shape(s.ink(looks.inks.Main)) }

func (s studio) ghost(ghost Ghost, puzzle bool) art.Ghost {
	shape := art.Ghost{Ink: s.ink(ghost.color(puzzle)), Ripple: (ghost.At.X+ghost.At.Y)%2 == 1, Crowned: ghost.Marked}
	if ghost.Mood == Hunting && ghost.lettered(s.canvas) {
		shape.Letter = ghost.Kind.Letter
	}
	switch {
	case ghost.Mood == Eaten:
		return art.Ghost{Face: art.EyesOnly, Looking: ghost.Along}
	case ghost.Mood == Hunting && s.canvas.Mono:
		shape.Ink, shape.Looking = s.ink(ui.Silver), ghost.Along
	case ghost.capped(puzzle):
		shape.Looking, shape.Cap = ghost.Along, s.ink(ghost.color(false))
	case ghost.Mood == Hunting:
		shape.Looking = ghost.Along
	case ghost.Mood == Edible && s.canvas.Mono:
		shape.Ink, shape.Face = s.ink(ui.Slate), art.Scared
	default:
		shape.Face = art.Scared
	}
	return shape
}

// icon draws a shape in the middle of two columns.
func (s studio) icon(shape art.Shape, x, y int) {
	area := ui.Rect{X: x, Y: y, W: IconWidth, H: 1}
	room := s.canvas.Images.Pixels(area.Rectangle())
	side := min(room.Dx(), room.Dy()) * 9 / 10
	s.canvas.Open(area)
	at := room.Min.Add(room.Size().Sub(image.Pt(side, side)).Div(2))
	s.canvas.Place(graphics.Sprite{Image: art.Render(shape, side, s.finish()), At: at, Layer: topLayer})
}
