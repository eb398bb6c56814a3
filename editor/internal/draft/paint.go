package draft

import (
	"slices"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Paint returns the edit that puts a brush on cells of the map and on their
// mirror images. There is one player, so that brush moves him, to the last cell.
// Ghosts past the limit are left out.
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

// Bucket returns the edit that paints the stretch of like tiles around a cell.
// It flows past ghosts and leaves them be.
func Bucket(brush Brush, mirror Mirror, from levels.Cell) Edit {
	return func(level *levels.Level) {
		cells := []levels.Cell{from}
		if brush.Tile() != levels.Player {
			haunted := ghostStarts(level)
			cells = slices.DeleteFunc(flood(level, from), func(c levels.Cell) bool { return haunted[level.Size().Index(c)] })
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
		reached, haunted := level.Reachable(start), ghostStarts(level)
		for _, cell := range area.Cells() {
			if i := level.Size().Index(cell); reached[i] && !haunted[i] && level.Tile(cell) == levels.Floor {
				level.SetTile(cell, levels.Pellet)
			}
		}
	}
}

// painter places brushes one by one, and joins the walls once at the end.
type painter struct {
	level       *levels.Level
	hasGhost    []bool
	wallChanged []bool // Where a wall came or went. Both are by Size.Index.
}

func newPainter(level *levels.Level) *painter {
	return &painter{level: level, hasGhost: ghostStarts(level), wallChanged: make([]bool, level.Size().Area())}
}

func (p *painter) put(cell levels.Cell, brush Brush) {
	level, i := p.level, p.level.Size().Index(cell)
	haunted := &p.hasGhost[i]
	letter := levels.Letter(brush)
	if brush.isGhost() {
		if *haunted || !addGhost(level, levels.Ghost{Start: cell, Capital: brush == capitalGhost}) {
			return
		}
		letter = levels.Floor.Letter()
	} else if *haunted {
		level.Ghosts = slices.DeleteFunc(level.Ghosts, func(g levels.Ghost) bool { return g.Start == cell })
	}
	*haunted = brush.isGhost()
	if brush == Wall || level.Tile(cell) == levels.Wall && !brush.isClassicWall() {
		p.wallChanged[i] = true
	}
	level.SetLetter(cell, letter)
}

// joinWalls refits the walls around every seam. One refit covers three by three
// cells, so deep inside a large fill, every third row and column does for all.
func (p *painter) joinWalls() {
	size := p.level.Size()
	for i, isSeam := range p.wallChanged {
		if !isSeam {
			continue
		}
		cell := size.Cell(i)
		if isMiddle := cell.X%3 == 1 && cell.Y%3 == 1; isMiddle || !p.isCovered(cell) {
			p.refitAround(cell)
		}
	}
}

// isCovered reports whether the refits of the blocks' middles reach all around a cell.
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

func (p *painter) refitAround(cell levels.Cell) {
	letter := p.level.Letter(cell)
	p.level.SetLetter(cell, levels.Letter(Wall)) // SetTile joins only where a wall is or was.
	p.level.SetTile(cell, letter.Tile())
	if letter.Tile() != levels.Wall {
		p.level.SetLetter(cell, letter)
	}
}
