package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Clip is a piece of a map, to be pasted into any map.
type Clip struct {
	rows   [][]Brush
	ghosts []levels.Ghost
	origin levels.Cell // Where the top left was in the source map, whose coordinates the ghosts still have.
}

// Copy returns what an area holds, with its ghosts and their routes.
func Copy(level *levels.Level, area plane.Area) *Clip {
	clip := &Clip{rows: make([][]Brush, area.Size().Height), origin: area.Min}
	for _, cell := range area.Cells() {
		brush := Brush(level.Letter(cell))
		if brush.Tile() == levels.Wall && hasWallOutside(level, cell, area) {
			brush = Wall
		}
		row := &clip.rows[cell.Y-area.Min.Y]
		*row = append(*row, brush)
	}
	for _, ghost := range level.Ghosts {
		if area.Contains(ghost.Start) {
			clip.ghosts = append(clip.ghosts, ghost)
		}
	}
	return clip
}

// ParseClip reads rows of .pac letters, as a terminal pastes them.
func ParseClip(pasted string) (*Clip, error) {
	pasted = strings.Trim(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(pasted), "\n")
	if pasted == "" {
		return nil, errors.New("the pasted text is empty")
	}
	clip := &Clip{}
	for y, line := range strings.Split(pasted, "\n") {
		var row []Brush
		for _, r := range line {
			brush, ok := ParseBrush(r)
			if !ok {
				return nil, fmt.Errorf("%q in line %d of the pasted text is not a tile: paste only the rows of a .pac grid",
					r, y+1)
			}
			row = append(row, brush)
		}
		clip.rows = append(clip.rows, row)
	}
	return clip, nil
}

// Size returns the clip's extent.
func (c *Clip) Size() levels.Size {
	size := levels.Size{Height: len(c.rows)}
	for _, row := range c.rows {
		size.Width = max(size.Width, len(row))
	}
	return size
}

// Paste returns the edit that puts the clip down with its top left on a cell. Tiles and ghosts beyond the map's
// edge are left out, and a patrol whose route would cross the edge loses its route.
func (c *Clip) Paste(at levels.Cell) Edit {
	return func(level *levels.Level) {
		outside := func(cell levels.Cell) bool { return !level.Size().Contains(cell) }
		p, area := newPainter(level), plane.At(at, c.Size())
		each := func(do func(levels.Cell, Brush)) {
			for y, row := range c.rows {
				for x, brush := range row {
					if cell := (levels.Cell{X: at.X + x, Y: at.Y + y}); !outside(cell) {
						if brush.isClassicWall() && hasWallOutside(level, cell, area) {
							brush = Wall
						}
						do(cell, brush)
					}
				}
			}
		}
		each(p.put)
		p.joinWalls()
		each(func(cell levels.Cell, brush Brush) {
			if brush.isClassicWall() { // Restore its letter, which joinWalls may have changed.
				level.SetLetter(cell, levels.Letter(brush))
			}
		})
		shift := func(cell levels.Cell) levels.Cell {
			return levels.Cell{X: cell.X - c.origin.X + at.X, Y: cell.Y - c.origin.Y + at.Y}
		}
		for _, ghost := range c.ghosts {
			if ghost = ghostMoved(ghost, level.Size(), shift); !outside(ghost.Start) {
				addGhost(level, ghost)
			}
		}
	}
}

// hasWallOutside reports whether a cell of an area is next to a wall outside it. Such a wall is rejoined to its
// new neighbours when it is pasted; all others keep their letters.
func hasWallOutside(level *levels.Level, cell levels.Cell, area plane.Area) bool {
	dirs := levels.Dirs()
	return slices.ContainsFunc(dirs[:], func(d levels.Dir) bool {
		next := cell.Add(d)
		return !area.Contains(next) && level.Size().Contains(next) && level.Tile(next) == levels.Wall
	})
}
