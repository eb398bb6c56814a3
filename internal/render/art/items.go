package art

import (
	"image/color"
	"math"

	"pacmaze/levels"
)

// Dot is a pellet.
type Dot struct{ Ink color.RGBA }

func (s Dot) draw(p *pen) { p.fill(s.Ink, disc(0, 0, 1)) }

// Orb is a power pellet.
type Orb struct{ Ink color.RGBA }

func (s Orb) draw(p *pen) {
	for radius := 1.0; radius > 0.65; radius -= 0.06 {
		p.highlight(faint(s.Ink, 0.07), disc(0, 0, radius))
	}
	p.fill(s.Ink, disc(0, 0, 0.62))
	p.highlight(lighter(s.Ink, 0.6), oval(-0.18, -0.2, 0.2, 0.17))
}

// Crystal is a cut gem.
type Crystal struct{ Ink color.RGBA }

func (s Crystal) draw(p *pen) {
	const top, girdle, tip = -0.58, -0.16, 0.76
	p.fill(s.Ink, polygon(-0.42, top, 0.42, top, 0.78, girdle, 0, tip, -0.78, girdle))
	p.fill(lighter(s.Ink, 0.6), polygon(-0.42, top, 0, top, -0.3, girdle, -0.78, girdle))
	p.fill(lighter(s.Ink, 0.35), polygon(0, top, 0.3, girdle, -0.3, girdle), polygon(-0.78, girdle, -0.3, girdle, 0, tip))
	p.fill(darker(s.Ink, 0.3), polygon(0.3, girdle, 0.78, girdle, 0, tip))
	p.fill(white, polygon(0.5, -0.85, 0.56, -0.64, 0.77, -0.58, 0.56, -0.52, 0.5, -0.31, 0.44, -0.52, 0.23, -0.58, 0.44, -0.64))
}

// Crate is a box.
type Crate struct{}

func (Crate) draw(p *pen) {
	wood := color.RGBA{214, 148, 84, 255}
	p.fill(darker(wood, 0.75), box(0, 0, 0.94, 0.94, 0.2))
	p.fill(wood, box(0, 0, 0.86, 0.86, 0.14))
	p.fill(darker(wood, 0.5), box(0, 0, 0.6, 0.6, 0.04))
	p.fill(darker(wood, 0.68), box(-0.2, 0, 0.025, 0.6, 0), box(0.2, 0, 0.025, 0.6, 0))
	p.fill(darker(wood, 0.12), stroke(0.24, polygon(-0.58, -0.58, 0.58, 0.58))...)
	p.fill(lighter(wood, 0.12), stroke(0.24, polygon(-0.58, 0.58, 0.58, -0.58))...)
	p.highlight(darker(wood, 0.6), disc(-0.72, -0.72, 0.05), disc(0.72, -0.72, 0.05), disc(-0.72, 0.72, 0.05), disc(0.72, 0.72, 0.05))
}

// Pit is a hole in the floor.
type Pit struct{ Ink color.RGBA }

func (s Pit) draw(p *pen) {
	p.fill(s.Ink, disc(0, 0, 0.88))
	p.fill(darker(s.Ink, 0.55), disc(0, 0, 0.77))
	p.fill(darker(s.Ink, 0.8), oval(0, 0.1, 0.7, 0.66))
	p.fill(black, oval(0, 0.22, 0.58, 0.53))
}

// Door is a one-way door.
type Door struct {
	Ink    color.RGBA
	Along  levels.Dir
	Barred bool
}

func (s Door) draw(p *pen) {
	p.facing = s.Along
	p.fill(darker(s.Ink, 0.35), box(0, 0, 0.9, 0.9, 0.22))
	p.fill(lighter(s.Ink, 0.3), stroke(0.22, polygon(-0.5, -0.44, -0.1, 0, -0.5, 0.44))...)
	p.fill(white, stroke(0.22, polygon(0.1, -0.44, 0.5, 0, 0.1, 0.44))...)
	if s.Barred {
		p.fill(white, box(0.72, 0, 0.14, 0.95, 0.1))
	}
}

// Gate is the ghosts' door: a bar that joins the walls at its sides.
type Gate struct {
	Ink   color.RGBA
	Along levels.Dir
}

func (s Gate) draw(p *pen) {
	p.facing = s.Along
	p.fill(s.Ink, box(0, 0, 1, 0.1, 0))
}

// Exit is an archway, barred until it opens.
type Exit struct {
	Ink  color.RGBA
	Open bool
}

func (s Exit) draw(p *pen) {
	arch := func(half float64) outline {
		return append(arc(0, -0.08, half, math.Pi, 2*math.Pi), xy{half, 0.9}, xy{-half, 0.9})
	}
	p.fill(s.Ink, arch(0.82))
	if s.Open {
		p.fill(lighter(s.Ink, 0.8), arch(0.62))
		p.fill(darker(s.Ink, 0.55), polygon(0, -0.42, 0.44, 0.14, 0.16, 0.14, 0.16, 0.68, -0.16, 0.68, -0.16, 0.14, -0.44, 0.14))
		return
	}
	p.fill(black, arch(0.62))
	p.fill(s.Ink, box(-0.33, 0.14, 0.06, 0.76, 0), box(0, 0.08, 0.06, 0.82, 0), box(0.33, 0.14, 0.06, 0.76, 0), box(0, 0.2, 0.7, 0.06, 0))
}

// Coin is a bonus.
type Coin struct{ Ink color.RGBA }

func (s Coin) draw(p *pen) {
	p.fill(darker(s.Ink, 0.25), disc(0, 0, 0.76))
	p.fill(darker(s.Ink, 0.6), disc(0, 0, 0.63))
	curve := append(arc(0, -0.17, 0.17, 0.5*math.Pi, 1.8*math.Pi).hole(), arc(0, 0.17, 0.17, -0.5*math.Pi, 0.8*math.Pi)...)
	for i := range curve {
		curve[i].x *= 1.45
	}
	p.fill(white, append(stroke(0.11, curve), stroke(0.08, polygon(0, -0.48, 0, 0.48))...)...)
}

// Pad tints a cell's floor.
type Pad struct{ Ink color.RGBA }

func (s Pad) draw(p *pen) { p.fill(faint(s.Ink, 0.4), box(0, 0, 0.9, 0.9, 0.25)) }

// Frame marks a cell and leaves it visible: a whole ring, or only its corners.
type Frame struct {
	Ink   color.RGBA
	Whole bool
}

func (s Frame) draw(p *pen) {
	if s.Whole {
		p.fill(s.Ink, box(0, 0, 1, 1, 0.3), box(0, 0, 0.82, 0.82, 0.14).hole())
		return
	}
	for _, c := range polygon(-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88) {
		p.fill(s.Ink, stroke(0.18, polygon(c.x, c.y/2, c.x, c.y, c.x/2, c.y))...)
	}
}

// Chevron is an arrowhead.
type Chevron struct {
	Ink   color.RGBA
	Along levels.Dir
}

func (s Chevron) draw(p *pen) {
	p.facing = s.Along
	line := polygon(-0.25, -0.55, 0.3, 0, -0.25, 0.55)
	p.fill(black, stroke(0.62, line)...)
	p.fill(s.Ink, stroke(0.36, line)...)
}

// Wall is a piece of wall, for the editor's palette.
type Wall struct{ Ink color.RGBA }

func (s Wall) draw(p *pen) {
	p.fill(s.Ink, box(0, 0, 1, 0.6, 0.4))
	p.fill(darker(s.Ink, 0.8), box(0, 0, 0.8, 0.4, 0.25))
}

// Cross is a faint ×.
type Cross struct{ Ink color.RGBA }

func (s Cross) draw(p *pen) {
	p.fill(s.Ink, append(stroke(0.25, polygon(-0.8, -0.8, 0.8, 0.8)), stroke(0.25, polygon(-0.8, 0.8, 0.8, -0.8))...)...)
}

// Badge is one ASCII character on a disc.
type Badge struct {
	Ink  color.RGBA
	Sign rune
}

func (s Badge) draw(p *pen) {
	p.fill(s.Ink, disc(0, 0, 1))
	p.write(black, string(s.Sign), xy{}, 1.3)
}
