package draft

import (
	"math"
	"slices"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Paint returns the edit that puts a brush on cells and on their mirror images. A map has one player, so the
// player's brush moves him to the last cell instead. Ghosts beyond the limit are left out.
func Paint(brush Brush, mirror Mirror, cells ...levels.Cell) Edit {
	return func(level *levels.Level) {
		p := newPainter(level)
		if brush.Tile() == levels.Player && len(cells) > 0 {
			for _, old := range level.Find(levels.Player) {
				level.SetTile(old, levels.Floor)
			}
			p.put(cells[len(cells)-1], brush)
		} else {
			for _, image := range mirror.reflections() {
				turned := brush.turned(image.dir)
				for _, cell := range cells {
					p.put(image.cell(cell, level.Size()), turned)
				}
			}
		}
		p.joinWalls()
	}
}

// Bucket returns the edit that paints the connected region of equal tiles around a cell, except under ghosts.
func Bucket(brush Brush, mirror Mirror, from levels.Cell) Edit {
	return func(level *levels.Level) {
		cells := []levels.Cell{from}
		if brush.Tile() != levels.Player {
			hasGhost := ghostStarts(level)
			cells = slices.DeleteFunc(flood(level, from), func(c levels.Cell) bool {
				return hasGhost[level.Size().Index(c)]
			})
		}
		Paint(brush, mirror, cells...)(level)
	}
}

// Matching returns the cells of an area that show a brush's tile, or a ghost for the ghost's brush. The floor
// under a ghost is not included.
func Matching(level *levels.Level, brush Brush, area plane.Area) (cells []levels.Cell) {
	hasGhost := ghostStarts(level)
	for cell := range area.All() {
		if hasGhost[level.Size().Index(cell)] == brush.isGhost() && (brush.isGhost() || level.Tile(cell) == brush.Tile()) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Pellets returns the edit that covers all bare floor in an area with pellets,
// as far as the player can reach it.
func Pellets(area plane.Area) Edit {
	return func(level *levels.Level) {
		start, found := level.Start()
		if !found {
			return
		}
		reached, hasGhost := level.Reachable(start), ghostStarts(level)
		for _, cell := range area.Cells() {
			if i := level.Size().Index(cell); reached[i] && !hasGhost[i] && level.Tile(cell) == levels.Floor {
				level.SetTile(cell, levels.Pellet)
			}
		}
	}
}

// painter places brushes one by one, and joins the walls once at the end.
type painter struct {
	level       *levels.Level
	hasGhost    []bool
	wallChanged []bool // A wall was added or removed. Both slices are indexed by Size.Index.
}

func newPainter(level *levels.Level) *painter {
	return &painter{level: level, hasGhost: ghostStarts(level), wallChanged: make([]bool, level.Size().Area())}
}

func (p *painter) put(cell levels.Cell, brush Brush) {
	level, i := p.level, p.level.Size().Index(cell)
	hasGhost := &p.hasGhost[i]
	letter := levels.Letter(brush)
	if brush.isGhost() {
		if *hasGhost || !addGhost(level, levels.Ghost{Start: cell, Capital: brush == capitalGhost}) {
			return
		}
		letter = levels.Floor.Letter()
	} else if *hasGhost {
		level.Ghosts = slices.DeleteFunc(level.Ghosts, func(g levels.Ghost) bool { return g.Start == cell })
	}
	*hasGhost = brush.isGhost()
	if brush == Wall || level.Tile(cell) == levels.Wall && !brush.isClassicWall() {
		p.wallChanged[i] = true
	}
	level.SetLetter(cell, letter)
}

// joinWalls gives the walls around every changed wall the letters that join them to their neighbours. One refit
// covers three by three cells, so inside a large changed area it is enough to refit the middle of each such block.
func (p *painter) joinWalls() {
	size := p.level.Size()
	for i, changed := range p.wallChanged {
		if !changed {
			continue
		}
		cell := size.Cell(i)
		if isMiddle := cell.X%3 == 1 && cell.Y%3 == 1; isMiddle || !p.isCovered(cell) {
			p.refitAround(cell)
		}
	}
}

// isCovered reports whether a cell and all its neighbours lie in blocks whose middles will be refitted.
func (p *painter) isCovered(cell levels.Cell) bool {
	size := p.level.Size()
	middle := func(n int) int { return max(n, 0)/3*3 + 1 }
	for _, y := range [...]int{middle(cell.Y - 1), middle(cell.Y + 1)} {
		for _, x := range [...]int{middle(cell.X - 1), middle(cell.X + 1)} {
			if c := (levels.Cell{X: x, Y: y}); !size.Contains(c) || !p.wallChanged[size.Index(c)] {
				return false
			}
		}
	}
	return true
}

// refitAround rejoins the walls in the three by three cells around one. Level.SetTile does that, but only if the
// cell is or was a wall, so the cell is briefly made one.
func (p *painter) refitAround(cell levels.Cell) {
	letter := p.level.Letter(cell)
	p.level.SetLetter(cell, levels.Letter(Wall))
	p.level.SetTile(cell, letter.Tile())
	if letter.Tile() != levels.Wall {
		p.level.SetLetter(cell, letter)
	}
}

// Line returns the cells from a to b. Each shares a side with the next, so that
// a slanted wall joins up and a slanted corridor can be walked.
func Line(a, b levels.Cell) []levels.Cell {
	cells := []levels.Cell{a}
	steps := a.Distance(b)
	across, down := a.Toward(levels.Cell{X: b.X, Y: a.Y}), a.Toward(levels.Cell{X: a.X, Y: b.Y})
	for i, at := 1, a; i <= steps; i++ {
		if idealX := a.X + int(math.Round(float64((b.X-a.X)*i)/float64(steps))); idealX != at.X {
			at = at.Add(across)
		} else {
			at = at.Add(down)
		}
		cells = append(cells, at)
	}
	return cells
}

// Rectangle returns the outline that has a and b as opposite corners.
func Rectangle(a, b levels.Cell) []levels.Cell {
	beside, below := levels.Cell{X: b.X, Y: a.Y}, levels.Cell{X: a.X, Y: b.Y}
	return slices.Concat(Line(a, beside), Line(a, below), Line(beside, b), Line(below, b))
}

// flood returns the connected region of cells that have the same tile as from.
func flood(level *levels.Level, from levels.Cell) []levels.Cell {
	size, tile := level.Size(), level.Tile(from)
	seen := make([]bool, size.Area())
	seen[size.Index(from)] = true
	cells := append(make([]levels.Cell, 0, size.Area()), from)
	for i := 0; i < len(cells); i++ {
		for _, d := range levels.Dirs() {
			if to := cells[i].Add(d); size.Contains(to) && !seen[size.Index(to)] && level.Tile(to) == tile {
				seen[size.Index(to)] = true
				cells = append(cells, to)
			}
		}
	}
	return cells
}
