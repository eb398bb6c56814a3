package ui

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"pacmaze/internal/ui/graphics"
)

// OtherBlank is a no-break space. It fills the characters in which the picture shows. It looks like a space
// but differs from one, so the cell is written again when the picture goes, and that erases its sixels.
const OtherBlank = '\u00a0'

// Rectangle returns r as the image package has it.
func (r Rect) Rectangle() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

// ShowPicture makes an area show the picture, which is the frame's images, until text is drawn over it.
func (c *Canvas) ShowPicture(area Rect) { c.Fill(area, OtherBlank, Style{}) }

// Place adds a sprite to the picture. It is visible only in the areas given to ShowPicture.
func (c *Canvas) Place(sprite graphics.Sprite) { c.sprites = append(c.sprites, sprite) }

// Preload says that an image will soon be placed, so that it can be sent to the terminal in advance.
func (c *Canvas) Preload(img *image.RGBA) { c.coming = append(c.coming, img) }

// HasPicture reports whether any sprite has been placed.
func (c *Canvas) HasPicture() bool { return len(c.sprites) > 0 }

// Picture returns the part of the frame that is not text.
func (c *Canvas) Picture() graphics.Picture {
	picture := graphics.Picture{Support: c.Images, Coming: c.coming}
	if !c.HasPicture() {
		return picture
	}
	picture.Sprites = slices.Clone(c.sprites)
	slices.SortStableFunc(picture.Sprites, func(a, b graphics.Sprite) int { return cmp.Compare(a.Layer, b.Layer) })
	picture.Open = graphics.Mask{Width: c.W, Cells: make([]bool, len(c.glyphs))}
	for i, glyph := range c.glyphs {
		picture.Open.Cells[i] = glyph.Rune == OtherBlank
	}
	return picture
}

// RGB returns a colour as the theme shows it, for use in an image. It doesn't apply the
// monochrome theme: the image must make itself grey.
func (c *Canvas) RGB(ink Color) color.RGBA {
	return c.palette.theme.translate(cmp.Or(ink, Silver)).RGB()
}

// Pixels draws two square pixels in one character, or nothing if both are black. It uses only background colours
// and the lower half block, since in common fonts the other blocks leave seams and overhang their neighbours.
func (c *Canvas) Pixels(x, y int, top, bottom Color) {
	dark := func(color Color) bool { return color == Plain || color == Black || c.Mono && color == Navy }
	switch {
	case dark(top) && dark(bottom):
	case dark(top):
		c.Set(x, y, '▄', Ink(bottom))
	case dark(bottom):
		c.Set(x, y, '▄', Style{FG: Black, BG: top})
	case top == bottom || c.Mono:
		c.Set(x, y, ' ', Style{FG: Black, BG: top})
	default:
		c.Set(x, y, '▄', Style{FG: bottom, BG: top})
	}
}

// Bitmap is a picture with two square pixels to a character. Drawing outside it is ignored.
type Bitmap struct {
	W, H   int
	colors []Color
}

// Reset clears the bitmap and sets its size in pixels. It reuses the memory.
func (b *Bitmap) Reset(w, h int) {
	b.W, b.H = w, h+h%2
	b.colors = append(b.colors[:0], make([]Color, b.W*b.H)...)
}

// Set colours a pixel.
func (b *Bitmap) Set(x, y int, color Color) {
	if uint(x) < uint(b.W) && uint(y) < uint(b.H) {
		b.colors[y*b.W+x] = color
	}
}

// Draw puts it on a canvas, from a column and row.
func (b *Bitmap) Draw(c *Canvas, x, y int) {
	for row := range b.H / 2 {
		tops, bottoms := b.colors[2*row*b.W:], b.colors[(2*row+1)*b.W:]
		if c.ASCII { // ASCII has no half blocks.
			bottoms = tops
		}
		for column := range b.W {
			c.Pixels(x+column, y+row, tops[column], bottoms[column])
		}
	}
}
