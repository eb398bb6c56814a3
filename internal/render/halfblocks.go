package render

import (
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

type point struct{ x, y int }

// pixels is what sprites are drawn on.
type pixels struct{ ui.Bitmap }

// square fills a square around a centre. An even side has its extra pixel at the top left.
func (p *pixels) square(center point, side int, color ui.Color) {
	for y := range side {
		for x := range side {
			p.Set(center.x-side/2+x, center.y-side/2+y, color)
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
				p.Set(x, y, ink.main)
			case '+':
				p.Set(x, y, ink.second)
			case '.':
				p.Set(x, y, ink.hole)
			case 'o':
				p.Set(x, y, ui.White)
			}
		}
	}
}
