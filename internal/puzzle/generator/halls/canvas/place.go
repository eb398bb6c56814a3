package canvas

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// fits reports whether the shape can be built in a frame.
func (c *Canvas) fits(s *Shape, f Frame) bool {
	for _, at := range s.Clear {
		if to := c.CellIn(f, at); !c.Open[to] || !c.Tiles[to].TakesBox() {
			return false
		}
	}
	for _, parts := range [...][]Part{s.Gates, s.Inside} {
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

// snugness rates how well a shape that fits would look, in percent of its walls.
// Sharing a wall counts for it; leaving a slit beside it, or meeting another wall
// only at a corner, counts against.
func (c *Canvas) snugness(s *Shape, f Frame) int {
	rating := 0
	for _, walls := range [...][]levels.Cell{s.walls, s.corners} {
		for _, at := range walls {
			wall := c.CellIn(f, at)
			if c.IsWall(wall) {
				rating++
				continue
			}
			for _, d := range levels.Dirs() {
				near, side := c.Ahead(wall, d), Turned(d)
				slit := c.Open[near] && c.IsWall(c.Ahead(near, d))
				pinch := c.Open[near] && c.Open[c.Ahead(wall, side)] && c.IsWall(c.Ahead(near, side))
				if (slit || pinch) && !s.covers(f, c.XY(near)) {
					rating--
				}
			}
		}
	}
	return 100 * rating / (len(s.walls) + len(s.corners))
}

func (s *Shape) covers(f Frame, cell levels.Cell) bool {
	here := func(at levels.Cell) bool { return f.Cell(at) == cell }
	partHere := func(p Part) bool { return here(p.At) }
	return slices.ContainsFunc(s.walls, here) || slices.ContainsFunc(s.corners, here) ||
		slices.ContainsFunc(s.Inside, partHere) || slices.ContainsFunc(s.Gates, partHere)
}

// pieces lists what building the shape puts down.
func (c *Canvas) pieces(s *Shape, f Frame) []Piece {
	var pieces []Piece
	for _, p := range slices.Concat(s.Inside, s.Gates) {
		pieces = append(pieces, Piece{c.CellIn(f, p.At), f.Tile(p.Tile)})
	}
	for _, at := range slices.Concat(s.walls, s.corners) {
		if to := c.CellIn(f, at); c.Claims[to] == Unclaimed {
			pieces = append(pieces, Piece{to, levels.Wall})
		}
	}
	return pieces
}

// Place builds a shape where it looks best in an area, among the places that
// accept, if given, agrees to once the shape stands there.
func (c *Canvas) Place(d dice.Dice, s Shape, area plane.Area, accept func(Frame) bool) (Frame, bool) {
	const whim, mostTries = 25, 40
	type option struct {
		Frame
		rating int
	}
	var options []option
	for origin := range area.All() {
		if c.Claims[c.Cell(origin)] != Unclaimed {
			continue
		}
		for _, down := range levels.Dirs() {
			f := Frame{origin, Turned(down), down}
			if d.OneIn(2) {
				f.Right = f.Right.Reverse()
			}
			if c.fits(&s, f) {
				options = append(options, option{f, c.snugness(&s, f) + d.IntN(whim)})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.rating - a.rating })
	for _, o := range options[:min(len(options), mostTries)] {
		before, built := c.Build(c.pieces(&s, o.Frame)...)
		if built && (accept == nil || accept(o.Frame)) {
			for _, at := range s.Clear {
				c.KeepPassable(c.CellIn(o.Frame, at))
			}
			return o.Frame, true
		}
		c.Restore(before)
	}
	return Frame{}, false
}
