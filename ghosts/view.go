package ghosts

import (
	"slices"

	"pacmaze/levels"
)

// Maze is the board as it is now, for reading only.
type Maze struct {
	size    levels.Size
	tiles   []levels.Tile
	tunnels bool
	taken   []levels.Cell
	fields  *fieldCache // Nil unless it is shared.
}

// NewMaze wraps tiles, which are in reading order. Taken lists the cells where
// other ghosts block the way.
func NewMaze(size levels.Size, tiles []levels.Tile, tunnels bool, taken []levels.Cell) Maze {
	return Maze{size: size, tiles: tiles, tunnels: tunnels, taken: taken}
}

// Step returns where a ghost's step leads, and whether it may take it.
func (m Maze) Step(from levels.Cell, d levels.Dir) (levels.Cell, bool) {
	to, ok := m.size.Next(from, d, m.tunnels)
	return to, ok && m.tiles[m.size.Index(to)].AdmitsGhost(d) && !slices.Contains(m.taken, to)
}

// Exits returns the steps that a ghost may take from a cell.
func (m Maze) Exits(from levels.Cell) levels.DirSet {
	var exits levels.DirSet
	for _, d := range levels.Dirs() {
		if _, ok := m.Step(from, d); ok {
			exits = exits.With(d)
		}
	}
	return exits
}

// View is what a ghost knows when it chooses a step.
type View struct {
	Maze
	At      levels.Cell
	Heading levels.Dir    // Its last step, or None if it stood still.
	Options levels.DirSet // The steps that the rules allow it now.

	Player       levels.Cell
	PlayerFacing levels.Dir
	// Chaser is where the level's first chaser is. With none on the board, it is At.
	Chaser levels.Cell

	// Post is the cell of its route where a patrol belongs, and Waypoint the one after.
	Post, Waypoint levels.Cell
	// Luck is a random number, new for each ghost and step, drawn from the game's seed.
	Luck uint64
}

// Onward returns the options without the way back, unless that is the only one.
func (v View) Onward() levels.DirSet {
	if onward := v.Options.Without(v.Heading.Reverse()); onward != 0 {
		return onward
	}
	return v.Options
}

// Away returns the option that leads furthest from the player.
func (v View) Away() levels.Dir { return v.furthestFrom(v.Player, v.At, v.Options) }

// furthestFrom returns the step, among those given, that leads furthest from danger.
func (m Maze) furthestFrom(danger, from levels.Cell, steps levels.DirSet) levels.Dir {
	best, furthest := levels.None, -1
	for _, d := range levels.Dirs() {
		if to, _ := m.Step(from, d); steps.Has(d) && to.Distance(danger) > furthest {
			best, furthest = d, to.Distance(danger)
		}
	}
	return best
}
