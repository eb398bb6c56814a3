package layout

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Outline walls an empty map in and bites pieces out of its rectangle. The
// bites are mirrored, since symmetry is what makes an outline look meant.
func Outline(d *site.Draft, percentRock int) {
	if !d.Site.Empty {
		return
	}
	inner := d.Site.Bounds.Grown(-1)
	for range 2 { // A wall that would have cut off a corner goes in after the corner.
		for cell := range d.Site.Bounds.All() {
			if s := d.Cell(cell); !inner.Contains(cell) && d.Vacant(s) {
				d.BuildWalls(s)
			}
		}
	}
	size := inner.Size()
	const tries, mostBites = 40, 4
	spare := size.Area() * percentRock / 100
	mirror := symmetry(d.IntN(int(symmetries)))
	kinds := []func(*site.Draft, levels.Size) []levels.Cell{notch, slope, bay, bay, courtyard}
	for try, bites := 0, 0; try < tries && bites < mostBites; try++ {
		var bite []pushing.Cell
		for _, cell := range mirror.images(dice.Pick(d.Dice, kinds)(d, size), size) {
			if s := d.Cell(levels.Cell{X: inner.Min.X + cell.X, Y: inner.Min.Y + cell.Y}); !d.IsWall(s) {
				bite = append(bite, s)
			}
		}
		slices.Sort(bite)
		// A few bold bites make a shape; many small ones only fray the edge.
		if bite = slices.Compact(bite); len(bite) > spare/4 && len(bite) <= spare && takeBite(d, bite) {
			spare, bites = spare-len(bite), bites+1
		}
	}
}

// takeBite turns the cells into rock, which later passes may dig into, unless it
// would leave a slit too narrow to turn a box in.
func takeBite(d *site.Draft, cells []pushing.Cell) bool {
	var pieces []canvas.Piece
	for _, s := range cells {
		if !d.Vacant(s) {
			return false
		}
		pieces = append(pieces, canvas.Piece{At: s, Tile: levels.Wall})
	}
	before, built := d.Build(pieces...)
	if !built {
		return false
	}
	const narrowest = 4
	for _, p := range pieces {
		for _, dir := range levels.Dirs() {
			if width := d.Clearance(p.At, dir, narrowest); width > 0 && width < narrowest {
				d.Restore(before)
				return false
			}
		}
	}
	for _, p := range pieces {
		d.Claims[p.At] = canvas.Unclaimed
	}
	return true
}

// notch is a rectangle out of a corner.
func notch(d *site.Draft, size levels.Size) []levels.Cell {
	width, height := d.Between(2, size.Width*2/5), d.Between(2, size.Height*2/5)
	return inAnyCorner(d, size, canvas.Block(levels.Cell{}, width, height))
}

// slope cuts a corner off in steps.
func slope(d *site.Draft, size levels.Size) []levels.Cell {
	height, tread := d.Between(2, min(size.Width, size.Height)*2/5), d.Between(1, 2)
	var cells []levels.Cell
	for y := range height {
		cells = append(cells, canvas.Block(levels.Cell{Y: y}, (height-y)*tread, 1)...)
	}
	return inAnyCorner(d, size, cells)
}

// bay is a rectangle out of a side.
func bay(d *site.Draft, size levels.Size) []levels.Cell {
	const longest = 48
	stretch := func(side int) (from, length int) {
		length = d.Between(2, min(side/3, longest))
		if d.OneIn(2) {
			length += (side - length) % 2
			return (side - length) / 2, length
		}
		return d.Between(0, side-length), length
	}
	if d.IntN(size.Width+size.Height) < size.Width {
		x, width := stretch(size.Width)
		return inAnyCorner(d, size, canvas.Block(levels.Cell{X: x}, width, d.Between(2, size.Height*2/5)))
	}
	y, height := stretch(size.Height)
	return inAnyCorner(d, size, canvas.Block(levels.Cell{Y: y}, d.Between(2, size.Width/3), height))
}

// courtyard is a rectangle out of the middle.
func courtyard(d *site.Draft, size levels.Size) []levels.Cell {
	width, height := d.Between(2, size.Width/4), d.Between(2, size.Height/4)
	width, height = width+(size.Width-width)%2, height+(size.Height-height)%2
	return canvas.Block(levels.Cell{X: (size.Width - width) / 2, Y: (size.Height - height) / 2}, width, height)
}

func inAnyCorner(d *site.Draft, size levels.Size, cells []levels.Cell) []levels.Cell {
	return flipped(cells, size, d.OneIn(2), d.OneIn(2))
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
