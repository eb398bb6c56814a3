package render

import (
	"image"
	"math"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// grid places a board's cells among pixels: real ones in the pixel view, and half blocks in the sprite view.
type grid struct {
	size   levels.Size
	side   int         // Pixels to a cell. It is 0 in the grid of a view that isn't in use.
	margin int         // Pixels round the board, for actors that are larger than a cell.
	char   image.Point // Pixels to one of the terminal's characters.
}

// spriteGrid returns the sprite view's grid for a level, with cells of some side.
func spriteGrid(level *levels.Level, side int) grid {
	g := grid{size: level.Size(), side: side, char: image.Pt(1, 2)}
	if level.Mode == levels.Arcade {
		g.margin = 1
	}
	return g
}

// pixelGrid is spriteGrid for the pixel view.
func pixelGrid(level *levels.Level, side int, char image.Point) grid {
	g := grid{size: level.Size(), side: side, char: char}
	if level.Mode == levels.Arcade {
		g.margin = side / 4
	}
	return g
}

// largestGrid returns the grid with the largest side, from least to most, that fits a room, or else the zero grid.
func largestGrid(room ui.Rect, least, most int, withSide func(side int) grid) grid {
	for side := most; side >= least; side-- {
		if w, h := withSide(side).chars(); w <= room.W && h <= room.H {
			return withSide(side)
		}
	}
	return grid{}
}

// extent returns the board's size in pixels, with its margins.
func (g grid) extent() image.Point {
	return image.Pt(g.size.Width*g.side+2*g.margin, g.size.Height*g.side+2*g.margin)
}

// chars returns the columns and rows that the board takes.
func (g grid) chars() (w, h int) {
	extent := g.extent()
	return (extent.X + g.char.X - 1) / g.char.X, (extent.Y + g.char.Y - 1) / g.char.Y
}

// corner returns the window's pixel at which the board starts, if it is centred in an area.
func (g grid) corner(area ui.Rect) image.Point {
	spare := image.Pt(area.W*g.char.X, area.H*g.char.Y).Sub(g.extent())
	return image.Pt(area.X*g.char.X, area.Y*g.char.Y).Add(spare.Div(2))
}

// cell returns the top left pixel of a place, from the board's corner.
func (g grid) cell(place Place) image.Point {
	back := levels.Cell{}.Add(place.Along.Reverse())
	behind := int(math.Round(place.Behind * float64(g.side)))
	return image.Pt(g.margin+place.At.X*g.side+back.X*behind, g.margin+place.At.Y*g.side+back.Y*behind)
}

// center returns the middle pixel of a place, from the board's corner.
func (g grid) center(place Place) image.Point { return g.cell(place).Add(image.Pt(g.side/2, g.side/2)) }
