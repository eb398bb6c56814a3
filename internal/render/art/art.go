// Package art is the pixel view's drawings: shapes that can be drawn at any size.
package art

import (
	"image"
	"image/color"
	"sync"
)

// Shape is a drawing. Its fields are all that it depends on, so equal shapes look the same.
type Shape interface{ draw(p *pen) }

// Finish is how finely to draw.
type Finish struct {
	// Flat keeps to few colours, for sixel, where each costs bytes in every frame.
	Flat bool
	Grey bool
}

// mostKept is how many bytes of images are kept before the gallery is emptied.
const mostKept = 16 << 20

// gallery makes equal shapes the same image, which a terminal then needs only once.
var gallery struct {
	sync.Mutex
	images map[exhibit]*image.RGBA
	bytes  int
}

type exhibit struct {
	shape  Shape
	side   int
	finish Finish
}

// Render returns a shape as a square image, which must not be changed.
func Render(shape Shape, side int, finish Finish) *image.RGBA {
	gallery.Lock()
	defer gallery.Unlock()
	key := exhibit{shape, side, finish}
	if img, has := gallery.images[key]; has {
		return img
	}
	if gallery.images == nil || gallery.bytes > mostKept {
		gallery.images, gallery.bytes = map[exhibit]*image.RGBA{}, 0
	}
	half := float64(side) / 2
	p := newPen(image.Pt(side, side), half, xy{half, half}, finish)
	shape.draw(p)
	gallery.images[key] = p.image
	gallery.bytes += len(p.image.Pix)
	return p.image
}

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
)

// mix goes part of the way from one colour to another.
func mix(from, to color.RGBA, part float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}

func darker(c color.RGBA, part float64) color.RGBA  { return mix(c, black, part) }
func lighter(c color.RGBA, part float64) color.RGBA { return mix(c, white, part) }
func faint(c color.RGBA, part float64) color.RGBA   { return mix(color.RGBA{}, c, part) }
