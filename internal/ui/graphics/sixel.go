package graphics

import (
	"image"
	"image/draw"
)

const (
	// A patch is one sixel image. It is no wider than xterm accepts by default, and low
	// enough to get through a slow link quickly.
	maxPatchWidth, maxPatchHeight = 1000, 128
	// moreColors asks for 256 colours to an image, where xterm as a VT340 has 16.
	moreColors = "\x1b[?1;3;256S"
)

// sixelPainter repaints the characters in which something has changed. Its patches are
// opaque, since terminals disagree on what a transparent pixel shows.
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
		maxSize := image.Pt(maxPatchWidth/picture.Cell.X, maxPatchHeight/picture.Cell.Y)
		for _, cells := range s.stale(picture).rectangles(maxSize) {
			s.compose(picture.Sprites, picture.Pixels(cells))
			s.out = s.encoder.append(appendCursor(s.out, cells.Min), &s.patch)
		}
	}
	s.shown = picture
	return s.out
}

// stale returns the characters to repaint: those that a sprite has entered or left, or that text no longer covers.
func (s *sixelPainter) stale(picture Picture) Mask {
	stale := Mask{picture.Open.Width, make([]bool, len(picture.Open.Cells))}
	removed, added := difference(s.shown.Sprites, picture.Sprites)
	for _, sprite := range append(removed, added...) {
		stale.fill(picture.cells(sprite.bounds()), true)
	}
	for i, open := range picture.Open.Cells {
		stale.Cells[i] = open && (stale.Cells[i] || s.shown.Sprites == nil || !s.shown.Open.Cells[i])
	}
	return stale
}

func (s *sixelPainter) compose(sprites []Sprite, area image.Rectangle) {
	cleared := append(s.patch.Pix[:0], make([]byte, 4*area.Dx()*area.Dy())...)
	s.patch = image.RGBA{Pix: cleared, Stride: 4 * area.Dx(), Rect: area}
	for _, sprite := range sprites {
		if bounds := sprite.bounds(); bounds.Overlaps(area) {
			draw.Draw(&s.patch, bounds, sprite.Image, image.Point{}, draw.Over)
		}
	}
}

// Forget has nothing to send, since clearing a character also clears its sixels.
func (s *sixelPainter) Forget() []byte {
	s.shown = Picture{}
	return nil
}
