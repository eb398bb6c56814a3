// Package art has the pixel view's vector drawings.
//
// A Shape is a small comparable struct that draws itself by filling outlines with a pen. Render turns
// one into an image of any size, and caches it. A Board draws a level's walls and floor as one image.
package art

import (
	"image"
	"image/color"
	"sync"
)

// Shape is a drawing. Its fields are all that it depends on, so equal shapes look the same.
type Shape interface{ draw(p *pen) }

// Finish says how many colours a drawing may use.
type Finish struct {
	// Flat uses few colours and no highlights. It is for sixel, where each colour costs bytes in every frame.
	Flat bool
	Grey bool
}

// maxCacheBytes is the size at which the image cache is emptied.
const maxCacheBytes = 16 << 20

// cache returns the same image for equal shapes, so that a terminal needs to be sent it only once.
var cache struct {
	sync.Mutex
	images map[cacheKey]*image.RGBA
	bytes  int
}

type cacheKey struct {
	shape  Shape
	side   int
	finish Finish
}

// Render returns a shape as a square image, which must not be changed.
func Render(shape Shape, side int, finish Finish) *image.RGBA {
	cache.Lock()
	defer cache.Unlock()
	key := cacheKey{shape, side, finish}
	if img, has := cache.images[key]; has {
		return img
	}
	if cache.images == nil || cache.bytes > maxCacheBytes {
		cache.images, cache.bytes = map[cacheKey]*image.RGBA{}, 0
	}
	half := float64(side) / 2
	p := newPen(image.Pt(side, side), half, xy{half, half}, finish)
	shape.draw(p)
	cache.images[key] = p.image
	cache.bytes += len(p.image.Pix)
	return p.image
}

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
)

// mix blends two colours: part 0 gives from, and 1 gives to.
func mix(from, to color.RGBA, part float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}

func darker(c color.RGBA, part float64) color.RGBA  { return mix(c, black, part) }
func lighter(c color.RGBA, part float64) color.RGBA { return mix(c, white, part) }
func faint(c color.RGBA, part float64) color.RGBA   { return mix(color.RGBA{}, c, part) }
