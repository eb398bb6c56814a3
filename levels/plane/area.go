// Package plane has the rectangle of cells that the editor selects and the generator builds in.
package plane

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Area is a rectangle of cells. Both corners belong to it.
type Area struct{ Min, Max levels.Cell }

// Span returns the area that has a and b as opposite corners.
func Span(a, b levels.Cell) Area {
	return Area{levels.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, levels.Cell{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

// At returns the area of some size that has its top left on a cell.
func At(corner levels.Cell, size levels.Size) Area {
	return Area{corner, levels.Cell{X: corner.X + size.Width - 1, Y: corner.Y + size.Height - 1}}
}

// Whole returns all of a map.
func Whole(size levels.Size) Area { return At(levels.Cell{}, size) }

// Size returns the area's extent.
func (a Area) Size() levels.Size {
	return levels.Size{Width: max(a.Max.X-a.Min.X+1, 0), Height: max(a.Max.Y-a.Min.Y+1, 0)}
}

// Contains reports whether c lies in the area.
func (a Area) Contains(c levels.Cell) bool {
	return a.Min.X <= c.X && c.X <= a.Max.X && a.Min.Y <= c.Y && c.Y <= a.Max.Y
}

// Nearest returns the cell of the area that is closest to c.
func (a Area) Nearest(c levels.Cell) levels.Cell {
	return levels.Cell{X: min(max(c.X, a.Min.X), a.Max.X), Y: min(max(c.Y, a.Min.Y), a.Max.Y)}
}

// Grown returns the area with a margin added on every side.
func (a Area) Grown(by int) Area {
	return Area{levels.Cell{X: a.Min.X - by, Y: a.Min.Y - by}, levels.Cell{X: a.Max.X + by, Y: a.Max.Y + by}}
}

// Within returns the part of the area that lies in another, which may be empty.
func (a Area) Within(other Area) Area {
	return Area{
		levels.Cell{X: max(a.Min.X, other.Min.X), Y: max(a.Min.Y, other.Min.Y)},
		levels.Cell{X: min(a.Max.X, other.Max.X), Y: min(a.Max.Y, other.Max.Y)},
	}
}

// All yields the cells in reading order.
func (a Area) All() iter.Seq[levels.Cell] {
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

// Cells is All as a list.
func (a Area) Cells() []levels.Cell {
	return slices.AppendSeq(make([]levels.Cell, 0, a.Size().Area()), a.All())
}

// Around returns the least area that holds some cells.
func Around(cells []levels.Cell) Area {
	box := Area{Min: levels.Cell{X: levels.MaxSide, Y: levels.MaxSide}}
	for _, c := range cells {
		box.Min = levels.Cell{X: min(box.Min.X, c.X), Y: min(box.Min.Y, c.Y)}
		box.Max = levels.Cell{X: max(box.Max.X, c.X), Y: max(box.Max.Y, c.Y)}
	}
	return box
}

// ParseSize reads columns and rows, as in 22x16.
func ParseSize(written string) (levels.Size, error) {
	columns, rows, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(written), "x")
	width, errWidth := strconv.Atoi(columns)
	height, errHeight := strconv.Atoi(rows)
	if errWidth != nil || errHeight != nil {
		return levels.Size{}, fmt.Errorf("the size is %s: write columns and rows, as in 22x16", text.Excerpt(written))
	}
	return levels.Size{Width: width, Height: height}, nil
}

// CheckSize says why something, such as "a maze", can't have a size, or returns nil.
func CheckSize(what string, size, least levels.Size) error {
	if size.Width < least.Width || size.Height < least.Height || max(size.Width, size.Height) > levels.MaxSide {
		return fmt.Errorf("%s can't be %dx%d: it must be from %dx%d to %dx%[6]d", what, size.Width, size.Height, least.Width, least.Height, levels.MaxSide)
	}
	return nil
}
