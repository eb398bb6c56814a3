package floorplan

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// The reasons why no plan can be drawn.
var (
	ErrCorridors = errors.New("there are only corridors here, where no box can be set aside: open a room of 5x4 cells or more, or use halls")
	ErrNoRoom    = errors.New("there is no room for a puzzle")
)

// WhyNoPlan says why Draw finds no plan, and what would help.
func (s *Site) WhyNoPlan() error {
	const shortestMaze = 20
	floor := slices.DeleteFunc(slices.Clone(s.Floor), func(c pushing.Cell) bool { return !s.area.Contains(s.XY(c)) })
	box := slices.IndexFunc(floor, func(c pushing.Cell) bool { return s.boxTrack[c] && s.Tiles[c] == levels.Box })
	switch {
	case len(floor) >= shortestMaze && 4*s.count(floor, s.inRoom) < len(floor):
		return ErrCorridors
	case box >= 0:
		return fmt.Errorf("%w beside the map's own, with its box at %v: add a room of 5x4 cells or more", ErrNoRoom, s.XY(floor[box]))
	case len(floor) == 0 && s.start != s.Outside:
		return fmt.Errorf("%w in the reach of the player at %v: open a way to the selection, or move him", ErrNoRoom, s.XY(s.start))
	case s.area != plane.Whole(s.Size):
		return fmt.Errorf("%w and a wall round it: select 7x6 cells or more of open floor", ErrNoRoom)
	case s.start != s.Outside:
		return fmt.Errorf("%w in the reach of the player at %v: clear 5x4 cells or more, or open a way to a larger room", ErrNoRoom, s.XY(s.start))
	default:
		return fmt.Errorf("%w between the walls and pieces: clear 5x4 cells or more", ErrNoRoom)
	}
}
