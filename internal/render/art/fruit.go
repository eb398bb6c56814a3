package art

import (
	"image/color"
	"math"
)

type (
	// Strawberry and the others are the fruit.
	Strawberry struct{}
	// Cherries is a pair.
	Cherries struct{}
	// Orange has a leaf.
	Orange struct{}
	// Grapes is a bunch.
	Grapes struct{}
	// Banana lies on its side.
	Banana struct{}
	// Apple is red.
	Apple struct{}
	// Pineapple has a crown.
	Pineapple struct{}
	// Pear is green.
	Pear struct{}
)

var (
	red   = color.RGBA{240, 36, 60, 255}
	green = color.RGBA{60, 190, 70, 255}
	brown = color.RGBA{165, 110, 55, 255}
)

// leaf returns a leaf whose tips are at two points.
func leaf(from, to xy) outline {
	middle, along := from.plus(to).times(0.5), to.minus(from)
	across := xy{-along.y, along.x}.times(0.42)
	return outline{from, middle.minus(across), to, middle.plus(across)}.rounded(along.length()/4, 0)
}

// ball is a round fruit with a glint.
func (p *pen) ball(ink color.RGBA, x, y, radius float64) {
	p.fill(darker(ink, 0.3), disc(x, y, radius))
	p.fill(ink, disc(x-radius/12, y-radius/12, radius*0.87))
	p.fill(lighter(ink, 0.7), disc(x-radius*0.38, y-radius*0.38, radius/5))
}

func (Strawberry) draw(p *pen) {
	p.fill(red, blob(-0.95, -0.6, 0, -0.66, 0.95, -0.6, 0.6, 0.45, 0, 1.1, -0.6, 0.45))
	for _, seed := range polygon(-0.45, -0.12, 0, -0.05, 0.45, -0.12, -0.24, 0.26, 0.24, 0.26, 0, 0.6) {
		p.fill(lighter(gold, 0.6), oval(seed.x, seed.y, 0.055, 0.085))
	}
	p.fill(green, polygon(-0.68, -0.66, -0.1, -0.72, -0.06, -0.98, 0.1, -0.98, 0.1, -0.72, 0.68, -0.66, 0.32, -0.52, 0.36, -0.3,
		0, -0.46, -0.36, -0.3, -0.32, -0.52))
}

func (Cherries) draw(p *pen) {
	p.fill(brown, stroke(0.1, polygon(-0.45, 0.05, -0.2, -0.42, 0.25, -0.8, 0.3, -0.3, 0.44, 0.2))...)
	p.fill(green, leaf(xy{0.2, -0.82}, xy{0.98, -0.55}))
	p.ball(red, -0.48, 0.32, 0.45)
	p.ball(red, 0.44, 0.5, 0.45)
}

func (Orange) draw(p *pen) {
	p.ball(color.RGBA{255, 150, 20, 255}, 0, 0.16, 0.78)
	p.fill(green, leaf(xy{-0.05, -0.52}, xy{0.75, -0.92}), disc(0, -0.55, 0.1))
}

func (Grapes) draw(p *pen) {
	p.fill(brown, stroke(0.12, polygon(0, -0.4, -0.15, -0.9))...)
	p.fill(green, leaf(xy{-0.05, -0.62}, xy{0.75, -0.9}))
	for _, grape := range polygon(0, 0.66, -0.27, 0.22, 0.27, 0.22, -0.52, -0.24, 0.52, -0.24, 0, -0.26) {
		p.ball(color.RGBA{170, 90, 245, 255}, grape.x, grape.y, 0.31)
	}
}

func (Banana) draw(p *pen) {
	skin, inner := color.RGBA{255, 228, 90, 255}, arc(-0.75, -0.75, 1.32, 0.01*math.Pi, 0.49*math.Pi).hole()
	p.fill(darker(skin, 0.25), append(arc(-0.1, -0.1, 0.96, -0.24*math.Pi, 0.74*math.Pi), inner...))
	p.fill(skin, append(arc(-0.24, -0.24, 0.96, -0.16*math.Pi, 0.66*math.Pi), inner...))
	p.fill(brown, append(stroke(0.2, polygon(0.6, -0.68, 0.54, -0.88)), disc(-0.72, 0.58, 0.09))...)
}

func (Apple) draw(p *pen) {
	p.fill(brown, stroke(0.12, polygon(0, -0.35, -0.12, -0.85))...)
	p.fill(red, blob(0, -0.36, 0.55, -0.72, 1, -0.05, 0.5, 1, 0, 0.8, -0.5, 1, -1, -0.05, -0.55, -0.72))
	p.fill(green, leaf(xy{0, -0.56}, xy{0.66, -0.98}))
	p.fill(lighter(red, 0.7), oval(-0.48, -0.08, 0.1, 0.2))
}

func (Pineapple) draw(p *pen) {
	p.fill(green, polygon(-0.2, -0.2, -0.62, -0.66, -0.24, -0.56, -0.32, -0.94, -0.08, -0.7, 0, -1, 0.08, -0.7, 0.32, -0.94,
		0.24, -0.56, 0.62, -0.66, 0.2, -0.2))
	p.fill(gold, box(0, 0.33, 0.54, 0.64, 0.48))
	for _, line := range []outline{polygon(-0.2, -0.22, 0.48, 0.46), polygon(-0.48, 0.04, 0.32, 0.84), polygon(-0.48, 0.56, -0.12, 0.92)} {
		mirrored := polygon(-line[0].x, line[0].y, -line[1].x, line[1].y)
		p.fill(brown, append(stroke(0.07, line), stroke(0.07, mirrored)...)...)
	}
}

func (Pear) draw(p *pen) {
	skin := color.RGBA{190, 220, 60, 255}
	p.fill(brown, stroke(0.11, polygon(0, -0.6, 0.16, -0.92))...)
	p.fill(skin, disc(0, 0.36, 0.62), disc(0, -0.38, 0.32), polygon(-0.31, -0.45, 0.31, -0.45, 0.5, 0.05, -0.5, 0.05))
	p.fill(lighter(skin, 0.7), oval(-0.3, 0.28, 0.09, 0.18))
}
