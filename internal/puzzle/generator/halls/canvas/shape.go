package canvas

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Part is a tile at a place in a shape.
type Part struct {
	At   levels.Cell
	Tile levels.Tile
}

// Shape is a walled room, drawn in coordinates of its own so that it can be put down facing any way.
type Shape struct {
	Inside   []Part
	Openings []Part        // The gaps, holes and doors in its wall.
	Access   []levels.Cell // The floor outside the openings, which must stay free.

	walls   []levels.Cell
	corners []levels.Cell // Walls that touch the inside only diagonally. They are left out where there is no room.
}

// WalledIn returns the shape with the walls that it needs.
func (s Shape) WalledIn() Shape {
	parts := slices.Concat(s.Inside, s.Openings)
	used := slices.Concat(s.Access, lists.Map(parts, func(p Part) levels.Cell { return p.At }))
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
			add(&s.corners, p.At.Add(d).Add(TurnedLeft(d)))
		}
	}
	return s
}

// Placement says where on the board a shape's origin lies, and where its axes point.
type Placement struct {
	Origin      levels.Cell
	Right, Down levels.Dir
}

// Cell returns where a cell of the shape lies.
func (f Placement) Cell(c levels.Cell) levels.Cell {
	x, y := levels.Cell{}.Add(f.Right), levels.Cell{}.Add(f.Down)
	return levels.Cell{X: f.Origin.X + c.X*x.X + c.Y*y.X, Y: f.Origin.Y + c.X*x.Y + c.Y*y.Y}
}

// Dir returns where a direction of the shape points.
func (f Placement) Dir(d levels.Dir) levels.Dir {
	return f.Origin.Toward(f.Cell(levels.Cell{}.Add(d)))
}

// Tile returns a tile of the shape as it lies on the board: a one-way door turns with the shape.
func (f Placement) Tile(tile levels.Tile) levels.Tile {
	if arrow := tile.Arrow(); arrow != levels.None {
		return levels.Door(f.Dir(arrow))
	}
	return tile
}

// TurnedLeft returns the direction a quarter turn anticlockwise from d.
func TurnedLeft(d levels.Dir) levels.Dir { return d%4 + 1 }

// Rectangle lists the cells of a rectangle.
func Rectangle(corner levels.Cell, width, height int) []levels.Cell {
	return plane.At(corner, levels.Size{Width: width, Height: height}).Cells()
}

// CellIn returns the board's cell for a cell of a shape.
func (c *Canvas) CellIn(f Placement, at levels.Cell) pushing.Cell { return c.Cell(f.Cell(at)) }

// fits reports whether the shape can be built with a placement.
func (c *Canvas) fits(s *Shape, f Placement) bool {
	for _, at := range s.Access {
		if to := c.CellIn(f, at); !c.Open[to] || !c.Tiles[to].TakesBox() {
			return false
		}
	}
	for _, parts := range [...][]Part{s.Openings, s.Inside} {
		for _, p := range parts {
			if c.Claims[c.CellIn(f, p.At)] != Unclaimed {
				return false
			}
		}
	}
	for _, at := range s.walls {
		if to := c.CellIn(f, at); !c.IsWall(to) && c.Claims[to] != Unclaimed {
			return false
		}
	}
	return true
}

// fitScore rates how good a shape that fits would look, as a percentage of its walls. Sharing a wall with the board
// adds a point. Leaving a gap of one cell beside a wall, or meeting it only at a corner, costs one.
func (c *Canvas) fitScore(s *Shape, f Placement) int {
	rating := 0
	for _, walls := range [...][]levels.Cell{s.walls, s.corners} {
		for _, at := range walls {
			wall := c.CellIn(f, at)
			if c.IsWall(wall) {
				rating++
				continue
			}
			for _, d := range levels.Dirs() {
				near, side := c.Ahead(wall, d), TurnedLeft(d)
				narrowGap := c.Open[near] && c.IsWall(c.Ahead(near, d))
				cornerOnly := c.Open[near] && c.Open[c.Ahead(wall, side)] && c.IsWall(c.Ahead(near, side))
				if (narrowGap || cornerOnly) && !s.covers(f, c.XY(near)) {
					rating--
				}
			}
		}
	}
	return 100 * rating / (len(s.walls) + len(s.corners))
}

func (s *Shape) covers(f Placement, cell levels.Cell) bool {
	here := func(at levels.Cell) bool { return f.Cell(at) == cell }
	partHere := func(p Part) bool { return here(p.At) }
	return slices.ContainsFunc(s.walls, here) || slices.ContainsFunc(s.corners, here) ||
		slices.ContainsFunc(s.Inside, partHere) || slices.ContainsFunc(s.Openings, partHere)
}

// pieces lists what building the shape puts down.
func (c *Canvas) pieces(s *Shape, f Placement) []Piece {
	var pieces []Piece
	for _, p := range slices.Concat(s.Inside, s.Openings) {
		pieces = append(pieces, Piece{c.CellIn(f, p.At), f.Tile(p.Tile)})
	}
	for _, at := range slices.Concat(s.walls, s.corners) {
		if to := c.CellIn(f, at); c.Claims[to] == Unclaimed {
			pieces = append(pieces, Piece{to, levels.Wall})
		}
	}
	return pieces
}

// Place builds a shape where it looks best in an area, with some luck. If accept is not nil, it is called with the
// shape built, and can turn the place down.
func (c *Canvas) Place(d dice.Dice, s Shape, area plane.Area, accept func(Placement) bool) (Placement, bool) {
	const luck, mostTries = 25, 40
	type option struct {
		Placement
		rating int
	}
	var options []option
	for origin := range area.All() {
		if c.Claims[c.Cell(origin)] != Unclaimed {
			continue
		}
		for _, down := range levels.Dirs() {
			f := Placement{origin, TurnedLeft(down), down}
			if d.OneIn(2) {
				f.Right = f.Right.Reverse()
			}
			if c.fits(&s, f) {
				options = append(options, option{f, c.fitScore(&s, f) + d.IntN(luck)})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.rating - a.rating })
	for _, o := range options[:min(len(options), mostTries)] {
		before, built := c.Build(c.pieces(&s, o.Placement)...)
		if built && (accept == nil || accept(o.Placement)) {
			for _, at := range s.Access {
				c.KeepPassable(c.CellIn(o.Placement, at))
			}
			return o.Placement, true
		}
		c.Restore(before)
	}
	return Placement{}, false
}
