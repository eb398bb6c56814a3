package layout

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Outline puts a wall round a blank map, and cuts up to percentRock of the floor away as solid wall. The cuts are
// usually mirrored, since a symmetric outline looks designed.
func Outline(d *site.Draft, percentRock int) {
	if !d.Site.Blank {
		return
	}
	inner := d.Site.Bounds.Grown(-1)
	for range 2 { // A wall that would cut a corner cell off is refused in the first round, and built in the second.
		for cell := range d.Site.Bounds.All() {
			if s := d.Cell(cell); !inner.Contains(cell) && d.Vacant(s) {
				d.BuildWalls(s)
			}
		}
	}
	size := inner.Size()
	const tries, mostCuts = 40, 4
	spare := size.Area() * percentRock / 100
	mirror := symmetry(d.IntN(int(symmetries)))
	kinds := []func(*site.Draft, levels.Size) []levels.Cell{notch, slope, bay, bay, courtyard}
	for try, cuts := 0, 0; try < tries && cuts < mostCuts; try++ {
		var cut []pushing.Cell
		for _, cell := range mirror.images(dice.Pick(d.Dice, kinds)(d, size), size) {
			if s := d.Cell(levels.Cell{X: inner.Min.X + cell.X, Y: inner.Min.Y + cell.Y}); !d.IsWall(s) {
				cut = append(cut, s)
			}
		}
		slices.Sort(cut)
		// Small cuts are skipped, since they only make the edge ragged.
		if cut = slices.Compact(cut); len(cut) > spare/4 && len(cut) <= spare && cutOut(d, cut) {
			spare, cuts = spare-len(cut), cuts+1
		}
	}
}

// cutOut turns the cells into wall, which later passes may dig into. It refuses if that would leave a gap too narrow
// to turn a box in.
func cutOut(d *site.Draft, cells []pushing.Cell) bool {
	if lists.Count(cells, d.Vacant) < len(cells) {
		return false
	}
	before, built := d.BuildWalls(cells...)
	if !built {
		return false
	}
	const narrowest = 4
	for _, s := range cells {
		for _, dir := range levels.Dirs() {
			if width := d.OpenAhead(s, dir, narrowest); width > 0 && width < narrowest {
				d.Restore(before)
				return false
			}
		}
	}
	for _, s := range cells {
		d.Claims[s] = canvas.Unclaimed
	}
	return true
}

// notch is a rectangle out of a corner.
func notch(d *site.Draft, size levels.Size) []levels.Cell {
	width, height := d.Between(2, size.Width*2/5), d.Between(2, size.Height*2/5)
	return inAnyCorner(d, size, canvas.Rectangle(levels.Cell{}, width, height))
}

// slope cuts a corner off in steps.
func slope(d *site.Draft, size levels.Size) []levels.Cell {
	height, stepWidth := d.Between(2, min(size.Width, size.Height)*2/5), d.Between(1, 2)
	var cells []levels.Cell
	for y := range height {
		cells = append(cells, canvas.Rectangle(levels.Cell{Y: y}, (height-y)*stepWidth, 1)...)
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
		return inAnyCorner(d, size, canvas.Rectangle(levels.Cell{X: x}, width, d.Between(2, size.Height*2/5)))
	}
	y, height := stretch(size.Height)
	return inAnyCorner(d, size, canvas.Rectangle(levels.Cell{Y: y}, d.Between(2, size.Width/3), height))
}

// courtyard is a rectangle out of the middle.
func courtyard(d *site.Draft, size levels.Size) []levels.Cell {
	width, height := d.Between(2, size.Width/4), d.Between(2, size.Height/4)
	width, height = width+(size.Width-width)%2, height+(size.Height-height)%2
	return canvas.Rectangle(levels.Cell{X: (size.Width - width) / 2, Y: (size.Height - height) / 2}, width, height)
}

func inAnyCorner(d *site.Draft, size levels.Size, cells []levels.Cell) []levels.Cell {
	return flipped(cells, size, d.OneIn(2), d.OneIn(2))
}

func flipped(cells []levels.Cell, size levels.Size, across, down bool) []levels.Cell {
	return lists.Map(cells, func(cell levels.Cell) levels.Cell {
		if across {
			cell.X = size.Width - 1 - cell.X
		}
		if down {
			cell.Y = size.Height - 1 - cell.Y
		}
		return cell
	})
}

type symmetry int

const (
	leftRight symmetry = iota
	topBottom
	halfTurn
	noSymmetry
	symmetries
)

// images returns the cells together with their mirror images.
func (s symmetry) images(cells []levels.Cell, size levels.Size) []levels.Cell {
	if s == noSymmetry {
		return cells
	}
	return append(cells, flipped(cells, size, s == leftRight || s == halfTurn, s == topBottom || s == halfTurn)...)
}
