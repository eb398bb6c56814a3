package maze

import (
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// powerSpacing is about how many cells lie between power pellets, where there is room for more than four.
const powerSpacing = 14

// fill sets an area's tiles. It doesn't choose the letters that join walls up: finishWalls does that once, at the
// end.
func (m *Maze) fill(area plane.Area, tile levels.Tile) {
	for c := range area.All() {
		m.SetLetter(c, tile.Letter())
	}
}

// setBoth sets a cell and its mirror image.
func (m *Maze) setBoth(c levels.Cell, tile levels.Tile) {
	m.SetLetter(c, tile.Letter())
	m.SetLetter(mirrored(c, m.Size()), tile.Letter())
}

// addContents adds the player, the pen, the fruit and the power pellets. It reports false if there is no place for
// the player, a corridor is cut off, or there are too few pellets.
func (m *Maze) addContents() bool {
	size := m.Size()
	start := levels.Cell{X: (size.Width - 1) / 2, Y: m.Ring.Max.Y + 2}
	for m.Tile(start) == levels.Wall || m.Tile(start.Add(levels.Left)) == levels.Wall {
		start.Y++
		if start.Y >= size.Height {
			return false
		}
	}
	reached := m.Reachable(start)
	for c, tile := range m.Cells() {
		if tile != levels.Wall && !reached[size.Index(c)] {
			return false
		}
	}
	m.fill(m.Ring, levels.Floor)
	m.fill(m.Ring.Grown(-1), levels.Wall)
	m.fill(m.Ring.Grown(-2), levels.Floor)
	m.setBoth(m.Gate().Add(levels.Down), levels.GhostDoor)
	m.SetLetter(levels.Cell{X: start.X, Y: m.Ring.Max.Y}, levels.Fruit.Letter())
	m.setBoth(start, levels.Floor)
	m.SetLetter(start, levels.Player.Letter())
	m.placePower()
	usual := DefaultSize()
	return size.Width < usual.Width || size.Height < usual.Height || len(m.Find(levels.Pellet)) >= leastPellets
}

// placePower puts a power pellet near each corner, and in a large maze more between them.
func (m *Maze) placePower() {
	size := m.Size()
	gaps := max(size.Height/powerSpacing, 1)
	for x := 1; x == 1 || x < (size.Width-powerSpacing)/2; x += powerSpacing {
		for i := range gaps + 1 {
			m.setBoth(m.pelletNear(levels.Cell{X: x, Y: 2 + i*(size.Height-5)/gaps}), levels.PowerPellet)
		}
	}
}

// pelletNear returns the nearest pellet that is not on a junction.
func (m *Maze) pelletNear(wanted levels.Cell) levels.Cell {
	for reach := 0; ; reach++ {
		for c := range plane.Span(wanted, wanted).Grown(reach).All() {
			if c.Distance(wanted) == reach && m.Tile(c) == levels.Pellet && !m.isJunction(c) {
				return c
			}
		}
	}
}

// finishWalls turns the solid wall outside the maze into floor, so that only its outline remains, and gives each
// wall cell the letter that joins it to its neighbours.
func (m *Maze) finishWalls() {
	var queue []levels.Cell
	whole := plane.Whole(m.Size())
	void := make([]bool, m.Size().Area())
	spread := func(c levels.Cell) {
		if whole.Contains(c) && !void[m.Size().Index(c)] && m.isSolid(c) {
			void[m.Size().Index(c)] = true
			queue = append(queue, c)
		}
	}
	for c := range whole.All() {
		if !whole.Grown(-1).Contains(c) {
			spread(c)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			spread(queue[0].Add(d))
		}
	}
	for c := range whole.All() {
		if void[m.Size().Index(c)] {
			m.SetLetter(c, levels.Floor.Letter())
		}
	}
	for c := range whole.All() {
		if m.Letter(c) == levels.Wall.Letter() { // Skip the walls that an earlier SetTile has joined already.
			m.SetTile(c, levels.Wall)
		}
	}
}

func (m *Maze) isSolid(c levels.Cell) bool {
	for near := range plane.Span(c, c).Grown(1).All() {
		if m.Tile(near) != levels.Wall {
			return false
		}
	}
	return true
}

// Gate returns the corridor's cell in front of the ghost door.
func (m *Maze) Gate() levels.Cell { return levels.Cell{X: (m.Size().Width - 1) / 2, Y: m.Ring.Min.Y} }

// Pen returns cells for ghosts to start on, the one behind the door first. A small pen has some of them twice.
func (m *Maze) Pen() []levels.Cell {
	inside, middle := m.Ring.Grown(-2), m.Gate().X
	back := func(x int) levels.Cell { return levels.Cell{X: x, Y: inside.Max.Y} }
	left, right := inside.Min.X, inside.Max.X
	if inside.Size().Height == 1 {
		return []levels.Cell{back(middle), back(left), back(right), back(left + 1), back(right - 1)}
	}
	return []levels.Cell{
		{X: middle, Y: inside.Min.Y}, back(left), back(right), back(middle), inside.Min, mirrored(inside.Min, m.Size()),
	}
}
