package draft

import (
	"slices"

	"pacmaze/levels"
)

// Brush is a tile or a ghost to be placed, as its letter in a .pac grid.
type Brush byte

// The brushes that the editor treats specially.
const (
	Eraser Brush = ' '
	Wall   Brush = '#' // Joins its neighbours, unlike the classic wall letters.
	Ghost  Brush = 'g'

	capitalGhost Brush = 'G'
)

// Palette lists the brushes in the panel's order: every tile, with the ghost just before the ghost door.
func Palette() []Brush {
	var palette []Brush
	for _, tile := range levels.Tiles() {
		if tile == levels.GhostDoor {
			palette = append(palette, Ghost)
		}
		palette = append(palette, Brush(tile.Letter()))
	}
	return palette
}

// Next returns the brush that is some places further on in the palette, wrapping round at the ends.
func (b Brush) Next(places int) Brush {
	palette := Palette()
	return palette[(slices.Index(palette, b)+places+len(palette))%len(palette)]
}

func (b Brush) String() string {
	if b.isGhost() {
		return "ghost"
	}
	return b.Tile().String()
}

// ParseBrush returns the brush for a letter, and whether there is one.
func ParseBrush(r rune) (Brush, bool) {
	if _, isTile := levels.ParseLetter(r); isTile || r == rune(Ghost) || r == rune(capitalGhost) {
		return Brush(r), true
	}
	return Eraser, false
}

// BrushAt returns the ghost's brush if a ghost starts on the cell, and else that of the cell's tile.
func BrushAt(level *levels.Level, cell levels.Cell) Brush {
	if _, found := GhostAt(level, cell); found {
		return Ghost
	}
	return Brush(level.Tile(cell).Letter())
}

// Tile returns the tile that the brush paints. For a ghost that is floor.
func (b Brush) Tile() levels.Tile { return levels.Letter(b).Tile() }

// Canonical returns the palette's brush for any spelling of a tile or a ghost, such as # for q.
func (b Brush) Canonical() Brush {
	if b.isGhost() {
		return Ghost
	}
	return Brush(b.Tile().Letter())
}

func (b Brush) isGhost() bool { return b == Ghost || b == capitalGhost }

func (b Brush) isClassicWall() bool { return b != Wall && b.Tile() == levels.Wall }

// Mirror says across which of the map's two axes drawing is repeated.
type Mirror struct{ LeftRight, TopBottom bool }

// reflections returns the flips with which a drawing is painted, up to four. The unflipped one comes last, so that
// it wins where it overlaps a mirror image.
func (m Mirror) reflections() []Mirror {
	var wanted []Mirror
	for _, r := range []Mirror{{true, true}, {false, true}, {true, false}, {}} {
		if (m.LeftRight || !r.LeftRight) && (m.TopBottom || !r.TopBottom) {
			wanted = append(wanted, r)
		}
	}
	return wanted
}

// Images returns a cell's mirror images, and the cell itself.
func (m Mirror) Images(c levels.Cell, size levels.Size) []levels.Cell {
	var cells []levels.Cell
	for _, reflection := range m.reflections() {
		cells = append(cells, reflection.cell(c, size))
	}
	return cells
}

func (m Mirror) cell(c levels.Cell, size levels.Size) levels.Cell {
	if m.LeftRight {
		c.X = size.Width - 1 - c.X
	}
	if m.TopBottom {
		c.Y = size.Height - 1 - c.Y
	}
	return c
}

func (m Mirror) dir(d levels.Dir) levels.Dir {
	if sideways := d == levels.Left || d == levels.Right; sideways && m.LeftRight || !sideways && m.TopBottom {
		return d.Reverse()
	}
	return d
}

// turned returns the brush with a door's arrow, or a classic wall letter's arms, mapped through dir.
func (b Brush) turned(dir func(levels.Dir) levels.Dir) Brush {
	if arrow := b.Tile().Arrow(); arrow != levels.None {
		return Brush(levels.Door(dir(arrow)).Letter())
	}
	arms, turned := levels.Letter(b).Arms(), levels.DirSet(0)
	for _, d := range levels.Dirs() {
		if arms.Has(d) {
			turned = turned.With(dir(d))
		}
	}
	if turned == arms {
		return b
	}
	return Brush(levels.WallLetter(turned))
}
