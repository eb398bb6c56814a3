// Package graphics shows images in a terminal, by the kitty graphics protocol or as sixels.
//
// Each frame is described whole, as a Picture: a list of Sprites, and a Mask of the
// characters in which they may show. A Painter compares it with the last one and returns
// only the bytes for what has changed. kitty is sent each image once and afterwards only
// its position. With sixel, the characters that have changed are composed and sent again.
package graphics

import (
	"fmt"
	"image"
	"slices"
)

// Protocol is a way of sending images.
type Protocol uint8

// The protocols, the best last.
const (
	None Protocol = iota
	Sixel
	Kitty
)

// Support is what a terminal can show.
type Support struct {
	Protocol Protocol
	Cell     image.Point // A character's size in pixels.
}

// Any reports whether images can be shown. That needs a known cell size, since a guessed one would garble them.
func (s Support) Any() bool { return s.Protocol != None && s.Cell.X > 0 && s.Cell.Y > 0 }

// Pixels returns the pixels that a rectangle of characters covers.
func (s Support) Pixels(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X*s.Cell.X, cells.Min.Y*s.Cell.Y, cells.Max.X*s.Cell.X, cells.Max.Y*s.Cell.Y)
}

// cells returns the characters that a rectangle of pixels touches.
func (s Support) cells(pixels image.Rectangle) image.Rectangle {
	end := pixels.Max.Add(s.Cell).Sub(image.Pt(1, 1))
	return image.Rect(pixels.Min.X/s.Cell.X, pixels.Min.Y/s.Cell.Y, end.X/s.Cell.X, end.Y/s.Cell.Y)
}

// Sprite is an image at a place in the window.
type Sprite struct {
	Image *image.RGBA // Painters identify it by its address, so it must never be modified. Its bounds start at 0,0.
	At    image.Point // Its top left corner, in pixels.
	Layer int         // Higher is in front.
}

func (s Sprite) bounds() image.Rectangle { return s.Image.Rect.Add(s.At) }

// Picture is the part of a frame that is not text, on black.
type Picture struct {
	Support
	Sprites []Sprite // From back to front.
	Open    Mask     // The characters in which the picture shows. The others show text.
	// Coming has images that later pictures will use. kitty is sent them now, so that no
	// frame in play waits for one.
	Coming []*image.RGBA
}

// Painter keeps a terminal up to date. Its methods return the bytes to send, which move the cursor.
type Painter interface {
	// Paint returns the update to a picture. It must be sent after the frame's text.
	Paint(picture Picture) []byte
	// Forget returns what removes all images. It must be sent before the window is cleared or left.
	Forget() []byte
}

// NewPainter returns a painter for a protocol other than None.
func NewPainter(protocol Protocol) Painter {
	if protocol == Kitty {
		return &kittyPainter{}
	}
	return &sixelPainter{}
}

func appendCursor(out []byte, cell image.Point) []byte {
	return fmt.Appendf(out, "\x1b[%d;%dH", cell.Y+1, cell.X+1)
}

// Mask is a set of a window's characters.
type Mask struct {
	Width int
	Cells []bool // Row by row.
}

func (m Mask) bounds() image.Rectangle {
	return image.Rect(0, 0, m.Width, len(m.Cells)/max(m.Width, 1))
}

func (m Mask) row(y, from, to int) []bool { return m.Cells[y*m.Width:][from:to] }

func (m Mask) fill(area image.Rectangle, value bool) {
	area = area.Intersect(m.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := m.row(y, area.Min.X, area.Max.X)
		for x := range row {
			row[x] = value
		}
	}
}

// rectangles covers the set with a few rectangles that don't overlap and are no larger than maxSize.
func (m Mask) rectangles(maxSize image.Point) []image.Rectangle {
	var all []image.Rectangle
	m.Cells = slices.Clone(m.Cells)
	for i, set := range m.Cells {
		if !set {
			continue
		}
		r := image.Rect(0, 0, 1, 1).Add(image.Pt(i%m.Width, i/m.Width))
		for r.Max.X < m.Width && r.Dx() < maxSize.X && m.Cells[i+r.Dx()] {
			r.Max.X++
		}
		for r.Max.Y < m.bounds().Max.Y && r.Dy() < maxSize.Y && !slices.Contains(m.row(r.Max.Y, r.Min.X, r.Max.X), false) {
			r.Max.Y++
		}
		m.fill(r, false)
		all = append(all, r)
	}
	return all
}

// difference returns the items that only before has, and those that only after has. The lists
// are nearly the same from frame to frame, so their common start and end are cut off first.
func difference[T comparable](before, after []T) (removed, added []T) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	surplus := make(map[T]int, len(before))
	for _, item := range before {
		surplus[item]++
	}
	for _, item := range after {
		surplus[item]--
		if surplus[item] < 0 {
			added = append(added, item)
		}
	}
	for _, item := range before {
		if surplus[item] > 0 {
			surplus[item]--
			removed = append(removed, item)
		}
	}
	return removed, added
}
