package draft

import (
	"math"
	"slices"

	"pacmaze/levels"
	"pacmaze/levels/plane"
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
		reached := level.Reachable(start)
		for _, cell := range Matching(level, Eraser, area) {
			if reached[level.Size().Index(cell)] {
				level.SetTile(cell, levels.Pellet)
			}
		}
	}
}

// painter places brushes one by one, and joins the walls once at the end. Its slices are indexed by Size.Index.
type painter struct {
	level       *levels.Level
	hasGhost    []bool
	nearChange  []bool // A wall was added or removed here or on one of the eight neighbours.
	keepsLetter []bool // A classic wall letter was placed here, which joinWalls leaves alone.
}

func newPainter(level *levels.Level) *painter {
	area := level.Size().Area()
	return &painter{level, ghostStarts(level), make([]bool, area), make([]bool, area)}
}

func (p *painter) put(cell levels.Cell, brush Brush) {
	level, size := p.level, p.level.Size()
	i, letter := size.Index(cell), levels.Letter(brush)
	if brush.isGhost() {
		if p.hasGhost[i] || !addGhost(level, levels.Ghost{Start: cell, Capital: brush == capitalGhost}) {
			return
		}
		letter = levels.Floor.Letter()
	} else if p.hasGhost[i] {
		level.Ghosts = slices.DeleteFunc(level.Ghosts, func(g levels.Ghost) bool { return g.Start == cell })
	}
	p.hasGhost[i] = brush.isGhost()
	p.keepsLetter[i] = brush.isClassicWall()
	if brush == Wall || level.Tile(cell) == levels.Wall && !brush.isClassicWall() {
		for near := range plane.Span(cell, cell).Grown(1).Within(plane.Whole(size)).All() {
			p.nearChange[size.Index(near)] = true
		}
	}
	level.SetLetter(cell, letter)
}

// joinWalls gives the walls around every changed wall the letters that join them to their neighbours.
func (p *painter) joinWalls() {
	for i, near := range p.nearChange {
		if near && !p.keepsLetter[i] {
			p.level.JoinWall(p.level.Size().Cell(i))
		}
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
