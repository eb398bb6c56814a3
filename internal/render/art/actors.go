package art

import (
	"image/color"
	"math"

	"pacmaze/levels"
)

var (
	pupil = color.RGBA{16, 24, 140, 255}
	gold  = color.RGBA{255, 205, 50, 255}
)

// PacMan is the player.
type PacMan struct {
	Ink    color.RGBA
	Facing levels.Dir
	Gape   float64 // Half the angle of his mouth. At π he has vanished.
	Hollow bool    // Only a dim outline is drawn.
}

func (s PacMan) draw(p *pen) {
	const radius = 0.94
	p.facing = s.Facing
	throat := xy{-0.22 * max(math.Cos(s.Gape), 0), 0}
	body := append(arc(0, 0, radius, s.Gape, 2*math.Pi-s.Gape), throat)
	if s.Hollow {
		p.fill(darker(s.Ink, 0.45), stroke(0.1, append(body, body[0]))...)
		return
	}
	p.fill(s.Ink, body)
}

// Burst is the sparks that end a life.
type Burst struct {
	Ink    color.RGBA
	Spread float64 // From 0 to 1.
}

func (s Burst) draw(p *pen) {
	const rays = 8
	for i := range rays {
		angle := 2 * math.Pi * float64(i) / rays
		p.fill(s.Ink, stroke(0.14, outline{polar(0.2+0.6*s.Spread, angle), polar(0.5+0.4*s.Spread, angle)})...)
	}
}

// Face is a ghost's expression.
type Face uint8

// The faces.
const (
	Glaring Face = iota
	Scared
	EyesOnly
	Coming // A faint body with no face. It marks where an eaten ghost will come back.
)

// Ghost is a ghost.
type Ghost struct {
	Ink     color.RGBA
	Face    Face
	Looking levels.Dir
	Ripple  bool       // Draw the second of the skirt's two animation frames.
	Letter  rune       // If not 0, it is written on the skirt, for when colour can't tell the ghosts apart.
	Cap     color.RGBA // The colour of a cap on its head. The zero value draws none.
	Crowned bool
}

func (s Ghost) draw(p *pen) {
	if s.Crowned { // The ghost shrinks to make room for the crown.
		p.origin.y += 0.14 * p.scale
		p.scale *= 0.86
	}
	switch s.Face {
	case Glaring:
		s.body(p)
		s.eyes(p)
		p.fill(s.Cap, arc(0, -0.05, 0.95, 1.16*math.Pi, 1.84*math.Pi), box(0, -0.52, 0.98, 0.1, 0.1))
	case Scared:
		s.body(p)
		ink := darker(s.Ink, 0.85)
		p.fill(ink, oval(-0.3, -0.22, 0.13, 0.17), oval(0.3, -0.22, 0.13, 0.17))
		p.fill(ink, stroke(0.12, polygon(-0.54, 0.36, -0.32, 0.18, -0.11, 0.36, 0.11, 0.18, 0.32, 0.36, 0.54, 0.18))...)
	case Coming:
		shape := s.outline()
		p.fill(faint(s.Ink, 0.25), shape)
		p.fill(s.Ink, stroke(0.08, append(shape, shape[0]))...)
	case EyesOnly:
		s.eyes(p)
	}
	if s.Crowned {
		crown := polygon(-0.55, -1.3, -0.28, -1.02, 0, -1.32, 0.28, -1.02, 0.55, -1.3, 0.46, -0.72, -0.46, -0.72)
		p.fill(black, stroke(0.12, append(crown, crown[0]))...)
		p.fill(gold, crown)
	}
}

func (s Ghost) outline() outline {
	const half, steps, waves = 0.9, 48, 3
	body := arc(0, -0.05, half, math.Pi, 2*math.Pi)
	for i := range steps + 1 {
		along := float64(i) / steps
		wave := math.Abs(math.Sin(along * waves * math.Pi))
		if s.Ripple {
			wave = math.Abs(math.Cos(along * waves * math.Pi))
		}
		body = append(body, xy{half * (1 - 2*along), 0.66 + 0.29*wave})
	}
	return body
}

func (s Ghost) body(p *pen) {
	p.fill(s.Ink, s.outline())
	p.highlight(lighter(s.Ink, 0.4), stroke(0.1, arc(0, -0.05, 0.75, 1.27*math.Pi, 1.45*math.Pi))...)
}

func (s Ghost) eyes(p *pen) {
	step := levels.Cell{}.Add(s.Looking)
	look, height, size := xy{float64(step.X), float64(step.Y)}, -0.18, 1.0
	if s.Letter != 0 {
		height, size = -0.38, 0.75
		p.write(black, string(s.Letter), xy{0, 0.3}, 0.62)
	}
	for _, side := range []float64{-0.35, 0.35} {
		eye := xy{side, 0}.plus(look.times(0.1)).times(size).plus(xy{0, height})
		p.fill(white, oval(eye.x, eye.y, 0.27*size, 0.33*size))
		eye = eye.plus(xy{0.12 * look.x, 0.17 * look.y}.times(size))
		p.fill(pupil, disc(eye.x, eye.y, 0.16*size))
	}
}

// Label is a few characters, such as the points for a ghost.
type Label struct {
	Ink  color.RGBA
	Text string
}

func (s Label) draw(p *pen) {
	const widthToHeight = 7.0 / 9
	height := min(0.56, 1.8/widthToHeight/float64(len(s.Text)))
	p.fill(faint(black, 0.85), box(0, 0, height*widthToHeight*float64(len(s.Text))/2+0.08, height/2+0.1, 0.15))
	p.write(s.Ink, s.Text, xy{}, height)
}
