package graphics

import (
	"image"
	"image/draw"
)

const (
	// A patch is no wider than xterm takes by default, and low enough to pass a slow link soon.
	mostPatchWidth, mostPatchHeight = 1000, 128
	// moreColors asks for 256 colours to an image, where xterm as a VT340 has 16.
	moreColors = "\x1b[?1;3;256S"
)

// sixelPainter paints anew the characters in which something has changed. Its
// patches are opaque, since terminals differ on what a clear pixel shows.
type sixelPainter struct {
	shown   Picture
	patch   image.RGBA
	encoder sixelEncoder
	out     []byte
}

func (s *sixelPainter) Paint(picture Picture) []byte {
	s.out = s.out[:0]
	if picture.Support != s.shown.Support || picture.Open.bounds() != s.shown.Open.bounds() {
		s.shown = Picture{}
	}
	if len(picture.Sprites) > 0 {
		if s.shown.Sprites == nil {
			s.out = append(s.out, moreColors...)
		}
		most := image.Pt(mostPatchWidth/picture.Cell.X, mostPatchHeight/picture.Cell.Y)
		for _, cells := range s.stale(picture).rectangles(most) {
			s.compose(picture.Sprites, picture.Pixels(cells))
			s.out = s.encoder.append(appendCursor(s.out, cells.Min), &s.patch)
		}
	}
	s.shown = picture
	return s.out
}

// stale returns the open characters that a sprite has entered or left, or that text has left.
func (s *sixelPainter) stale(picture Picture) Mask {
	stale := Mask{picture.Open.Width, make([]bool, len(picture.Open.Cells))}
	gone, come := difference(s.shown.Sprites, picture.Sprites)
	for _, sprite := range append(gone, come...) {
		stale.fill(picture.cells(sprite.bounds()), true)
	}
	for i, open := range picture.Open.Cells {
		stale.Cells[i] = open && (stale.Cells[i] || s.shown.Sprites == nil || !s.shown.Open.Cells[i])
	}
	return stale
}

func (s *sixelPainter) compose(sprites []Sprite, area image.Rectangle) {
	s.patch = image.RGBA{Pix: append(s.patch.Pix[:0], make([]byte, 4*area.Dx()*area.Dy())...), Stride: 4 * area.Dx(), Rect: area}
	for _, sprite := range sprites {
		if bounds := sprite.bounds(); bounds.Overlaps(area) {
			draw.Draw(&s.patch, bounds, sprite.Image, image.Point{}, draw.Over)
		}
	}
}

// Forget has nothing to send: sixels go with the characters that they are in.
func (s *sixelPainter) Forget() []byte {
	s.shown = Picture{}
	return nil
}
