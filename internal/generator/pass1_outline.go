package generator

import (
	"context"
	"slices"

	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// drawOutline walls an empty map in and bites pieces out of its rectangle. The
// bites are mirrored, since symmetry is what makes an outline look meant.
func (d *draft) drawOutline(context.Context) bool {
	if !d.site.empty {
		return true
	}
	inner := d.site.bounds.Grown(-1)
	for range 2 { // A wall that would have cut off a corner goes in after the corner.
		for cell := range d.site.bounds.All() {
			if s := d.spot(cell); !inner.Contains(cell) && d.vacant(s) {
				d.buildWalls(s)
			}
		}
	}
	size := inner.Size()
	const tries, mostBites = 40, 4
	spare := size.Area() * d.recipe.percentRock / 100
	mirror := symmetry(d.IntN(int(symmetries)))
	kinds := []func(levels.Size) []levels.Cell{d.notch, d.slope, d.bay, d.bay, d.courtyard}
	for try, bites := 0, 0; try < tries && bites < mostBites; try++ {
		var bite []spot
		for _, cell := range mirror.images(pick(d.dice, kinds)(size), size) {
			if s := d.spot(levels.Cell{X: inner.Min.X + cell.X, Y: inner.Min.Y + cell.Y}); !d.isWall(s) {
				bite = append(bite, s)
			}
		}
		slices.Sort(bite)
		// A few bold bites make a shape; many small ones only fray the edge.
		if bite = slices.Compact(bite); len(bite) > spare/4 && len(bite) <= spare && d.bite(bite) {
			spare, bites = spare-len(bite), bites+1
		}
	}
	return true
}

// bite turns the spots into rock, which later passes may dig into, unless it
// would leave a slit too narrow to turn a box in.
func (d *draft) bite(spots []spot) bool {
	var pieces []piece
	for _, s := range spots {
		if !d.vacant(s) {
			return false
		}
		pieces = append(pieces, piece{s, levels.Wall})
	}
	before, built := d.build(pieces...)
	if !built {
		return false
	}
	const narrowest = 4
	for _, p := range pieces {
		for _, dir := range levels.Dirs() {
			if width := d.clearance(p.at, dir, narrowest); width > 0 && width < narrowest {
				d.restore(before)
				return false
			}
		}
	}
	for _, p := range pieces {
		d.claims[p.at] = unclaimed
	}
	return true
}

// clearance counts the spots of the commons in a line from s, up to most.
func (c *canvas) clearance(s spot, dir levels.Dir, most int) int {
	count := 0
	for s = c.beside(s, dir); c.open[s] && count < most; s = c.beside(s, dir) {
		count++
	}
	return count
}

// notch is a rectangle out of a corner.
func (d *draft) notch(size levels.Size) []levels.Cell {
	width, height := d.between(2, size.Width*2/5), d.between(2, size.Height*2/5)
	return d.inAnyCorner(size, block(levels.Cell{}, width, height))
}

// slope cuts a corner off in steps.
func (d *draft) slope(size levels.Size) []levels.Cell {
	height, tread := d.between(2, min(size.Width, size.Height)*2/5), d.between(1, 2)
	var cells []levels.Cell
	for y := range height {
		cells = append(cells, block(levels.Cell{Y: y}, (height-y)*tread, 1)...)
	}
	return d.inAnyCorner(size, cells)
}

// bay is a rectangle out of a side.
func (d *draft) bay(size levels.Size) []levels.Cell {
	const longest = 48
	stretch := func(side int) (from, length int) {
		length = d.between(2, min(side/3, longest))
		if d.oneIn(2) {
			length += (side - length) % 2
			return (side - length) / 2, length
		}
		return d.between(0, side-length), length
	}
	if d.IntN(size.Width+size.Height) < size.Width {
		x, width := stretch(size.Width)
		return d.inAnyCorner(size, block(levels.Cell{X: x}, width, d.between(2, size.Height*2/5)))
	}
	y, height := stretch(size.Height)
	return d.inAnyCorner(size, block(levels.Cell{Y: y}, d.between(2, size.Width/3), height))
}

// courtyard is a rectangle out of the middle.
func (d *draft) courtyard(size levels.Size) []levels.Cell {
	width, height := d.between(2, size.Width/4), d.between(2, size.Height/4)
	width, height = width+(size.Width-width)%2, height+(size.Height-height)%2
	return block(levels.Cell{X: (size.Width - width) / 2, Y: (size.Height - height) / 2}, width, height)
}

func block(corner levels.Cell, width, height int) []levels.Cell {
	return plane.At(corner, levels.Size{Width: width, Height: height}).Cells()
}

func (d *draft) inAnyCorner(size levels.Size, cells []levels.Cell) []levels.Cell {
	return flipped(cells, size, d.oneIn(2), d.oneIn(2))
}

func flipped(cells []levels.Cell, size levels.Size, across, down bool) []levels.Cell {
	images := make([]levels.Cell, len(cells))
	for i, cell := range cells {
		if across {
			cell.X = size.Width - 1 - cell.X
		}
		if down {
			cell.Y = size.Height - 1 - cell.Y
		}
		images[i] = cell
	}
	return images
}

type symmetry int

const (
	leftRight symmetry = iota
	topBottom
	halfTurn
	lopsided
	symmetries
)

// images returns the cells together with their mirror images.
func (s symmetry) images(cells []levels.Cell, size levels.Size) []levels.Cell {
	if s == lopsided {
		return cells
	}
	return append(cells, flipped(cells, size, s == leftRight || s == halfTurn, s == topBottom || s == halfTurn)...)
}
