package generator

import (
	"slices"

	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// part is a tile at a place in a shape.
type part struct {
	at   levels.Cell
	tile levels.Tile
}

// shape is something walled in, drawn in coordinates of its own so that it can
// be put down facing any way.
type shape struct {
	inside []part
	gates  []part        // The openings in its wall.
	clear  []levels.Cell // The floor outside that must stay free to use the gates.

	walls   []levels.Cell
	corners []levels.Cell // Walls that are only for the looks.
}

// walledIn returns the shape with the walls that it needs.
func (s shape) walledIn() shape {
	parts := slices.Concat(s.inside, s.gates)
	used := slices.Clone(s.clear)
	for _, p := range parts {
		used = append(used, p.at)
	}
	add := func(to *[]levels.Cell, c levels.Cell) {
		if !slices.Contains(used, c) {
			used, *to = append(used, c), append(*to, c)
		}
	}
	for _, p := range parts {
		for _, d := range levels.Dirs() {
			add(&s.walls, p.at.Add(d))
		}
	}
	for _, p := range s.inside {
		for _, d := range levels.Dirs() {
			add(&s.corners, p.at.Add(d).Add(turned(d)))
		}
	}
	return s
}

// frame says where on the board a shape's origin lies, and where its axes point.
type frame struct {
	origin      levels.Cell
	right, down levels.Dir
}

func (f frame) cell(c levels.Cell) levels.Cell {
	x, y := levels.Cell{}.Add(f.right), levels.Cell{}.Add(f.down)
	return levels.Cell{X: f.origin.X + c.X*x.X + c.Y*y.X, Y: f.origin.Y + c.X*x.Y + c.Y*y.Y}
}

func (f frame) dir(d levels.Dir) levels.Dir {
	return f.origin.Toward(f.cell(levels.Cell{}.Add(d)))
}

func (c *canvas) spotIn(f frame, at levels.Cell) spot { return c.spot(f.cell(at)) }

// fits reports whether the shape can be built in a frame.
func (c *canvas) fits(s *shape, f frame) bool {
	for _, at := range s.clear {
		if to := c.spotIn(f, at); !c.open[to] || !c.tiles[to].TakesBox() {
			return false
		}
	}
	for _, parts := range [...][]part{s.gates, s.inside} {
		for _, p := range parts {
			if c.claims[c.spotIn(f, p.at)] != unclaimed {
				return false
			}
		}
	}
	for _, at := range s.walls {
		if to := c.spotIn(f, at); !c.isWall(to) && c.claims[to] != unclaimed {
			return false
		}
	}
	return true
}

// snugness rates how well a shape that fits would look, in percent of its walls.
// Sharing a wall counts for it; leaving a slit beside it, or meeting another wall
// only at a corner, counts against.
func (c *canvas) snugness(s *shape, f frame) int {
	rating := 0
	for _, walls := range [...][]levels.Cell{s.walls, s.corners} {
		for _, at := range walls {
			wall := c.spotIn(f, at)
			if c.isWall(wall) {
				rating++
				continue
			}
			for _, d := range levels.Dirs() {
				near, side := c.beside(wall, d), turned(d)
				slit := c.open[near] && c.isWall(c.beside(near, d))
				pinch := c.open[near] && c.open[c.beside(wall, side)] && c.isWall(c.beside(near, side))
				if (slit || pinch) && !s.covers(f, c.cell(near)) {
					rating--
				}
			}
		}
	}
	return 100 * rating / (len(s.walls) + len(s.corners))
}

func (s *shape) covers(f frame, cell levels.Cell) bool {
	here := func(at levels.Cell) bool { return f.cell(at) == cell }
	partHere := func(p part) bool { return here(p.at) }
	return slices.ContainsFunc(s.walls, here) || slices.ContainsFunc(s.corners, here) ||
		slices.ContainsFunc(s.inside, partHere) || slices.ContainsFunc(s.gates, partHere)
}

// pieces lists what building the shape puts down.
func (c *canvas) pieces(s *shape, f frame) []piece {
	var pieces []piece
	for _, p := range slices.Concat(s.inside, s.gates) {
		if arrow := p.tile.Arrow(); arrow != levels.None {
			p.tile = levels.Door(f.dir(arrow))
		}
		pieces = append(pieces, piece{c.spotIn(f, p.at), p.tile})
	}
	for _, at := range slices.Concat(s.walls, s.corners) {
		if to := c.spotIn(f, at); c.claims[to] == unclaimed {
			pieces = append(pieces, piece{to, levels.Wall})
		}
	}
	return pieces
}

// place builds a shape where it looks best in a window, among the places that
// accept agrees to once the shape stands there.
func (d *draft) place(s shape, window plane.Area, accept func(frame) bool) (frame, bool) {
	const whim, mostTries = 25, 40
	type option struct {
		frame
		rating int
	}
	var options []option
	for origin := range window.All() {
		if d.claims[d.spot(origin)] != unclaimed {
			continue
		}
		for _, down := range levels.Dirs() {
			f := frame{origin, turned(down), down}
			if d.oneIn(2) {
				f.right = f.right.Reverse()
			}
			if d.fits(&s, f) {
				options = append(options, option{f, d.snugness(&s, f) + d.IntN(whim)})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.rating - a.rating })
	for _, o := range options[:min(len(options), mostTries)] {
		before, built := d.build(d.pieces(&s, o.frame)...)
		if built && accept(o.frame) {
			for _, at := range s.clear {
				d.keepPassable(d.spotIn(o.frame, at))
			}
			return o.frame, true
		}
		d.restore(before)
	}
	return frame{}, false
}

func anywhere(frame) bool { return true }
