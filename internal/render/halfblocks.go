package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

type point struct{ x, y int }

// pixels is a picture with two square pixels to a character.
type pixels struct {
	width, height int
	colors        []ui.Color
}

func (p *pixels) reset(width, height int) {
	p.width, p.height = width, height+height%2
	p.colors = append(p.colors[:0], make([]ui.Color, p.width*p.height)...)
}

func (p *pixels) set(x, y int, color ui.Color) {
	if uint(x) < uint(p.width) && uint(y) < uint(p.height) {
		p.colors[y*p.width+x] = color
	}
}

// square fills a square around a centre. An even side has its extra pixel at the top left.
func (p *pixels) square(center point, side int, color ui.Color) {
	for y := range side {
		for x := range side {
			p.set(center.x-side/2+x, center.y-side/2+y, color)
		}
	}
}

// picture is a square of pixels, row by row. A space is transparent.
type picture []string

// faint leaves out every other pixel.
func (p picture) faint() (sparse picture) {
	for y, line := range p {
		row := []byte(line)
		for x := 1 - y%2; x < len(row); x += 2 {
			row[x] = ' '
		}
		sparse = append(sparse, string(row))
	}
	return sparse
}

// inks colours a picture: # is the main ink, + the second, and . a hole in it. An o is white.
type inks struct{ main, second, hole ui.Color }

// stamp draws a picture that faces right so that it faces some way.
func (p *pixels) stamp(center point, art picture, facing levels.Dir, ink inks) {
	side := len(art)
	for row, line := range art {
		for column := range len(line) {
			x, y := column, row
			switch facing {
			case levels.Left:
				x = side - 1 - column
			case levels.Up:
				x, y = row, side-1-column
			case levels.Down:
				x, y = row, column
			}
			x, y = center.x-side/2+x, center.y-side/2+y
			switch line[column] {
			case '#':
				p.set(x, y, ink.main)
			case '+':
				p.set(x, y, ink.second)
			case '.':
				p.set(x, y, ink.hole)
			case 'o':
				p.set(x, y, ui.White)
			}
		}
	}
}

// show puts the picture on a canvas.
func (p *pixels) show(c *ui.Canvas, x, y int) {
	for row := range p.height / 2 {
		tops, bottoms := p.colors[2*row*p.width:], p.colors[(2*row+1)*p.width:]
		for column := range p.width {
			c.Pixels(x+column, y+row, tops[column], bottoms[column])
		}
	}
}
