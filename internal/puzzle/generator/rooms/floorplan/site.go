// Package floorplan prepares an author's map for the style rooms, in three steps.
//
// NewSite finds the floor to build on, and takes every open block of 2 x 2 cells for part of a room and the rest for
// corridors. RandomPlan walls that floor off into regions, cutting large rooms along rows and columns, and opens a
// depth-first route through them. Plan.Sections chooses the rooms that get puzzles, and puts barriers round them that
// the player can pass and no box can.
package floorplan

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Site is the author's map, with what may be built on it. All plans start from it.
type Site struct {
	// Terrain has no tunnels and no pellets, and only the cells of Floor are Open.
	pushing.Terrain
	Floor []pushing.Cell // Where the player could stand with the boxes gone and the holes filled.
	// HasPellets says that pellets are left outside the selection, so the player must be able to get back from
	// everywhere.
	HasPellets bool

	area       plane.Area
	start      pushing.Cell // The player's cell, or Outside if he is still to be placed.
	beforeExit pushing.Cell // The cell in front of the author's exit, or Outside.
	lacksBoxes bool         // The author's holes may lack boxes.

	// Flags by cell.
	free     []bool // May be built on.
	boxTrack []bool // Used in solving the author's own boxes.
	inRoom   []bool // Part of an open block of 2 x 2.
	tunnel   []bool // The end of a tunnel, which would be a way round the holes.
	outer    []bool // Outside the selection, or beyond where that can be walled off.
}

// NewSite returns the site for building inside an area, which has been cleared of pellets and ghosts.
func NewSite(ctx context.Context, level *levels.Level, area plane.Area) *Site {
	s := &Site{Terrain: pushing.NewGrid(levels.New(level.Size(), levels.Puzzle)).TerrainOf(level), area: area}
	s.start, s.beforeExit = s.Outside, s.Outside
	s.free, s.boxTrack, s.inRoom, s.tunnel, s.outer = s.newFlags(), s.newFlags(), s.newFlags(), s.newFlags(), s.newFlags()
	for cell, tile := range level.Cells() {
		c := s.Cell(cell)
		s.free[c] = tile == levels.Floor && area.Contains(cell)
		if tile.IsPellet() {
			s.Tiles[c] = levels.Floor
			s.HasPellets = true
		}
	}
	if start, placed := level.Start(); placed {
		s.start = s.Cell(start)
	}
	s.findFloor(level)
	s.keepPatrolsClear(level)
	s.solveAuthorsPuzzle(ctx, level)
	s.findOuter(level)
	return s
}

func (s *Site) newFlags() []bool { return make([]bool, s.Len()) }

// count returns how many of some cells have a flag.
func (s *Site) count(cells []pushing.Cell, flags []bool) int {
	return lists.Count(cells, func(c pushing.Cell) bool { return flags[c] })
}

// isOpen reports whether a cell of the Floor has not been walled up.
func (s *Site) isOpen(c pushing.Cell) bool { return s.Open[c] && s.Tiles[c] != levels.Wall }

// openNeighbours returns the open cells beside one.
func (s *Site) openNeighbours(c pushing.Cell) []pushing.Cell {
	return lists.Filter(s.Neighbours[c][:], s.isOpen)
}

// components returns the connected components of those of some cells that are open.
func (s *Site) components(cells []pushing.Cell) (parts [][]pushing.Cell) {
	t := s.Terrain
	t.Open = s.newFlags()
	for _, c := range cells {
		t.Open[c] = s.isOpen(c)
	}
	clear(t.Reached)
	for _, c := range cells {
		if t.Open[c] && !t.Reached.Has(c) {
			parts = append(parts, slices.Clone(t.Extend(pushing.ToWalls, c)))
		}
	}
	return parts
}

// findFloor sets Floor to what the player could reach without tunnels or, if there is no player, to the part of the
// map that the author most likely means. It also sets inRoom and beforeExit.
func (s *Site) findFloor(level *levels.Level) {
	s.Open = s.newFlags()
	reached := slices.Repeat([]bool{true}, s.Size.Area())
	if s.start != s.Outside {
		reached = level.Reachable(s.XY(s.start))
	}
	var all []pushing.Cell
	for c := range reached {
		s.Open[c] = reached[c] && s.Tiles[c] != levels.Exit
		all = append(all, pushing.Cell(c))
	}
	best := -1
	for _, part := range s.components(all) {
		if likelihood := s.likelihood(part); likelihood > best {
			s.Floor, best = part, likelihood
		}
	}
	clear(s.Open)
	for _, c := range s.Floor {
		s.Open[c] = true
	}
	for _, c := range s.Floor {
		for _, d := range levels.Dirs() {
			side := canvas.TurnedLeft(d)
			s.inRoom[c] = s.inRoom[c] || s.Open[s.Next(c, d)] && s.Open[s.Next(c, side)] && s.Open[s.Next(s.Next(c, d), side)]
		}
		if s.byExit(c) && s.Tiles[c] != levels.Box && (s.beforeExit == s.Outside || !s.inRoom[s.beforeExit]) {
			s.beforeExit = c
		}
	}
	s.free[s.beforeExit] = false
}

// likelihood says how likely the author is to mean a connected part of the map. That is its size, which counts for
// less if it reaches a corner, as the blank round a drawn house does, and for more if it has a crystal or an exit.
func (s *Site) likelihood(part []pushing.Cell) int {
	const weight = 8
	if slices.Contains(part, s.start) {
		return math.MaxInt
	}
	likelihood := s.count(part, s.free)
	if !slices.ContainsFunc(part, s.isCorner) {
		likelihood *= weight
	}
	if slices.ContainsFunc(part, func(c pushing.Cell) bool { return s.Tiles[c] == levels.Crystal || s.byExit(c) }) {
		likelihood *= weight
	}
	return likelihood
}

func (s *Site) isCorner(c pushing.Cell) bool {
	at := s.XY(c)
	return (at.X == 0 || at.X == s.Size.Width-1) && (at.Y == 0 || at.Y == s.Size.Height-1)
}

func (s *Site) byExit(c pushing.Cell) bool {
	return slices.ContainsFunc(s.Neighbours[c][:], func(near pushing.Cell) bool { return s.Tiles[near] == levels.Exit })
}

// keepPatrolsClear forbids building on the routes of the ghosts that are left, which may lead into the selection.
func (s *Site) keepPatrolsClear(level *levels.Level) {
	for i := range level.Ghosts {
		for _, cell := range ghosts.Route(level, i) {
			s.free[s.Cell(cell)] = false
		}
	}
}

// solveAuthorsPuzzle solves the puzzle that the author began, and keeps clear the floor on which that is done.
func (s *Site) solveAuthorsPuzzle(ctx context.Context, level *levels.Level) {
	const runUp = 4
	s.lacksBoxes = slices.Contains(s.Tiles, levels.Hole)
	if !slices.Contains(s.Tiles, levels.Box) || s.start == s.Outside {
		return
	}
	task, _ := sketch.WithoutPelletsAndGhosts(level, plane.Whole(level.Size()))
	if s.beforeExit == s.Outside { // There is no exit yet, so pellets beside the holes make the solver fill them.
		task.RequiredCrystals = levels.Number{}
		for _, hole := range level.Find(levels.Hole) {
			for _, near := range s.openNeighbours(s.Cell(hole)) {
				if s.Tiles[near] == levels.Floor && near != s.start {
					task.SetTile(s.XY(near), levels.Pellet)
				}
			}
		}
	}
	answer := solver.SolveLevel(ctx, task, solver.ForGenerator())
	s.lacksBoxes = s.lacksBoxes && answer.Result != solver.Solved
	board, walked := pushing.FromLevel(task), []pushing.Cell{s.start}
	for _, move := range answer.Moves {
		to := s.Next(board.Player, move.Dir())
		walked = append(walked, to)
		if board.Tiles[to] == levels.Box {
			for _, c := range walked[max(len(walked)-2-runUp, 0):] {
				s.boxTrack[c], s.free[c] = true, false
			}
			s.free[s.Next(to, move.Dir())] = false
		}
		board.Play(move)
	}
}

// nearRoom reports whether a cell lies in a room or beside one.
func (s *Site) nearRoom(c pushing.Cell) bool {
	return slices.ContainsFunc(s.Neighbours[c][:], func(near pushing.Cell) bool { return s.inRoom[near] })
}

// findOuter decides which cells lie outside the wall that will be built round a selection. Scraps of floor too small
// to use are left outside too.
func (s *Site) findOuter(level *levels.Level) {
	const mostRounds, leastFloor = 4, 10
	tunnels := pushing.NewGrid(level)
	var outer []pushing.Cell
	for _, c := range s.Floor {
		wraps := func(near pushing.Cell) bool { return s.Open[near] && !slices.Contains(s.Neighbours[c][:], near) }
		s.tunnel[c] = s.free[c] && slices.ContainsFunc(tunnels.Neighbours[c][:], wraps)
		if !s.area.Contains(s.XY(c)) {
			outer = append(outer, c)
		}
	}
	if len(outer) == 0 {
		return
	}
	s.spreadOuter(outer)
	inside := slices.DeleteFunc(slices.Clone(s.Floor), func(c pushing.Cell) bool { return s.outer[c] || s.onBorder(c) })
	for _, scrap := range s.components(inside) {
		if len(scrap) < leastFloor {
			outer = append(outer, scrap...)
		}
	}
	outer = s.spreadOuter(outer)
	for range mostRounds {
		// If a part outside, such as the ghosts' pen, could have no doorway in the wall, the wall moves inwards.
		for _, part := range s.components(outer) {
			if border := s.borderOf(part); !slices.ContainsFunc(border, s.couldBeDoorway) {
				outer = append(outer, border...)
			}
		}
		outer = s.spreadOuter(outer)
	}
}

// spreadOuter marks some cells as outer, and with them all adjoining cells that can't be built on, and corridors up to
// where they enter a room. It returns them all.
func (s *Site) spreadOuter(from []pushing.Cell) []pushing.Cell {
	t := s.Terrain
	t.Open = s.newFlags()
	for _, c := range s.Floor {
		t.Open[c] = !s.free[c] || !s.nearRoom(c)
	}
	outer := slices.Clone(t.Fill(pushing.ToWalls, slices.Compact(slices.Sorted(slices.Values(from)))...))
	for _, c := range outer {
		s.outer[c], s.free[c] = true, false
	}
	return outer
}

// onBorder reports whether a cell belongs to the wall round the selection.
func (s *Site) onBorder(c pushing.Cell) bool {
	return !s.outer[c] && (s.tunnel[c] || slices.ContainsFunc(s.Neighbours[c][:], s.isOuter))
}

func (s *Site) isOuter(c pushing.Cell) bool { return s.outer[c] }

func (s *Site) borderOf(outer []pushing.Cell) (border []pushing.Cell) {
	for _, c := range outer {
		border = append(border, slices.DeleteFunc(s.openNeighbours(c), s.isOuter)...)
	}
	return border
}

func (s *Site) couldBeDoorway(border pushing.Cell) bool {
	near := slices.DeleteFunc(s.openNeighbours(border), s.onBorder)
	return len(near) == 2 && s.outer[near[0]] != s.outer[near[1]]
}

// The reasons why no plan can be drawn.
var (
	ErrCorridors = errors.New("there are only corridors here, where no box can be set aside: open a room of 5x4 cells or more, or use halls")
	ErrNoRoom    = errors.New("there is no room for a puzzle")
)

// WhyNoPlan returns an error that says why RandomPlan finds no plan, and what would help.
func (s *Site) WhyNoPlan() error {
	const shortestMaze = 20
	floor := lists.Filter(s.Floor, func(c pushing.Cell) bool { return s.area.Contains(s.XY(c)) })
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
