package ui

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"pacmaze/internal/ui/graphics"
)

// OtherBlank is a space that isn't one, so a change between the two must be sent. It
// fills the characters in which the picture shows, and what replaces it wipes the sixels out.
const OtherBlank = '\u00a0'

// Rectangle returns r as the image package has it.
func (r Rect) Rectangle() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

// Open lets the picture show in an area, until text is drawn over it.
func (c *Canvas) Open(area Rect) { c.Fill(area, OtherBlank, Style{}) }

// Place adds a sprite to the picture. It shows only where the canvas is open.
func (c *Canvas) Place(sprite graphics.Sprite) { c.sprites = append(c.sprites, sprite) }

// Foresee says that an image will soon be placed.
func (c *Canvas) Foresee(img *image.RGBA) { c.coming = append(c.coming, img) }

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

// RGB returns a colour as the theme has it, for an image. Monochrome leaves it to the image to be grey.
func (c *Canvas) RGB(ink Color) color.RGBA {
	return c.palette.theme.translate(cmp.Or(ink, Silver)).RGB()
}
