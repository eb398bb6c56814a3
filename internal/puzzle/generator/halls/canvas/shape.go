package canvas

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Part is a tile at a place in a shape.
type Part struct {
	At   levels.Cell
	Tile levels.Tile
}

// Shape is something walled in, drawn in coordinates of its own so that it can
// be put down facing any way.
type Shape struct {
	Inside []Part
	Gates  []Part        // The openings in its wall.
	Clear  []levels.Cell // The floor outside that must stay free to use the gates.

	walls   []levels.Cell
	corners []levels.Cell // Walls that are only for the looks.
}

// WalledIn returns the shape with the walls that it needs.
func (s Shape) WalledIn() Shape {
	parts := slices.Concat(s.Inside, s.Gates)
	used := slices.Clone(s.Clear)
	for _, p := range parts {
		used = append(used, p.At)
	}
	add := func(to *[]levels.Cell, c levels.Cell) {
		if !slices.Contains(used, c) {
			used, *to = append(used, c), append(*to, c)
		}
	}
	for _, p := range parts {
		for _, d := range levels.Dirs() {
			add(&s.walls, p.At.Add(d))
		}
	}
	for _, p := range s.Inside {
		for _, d := range levels.Dirs() {
			add(&s.corners, p.At.Add(d).Add(Turned(d)))
		}
	}
	return s
}

// Frame says where on the board a shape's origin lies, and where its axes point.
type Frame struct {
	Origin      levels.Cell
	Right, Down levels.Dir
}

// Cell returns where a cell of the shape lies.
func (f Frame) Cell(c levels.Cell) levels.Cell {
	x, y := levels.Cell{}.Add(f.Right), levels.Cell{}.Add(f.Down)
	return levels.Cell{X: f.Origin.X + c.X*x.X + c.Y*y.X, Y: f.Origin.Y + c.X*x.Y + c.Y*y.Y}
}

// Dir returns where a direction of the shape points.
func (f Frame) Dir(d levels.Dir) levels.Dir {
	return f.Origin.Toward(f.Cell(levels.Cell{}.Add(d)))
}

// Tile returns a tile of the shape as it lies on the board: a one-way door turns with the frame.
func (f Frame) Tile(tile levels.Tile) levels.Tile {
	if arrow := tile.Arrow(); arrow != levels.None {
		return levels.Door(f.Dir(arrow))
	}
	return tile
}

// Turned returns the direction a quarter turn from d.
func Turned(d levels.Dir) levels.Dir { return d%4 + 1 }

// Block lists the cells of a rectangle.
func Block(corner levels.Cell, width, height int) []levels.Cell {
	return plane.At(corner, levels.Size{Width: width, Height: height}).Cells()
}

// CellIn numbers a cell of a shape.
func (c *Canvas) CellIn(f Frame, at levels.Cell) pushing.Cell { return c.Cell(f.Cell(at)) }
