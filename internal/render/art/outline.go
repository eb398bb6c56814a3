package art

import (
	"math"
	"slices"
)

// outline is a closed figure. Curves are made of short lines.
type outline []xy

// polygon takes x and y in turn.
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
