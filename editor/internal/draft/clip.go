package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pacmaze/ghosts"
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
		p, area := newPainter(level), plane.At(at, c.Size())
		for cell := range area.Within(plane.Whole(level.Size())).All() {
			if row := c.rows[cell.Y-at.Y]; cell.X-at.X < len(row) { // The rows of pasted text may be ragged.
				brush := row[cell.X-at.X]
				if brush.isClassicWall() && hasWallOutside(level, cell, area) {
					brush = Wall
				}
				p.put(cell, brush)
			}
		}
		p.joinWalls()
		shift := func(cell levels.Cell) levels.Cell {
			return levels.Cell{X: cell.X - c.origin.X + at.X, Y: cell.Y - c.origin.Y + at.Y}
		}
		for _, ghost := range c.ghosts {
			if ghost = ghostMoved(ghost, level.Size(), shift); level.Size().Contains(ghost.Start) {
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

// Transform is a flip or a rotation, as an optional swap of rows and columns followed by a mirror. The zero value
// changes nothing.
type Transform struct {
	transposed bool
	mirror     Mirror
}

// The flips and rotations.
var (
	FlipLeftRight = Transform{false, Mirror{LeftRight: true}}
	FlipTopBottom = Transform{false, Mirror{TopBottom: true}}
	RotateRight   = Transform{true, Mirror{LeftRight: true}}
	RotateLeft    = Transform{true, Mirror{TopBottom: true}}
	RotateHalf    = Transform{false, Mirror{true, true}}
)

func (t Transform) size(s levels.Size) levels.Size {
	if t.transposed {
		s.Width, s.Height = s.Height, s.Width
	}
	return s
}

func (t Transform) dir(d levels.Dir) levels.Dir {
	if t.transposed {
		d = map[levels.Dir]levels.Dir{
			levels.Up: levels.Left, levels.Left: levels.Up, levels.Down: levels.Right, levels.Right: levels.Down,
		}[d]
	}
	return t.mirror.dir(d)
}

// cell returns where a cell ends up when the area from is transformed into the area to.
func (t Transform) cell(c levels.Cell, from, to plane.Area) levels.Cell {
	c = levels.Cell{X: c.X - from.Min.X, Y: c.Y - from.Min.Y}
	if t.transposed {
		c.X, c.Y = c.Y, c.X
	}
	c = t.mirror.cell(c, to.Size())
	return levels.Cell{X: c.X + to.Min.X, Y: c.Y + to.Min.Y}
}

// Edit returns the edit that transforms an area of a map with its doors, ghosts and routes, and the area that it
// then covers. Rotating the whole map changes its size. A smaller area keeps its top left corner, unless it would
// cross the edge.
func (t Transform) Edit(from plane.Area, size levels.Size) (Edit, plane.Area, error) {
	turned := t.size(from.Size())
	if from == plane.Whole(size) {
		size = turned
	} else if turned.Width > size.Width || turned.Height > size.Height {
		return nil, from, fmt.Errorf("rotated, the selection is %dx%d and doesn't fit the map: :grow makes room",
			turned.Width, turned.Height)
	}
	corner := levels.Cell{X: min(from.Min.X, size.Width-turned.Width), Y: min(from.Min.Y, size.Height-turned.Height)}
	to := plane.At(corner, turned)
	return t.move(from, to, size), to, nil
}

// Move returns the edit that moves an area's tiles, ghosts and routes to another area of the same size, and leaves
// floor behind.
func Move(from, to plane.Area) Edit {
	return func(level *levels.Level) { Transform{}.move(from, to, level.Size())(level) }
}

// move returns the edit that clears one area, gives the map a size, and puts the transformed content in another.
func (t Transform) move(from, to plane.Area, size levels.Size) Edit {
	return func(level *levels.Level) {
		before := level.Clone()
		level.Ghosts = nil
		clip := t.clip(level, from, to.Size())
		Paint(Eraser, Mirror{}, from.Cells()...)(level)
		*level = *level.Resized(size)
		clip.Paste(to.Min)(level)
		t.moveGhosts(before, level, from, to)
	}
}

// clip returns the transformed tiles of an area. A wall that simply joins its neighbours, as one painted with # does,
// is joined again where it lands. A wall letter that the author chose is turned with the area.
func (t Transform) clip(level *levels.Level, from plane.Area, size levels.Size) *Clip {
	fitted := level.Clone()
	Paint(Wall, Mirror{}, Matching(level, Wall, from)...)(fitted)
	clip := &Clip{rows: slices.Collect(slices.Chunk(make([]Brush, size.Area()), size.Width))}
	for cell := range from.All() {
		brush := Brush(level.Letter(cell))
		isJoined := fitted.Letter(cell).Arms() == level.Letter(cell).Arms()
		if brush.Tile() == levels.Wall && (isJoined || hasWallOutside(level, cell, from)) {
			brush = Wall
		}
		at := t.cell(cell, from, plane.Whole(size))
		clip.rows[at.Y][at.X] = brush.turned(t.dir)
	}
	return clip
}

func (t Transform) moveGhosts(before, level *levels.Level, from, to plane.Area) {
	var kinds []levels.AI
	for i, ghost := range before.Clone().Ghosts {
		if from.Contains(ghost.Start) {
			ghost = ghostMoved(ghost, level.Size(), func(c levels.Cell) levels.Cell { return t.cell(c, from, to) })
		} else if to.Contains(ghost.Start) {
			continue
		}
		level.Ghosts = append(level.Ghosts, ghost)
		kinds = append(kinds, ghosts.KindOf(before, i).Name)
	}
	// A ghost with no AI of its own gets one from its place in reading order. Where that has changed, name the old AI.
	for i, kind := range kinds {
		if ghosts.KindOf(level, i).Name != kind && level.Ghosts[i].AI == "" {
			level.Ghosts[i].AI = kind
		}
	}
}

// Reframe returns the edit that crops or extends the map to an area, which may reach past its edges. New cells are
// floor. Ghosts outside the area are removed, and so are routes that leave it.
func Reframe(area plane.Area) Edit {
	return func(level *levels.Level) {
		before := level.Clone()
		shift := func(c levels.Cell) levels.Cell { return levels.Cell{X: c.X - area.Min.X, Y: c.Y - area.Min.Y} }
		*level = *level.Resized(levels.Size{}).Resized(area.Size()) // All floor, with no ghosts.
		for cell := range area.Within(plane.Whole(before.Size())).All() {
			level.SetLetter(shift(cell), before.Letter(cell))
		}
		for _, ghost := range before.Ghosts {
			if area.Contains(ghost.Start) {
				level.Ghosts = append(level.Ghosts, ghostMoved(ghost, area.Size(), shift))
			}
		}
	}
}

// ghostMoved returns a ghost with its start and route moved. It drops a route that would leave the map.
func ghostMoved(ghost levels.Ghost, size levels.Size, move func(levels.Cell) levels.Cell) levels.Ghost {
	ghost.Start, ghost.Route = move(ghost.Start), slices.Clone(ghost.Route)
	for i, corner := range ghost.Route {
		ghost.Route[i] = move(corner)
	}
	if slices.ContainsFunc(ghost.Route, func(c levels.Cell) bool { return !size.Contains(c) }) {
		ghost.Route = nil
	}
	return ghost
}
