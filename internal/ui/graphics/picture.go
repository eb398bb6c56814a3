// Package graphics shows images in a terminal, by the kitty graphics protocol
// or as sixels. It is given whole pictures, and writes only what has changed.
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

// Any reports whether images can be shown. A guessed size of cell would garble them.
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
	Image *image.RGBA // Known by its address, so it must never change. It starts at 0,0.
	At    image.Point // Its top left corner, in pixels.
	Layer int         // Higher is in front.
}

func (s Sprite) bounds() image.Rectangle { return s.Image.Rect.Add(s.At) }

// Picture is the part of a frame that is not text, on black.
type Picture struct {
	Support
	Sprites []Sprite // From back to front.
	Open    Mask     // The characters in which it shows. Text has the others.
	// Coming is images that later pictures will have. Kitty is sent them now, so that no frame in play need wait.
	Coming []*image.RGBA
}

// Painter keeps a terminal up to date. Its methods return the bytes to send, which move the cursor.
type Painter interface {
	// Paint is for after the frame's text has been sent.
	Paint(picture Picture) []byte
	// Forget is for before the window is cleared or left.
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

// rectangles covers the set with few rectangles that don't overlap, none larger than most.
func (m Mask) rectangles(most image.Point) []image.Rectangle {
	var all []image.Rectangle
	m.Cells = slices.Clone(m.Cells)
	for i, set := range m.Cells {
		if !set {
			continue
		}
		r := image.Rect(0, 0, 1, 1).Add(image.Pt(i%m.Width, i/m.Width))
		for r.Max.X < m.Width && r.Dx() < most.X && m.Cells[i+r.Dx()] {
			r.Max.X++
		}
		for r.Max.Y < m.bounds().Max.Y && r.Dy() < most.Y && !slices.Contains(m.row(r.Max.Y, r.Min.X, r.Max.X), false) {
			r.Max.Y++
		}
		m.fill(r, false)
		all = append(all, r)
	}
	return all
}

// difference returns what only the one list has, and what only the other has. From
// frame to frame the lists are nearly the same, so their common ends are cut off first.
func difference[T comparable](before, after []T) (gone, come []T) {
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
			come = append(come, item)
		}
	}
	for _, item := range before {
		if surplus[item] > 0 {
			surplus[item]--
			gone = append(gone, item)
		}
	}
	return gone, come
}
