package generator

import (
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// windowIn returns the part of an area around centre that is about one screenful.
// What belongs together is built inside one, which spares both the search and the
// player long walks on a large board.
func windowIn(a plane.Area, centre levels.Cell) plane.Area {
	const cells, side = 400, 20
	whole := a.Size()
	width := min(whole.Width, cells/min(whole.Height, side))
	height := min(whole.Height, cells/width)
	corner := levels.Cell{
		X: max(a.Min.X, min(centre.X-width/2, a.Max.X-width+1)),
		Y: max(a.Min.Y, min(centre.Y-height/2, a.Max.Y-height+1)),
	}
	return plane.At(corner, levels.Size{Width: width, Height: height})
}
