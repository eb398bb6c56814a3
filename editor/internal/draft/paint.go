package draft

import (
	"slices"

	"pacmaze/levels"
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
			for _, image := range mirror.images() {
				turned := image.brush(brush)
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
			haunted := hauntedCells(level)
			cells = slices.DeleteFunc(flood(level, from), func(c levels.Cell) bool { return haunted[level.Size().Index(c)] })
		}
		Paint(brush, mirror, cells...)(level)
	}
}

// Pellets returns the edit that covers all bare floor in an area with pellets,
// as far as the player can reach it.
func Pellets(area Area) Edit {
	return func(level *levels.Level) {
		start, found := level.Start()
		if !found {
			return
		}
		reached, haunted := level.Reachable(start), hauntedCells(level)
		for _, cell := range area.Cells() {
			if i := level.Size().Index(cell); reached[i] && !haunted[i] && level.Tile(cell) == levels.Floor {
				level.SetTile(cell, levels.Pellet)
			}
		}
	}
}

// painter places brushes one by one, and joins the walls once at the end.
type painter struct {
	level   *levels.Level
	haunted []bool
	seams   []levels.Cell // Where a wall came or went.
}

func newPainter(level *levels.Level) *painter {
	return &painter{level: level, haunted: hauntedCells(level)}
}

func (p *painter) put(cell levels.Cell, brush Brush) {
	level := p.level
	haunted := &p.haunted[level.Size().Index(cell)]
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
		p.seams = append(p.seams, cell)
	}
	level.SetLetter(cell, letter)
}

// joinWalls refits the walls around every seam. One refit covers three by three
// cells, so starting with every third seam spares a large fill most of the work.
func (p *painter) joinWalls() {
	level, size := p.level, p.level.Size()
	fitted := make([]bool, size.Area())
	refit := func(seam levels.Cell) {
		needed := false
		for y := max(seam.Y-1, 0); y <= min(seam.Y+1, size.Height-1); y++ {
			for x := max(seam.X-1, 0); x <= min(seam.X+1, size.Width-1); x++ {
				needed = needed || !fitted[y*size.Width+x]
				fitted[y*size.Width+x] = true
			}
		}
		if letter := level.Letter(seam); needed {
			level.SetLetter(seam, levels.Letter(Wall)) // SetTile joins only where a wall is or was.
			level.SetTile(seam, letter.Tile())
			if letter.Tile() != levels.Wall {
				level.SetLetter(seam, letter)
			}
		}
	}
	for _, seam := range p.seams {
		if seam.X%3 == 1 && seam.Y%3 == 1 {
			refit(seam)
		}
	}
	for _, seam := range p.seams {
		refit(seam)
	}
}
