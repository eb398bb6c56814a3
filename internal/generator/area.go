package generator

import (
	"iter"

	"pacmaze/levels"
)

// Area is a rectangle of cells. Both corners belong to it.
type Area struct{ Min, Max levels.Cell }

func wholeOf(size levels.Size) Area {
	return Area{Max: levels.Cell{X: size.Width - 1, Y: size.Height - 1}}
}

// spanning returns the area that has a and b as opposite corners.
func spanning(a, b levels.Cell) Area {
	return Area{levels.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, levels.Cell{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

func (a Area) size() levels.Size {
	return levels.Size{Width: max(a.Max.X-a.Min.X+1, 0), Height: max(a.Max.Y-a.Min.Y+1, 0)}
}

func (a Area) contains(c levels.Cell) bool {
	return a.Min.X <= c.X && c.X <= a.Max.X && a.Min.Y <= c.Y && c.Y <= a.Max.Y
}

func (a Area) grown(by int) Area {
	return Area{levels.Cell{X: a.Min.X - by, Y: a.Min.Y - by}, levels.Cell{X: a.Max.X + by, Y: a.Max.Y + by}}
}

func (a Area) within(other Area) Area {
	return Area{
		levels.Cell{X: max(a.Min.X, other.Min.X), Y: max(a.Min.Y, other.Min.Y)},
		levels.Cell{X: min(a.Max.X, other.Max.X), Y: min(a.Max.Y, other.Max.Y)},
	}
}

// window returns the part of the area around centre that is about one screenful.
// What belongs together is built inside one, which spares both the search and the
// player long walks on a large board.
func (a Area) window(centre levels.Cell) Area {
	const cells, side = 400, 20
	whole := a.size()
	width := min(whole.Width, cells/min(whole.Height, side))
	height := min(whole.Height, cells/width)
	corner := levels.Cell{
		X: max(a.Min.X, min(centre.X-width/2, a.Max.X-width+1)),
		Y: max(a.Min.Y, min(centre.Y-height/2, a.Max.Y-height+1)),
	}
	return Area{corner, levels.Cell{X: corner.X + width - 1, Y: corner.Y + height - 1}}
}

// cells yields the cells in reading order.
func (a Area) cells() iter.Seq[levels.Cell] {
	return func(yield func(levels.Cell) bool) {
		for y := a.Min.Y; y <= a.Max.Y; y++ {
			for x := a.Min.X; x <= a.Max.X; x++ {
				if !yield(levels.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
