package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"pacmaze/levels"
)

// pen fills outlines in an image. A shape's coordinates run from -1 to 1 on both axes, with y downward.
type pen struct {
	Finish
	image  *image.RGBA
	scale  float64 // Pixels to a unit.
	origin xy
	facing levels.Dir // Shapes are drawn facing right, and are turned to face this way.

	raster vector.Rasterizer
	mask   *image.Alpha
}

func newPen(size image.Point, scale float64, origin xy, finish Finish) *pen {
	bounds := image.Rectangle{Max: size}
	return &pen{Finish: finish, image: image.NewRGBA(bounds), scale: scale, origin: origin, mask: image.NewAlpha(bounds)}
}

// fill paints outlines together. One that runs the other way round makes a hole.
func (p *pen) fill(ink color.RGBA, outlines ...outline) {
	p.raster.Reset(p.mask.Rect.Dx(), p.mask.Rect.Dy())
	p.raster.DrawOp = draw.Src
	for _, o := range outlines {
		p.raster.MoveTo(p.pixel(o[0]))
		for _, point := range o[1:] {
			p.raster.LineTo(p.pixel(point))
		}
		p.raster.ClosePath()
	}
	p.raster.Draw(p.mask, p.mask.Rect, image.Opaque, image.Point{})
	if p.Flat { // Allow only one shade between covered and uncovered.
		for i, cover := range p.mask.Pix {
			p.mask.Pix[i] = [...]uint8{0, 128, 128, 255}[cover/64]
		}
	}
	if p.Grey {
		grey := uint8((2*int(ink.R) + 3*int(ink.G) + int(ink.B)) / 6)
		ink.R, ink.G, ink.B = grey, grey, grey
	}
	draw.DrawMask(p.image, p.image.Rect, image.NewUniform(ink), image.Point{}, p.mask, image.Point{}, draw.Over)
}

// highlight is like fill, but draws nothing in a flat finish.
func (p *pen) highlight(ink color.RGBA, outlines ...outline) {
	if !p.Flat {
		p.fill(ink, outlines...)
	}
}

func (p *pen) pixel(at xy) (x, y float32) {
	switch p.facing {
	case levels.Left:
		at = xy{-at.x, at.y}
	case levels.Up:
		at = xy{at.y, -at.x}
	case levels.Down:
		at = xy{at.y, at.x}
	}
	at = p.origin.plus(at.times(p.scale))
	return float32(at.x), float32(at.y)
}

// write centres a line of text, with capitals of some height.
func (p *pen) write(ink color.RGBA, s string, center xy, height float64) {
	const capitals, top, boldness = 9, 2, 0.35 // In the font's dots.
	font, dot := basicfont.Face7x13, height/capitals
	var dots []outline
	for i, r := range []rune(s) {
		_, mask, from, _, _ := font.Glyph(fixed.Point26_6{}, r)
		left := float64(i*font.Advance) - float64(len(s)*font.Advance-1)/2
		for n := range font.Width * font.Height {
			x, y := n%font.Width, n/font.Width
			if _, _, _, set := mask.At(from.X+x, from.Y+y).RGBA(); set > 0 {
				at := center.plus(xy{left + float64(x) + 0.5, float64(y-top) + 0.5 - capitals/2.0}.times(dot))
				dots = append(dots, box(at.x, at.y, dot*(0.5+boldness), dot*(0.5+boldness/2), 0))
			}
		}
	}
	p.fill(ink, dots...)
}

type xy struct{ x, y float64 }

func (a xy) plus(b xy) xy       { return xy{a.x + b.x, a.y + b.y} }
func (a xy) minus(b xy) xy      { return xy{a.x - b.x, a.y - b.y} }
func (a xy) times(k float64) xy { return xy{a.x * k, a.y * k} }
func (a xy) length() float64    { return math.Hypot(a.x, a.y) }

func polar(radius, angle float64) xy { return xy{radius * math.Cos(angle), radius * math.Sin(angle)} }

// outline is a closed figure. Curves are made of short lines.
type outline []xy

// polygon makes an outline from the coordinates x1, y1, x2, y2 and so on.
func polygon(coordinates ...float64) outline {
	var o outline
	for pair := range slices.Chunk(coordinates, 2) {
		o = append(o, xy{pair[0], pair[1]})
	}
	return o
}

// arc runs clockwise from one angle to another, where 0 is to the right.
func arc(x, y, radius, from, to float64) outline {
	const steps = 48
	o := make(outline, steps+1)
	for i := range o {
		o[i] = xy{x, y}.plus(polar(radius, from+(to-from)*float64(i)/steps))
	}
	return o
}

func disc(x, y, radius float64) outline { return arc(x, y, radius, 0, 2*math.Pi) }

func oval(x, y, halfWidth, halfHeight float64) outline {
	o := disc(0, 0, 1)
	for i, point := range o {
		o[i] = xy{x + point.x*halfWidth, y + point.y*halfHeight}
	}
	return o
}

func box(x, y, halfWidth, halfHeight, radius float64) outline {
	left, right, top, bottom := x-halfWidth, x+halfWidth, y-halfHeight, y+halfHeight
	return polygon(left, top, right, top, right, bottom, left, bottom).rounded(radius, radius)
}

// blob is a polygon with its corners rounded as far as they can be.
func blob(coordinates ...float64) outline { return polygon(coordinates...).rounded(2, 2) }

// stroke is a line with round ends through some points.
func stroke(width float64, points outline) []outline {
	var pieces []outline
	for i, to := range points[1:] {
		from := points[i]
		angle := math.Atan2(to.y-from.y, to.x-from.x) + math.Pi/2
		pieces = append(pieces, append(arc(from.x, from.y, width/2, angle, angle+math.Pi), arc(to.x, to.y, width/2, angle-math.Pi, angle)...))
	}
	return pieces
}

// hole reverses an outline, so that it cuts a hole when it is filled together with another.
func (o outline) hole() outline {
	o = slices.Clone(o)
	slices.Reverse(o)
	return o
}

// rounded replaces each corner with a curve. The curve starts at the distance outer or inner from the corner,
// but no further than half way along a side. In a clockwise outline, outer corners are those that turn right.
func (o outline) rounded(outer, inner float64) outline {
	const steps, weight = 10, math.Sqrt2 / 2 // This weight makes a right angle a quarter circle.
	var curved outline
	for i, corner := range o {
		back, on := o[(i+len(o)-1)%len(o)].minus(corner), o[(i+1)%len(o)].minus(corner)
		reach := inner
		if back.x*on.y < back.y*on.x {
			reach = outer
		}
		reach = min(reach, back.length()/2, on.length()/2)
		back, on = back.times(reach/back.length()), on.times(reach/on.length())
		for step := range steps + 1 {
			t := float64(step) / steps
			a, b := (1-t)*(1-t), t*t
			curved = append(curved, corner.plus(back.times(a).plus(on.times(b)).times(1/(a+b+2*weight*t*(1-t)))))
		}
	}
	return curved
}
