package draft

import (
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Transform is a flip or a rotation: rows and columns change places or don't, and then comes a mirror.
type Transform struct {
	transposed bool
	mirror     Mirror
}

// The turns.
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
		d = map[levels.Dir]levels.Dir{levels.Up: levels.Left, levels.Left: levels.Up, levels.Down: levels.Right, levels.Right: levels.Down}[d]
	}
	return t.mirror.dir(d)
}

// cell returns where a cell ends up when one area is turned into another.
func (t Transform) cell(c levels.Cell, from, to plane.Area) levels.Cell {
	c = levels.Cell{X: c.X - from.Min.X, Y: c.Y - from.Min.Y}
	if t.transposed {
		c.X, c.Y = c.Y, c.X
	}
	c = t.mirror.cell(c, to.Size())
	return levels.Cell{X: c.X + to.Min.X, Y: c.Y + to.Min.Y}
}

// Edit returns the edit that turns an area of a map with its doors, ghosts and
// routes, and the area that it then covers. All of the map changes its size; a
// part keeps its top left, as far as the map's edge allows.
func (t Transform) Edit(from plane.Area, size levels.Size) (Edit, plane.Area, error) {
	turned := t.size(from.Size())
	if from == plane.Whole(size) {
		size = turned
	} else if turned.Width > size.Width || turned.Height > size.Height {
		return nil, from, fmt.Errorf("rotated, the selection is %dx%d and doesn't fit the map: :grow makes room", turned.Width, turned.Height)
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

// clip turns the letter of a wall that the author chose, and lets the others fit anew.
func (t Transform) clip(level *levels.Level, from plane.Area, size levels.Size) *Clip {
	fitted := level.Clone()
	Paint(Wall, Mirror{}, Matching(level, Wall, from)...)(fitted)
	clip := &Clip{rows: slices.Collect(slices.Chunk(make([]Brush, size.Area()), size.Width))}
	for cell := range from.All() {
		brush := Brush(level.Letter(cell))
		if brush.Tile() == levels.Wall && (fitted.Letter(cell).Arms() == level.Letter(cell).Arms() || hasWallOutside(level, cell, from)) {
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
		level.Ghosts, kinds = append(level.Ghosts, ghost), append(kinds, ghosts.KindOf(before, i).Name)
	}
	// A ghost with no name for its AI has it from the reading order, which has changed.
	for i, kind := range kinds {
		if ghosts.KindOf(level, i).Name != kind && level.Ghosts[i].AI == "" {
			level.Ghosts[i].AI = kind
		}
	}
}

// Reframe returns the edit that makes the map an area of itself, which may reach
// past its edges. New cells are floor. A ghost that is cut off goes, and so does such a route.
func Reframe(area plane.Area) Edit {
	return func(level *levels.Level) {
		before := level.Clone()
		shift := func(c levels.Cell) levels.Cell { return levels.Cell{X: c.X - area.Min.X, Y: c.Y - area.Min.Y} }
		*level = *level.Resized(area.Size())
		for cell := range area.All() {
			letter := levels.Floor.Letter()
			if before.Size().Contains(cell) {
				letter = before.Letter(cell)
			}
			level.SetLetter(shift(cell), letter)
		}
		level.Ghosts = nil
		for _, ghost := range before.Ghosts {
			if area.Contains(ghost.Start) {
				level.Ghosts = append(level.Ghosts, ghostMoved(ghost, area.Size(), shift))
			}
		}
	}
}

// ghostMoved drops a route that would leave a map of some size.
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
