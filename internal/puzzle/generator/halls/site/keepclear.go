package site

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// keepClear puts the floor that the author's own pieces rely on out of bounds.
// It stays in the commons, and so it stays connected.
func (s *Site) keepClear(tunnels bool) {
	for cell, tile := range s.Level.Cells() {
		at := s.Cell(cell)
		if plain := pushing.Plain(tile); tile != levels.Wall && plain != levels.Floor && !plain.IsGoal() { // Exits, boxes, holes and doors.
			s.takeAll(s.Neighbours[at][:])
		}
		for _, d := range levels.Dirs() {
			if across := s.Next(at, d); tunnels && across != s.Ahead(at, d) && pushing.StandsOn(tile) && !s.IsWall(across) {
				s.keepTunnelClear(at, d.Reverse())
			}
		}
	}
	for i, ghost := range s.Level.Ghosts {
		s.takeAll(s.homeOf(s.Cell(ghost.Start)))
		for _, cell := range ghosts.Route(s.Level, i) {
			s.Claims[s.Cell(cell)] = canvas.Taken
		}
	}
}

func (s *Site) takeAll(cells []pushing.Cell) {
	for _, at := range cells {
		s.Claims[at] = canvas.Taken
	}
}

// keepTunnelClear follows a tunnel in from its mouth, up to and with the first junction.
func (s *Site) keepTunnelClear(at pushing.Cell, inward levels.Dir) {
	for ; !s.IsWall(at); at = s.Ahead(at, inward) {
		s.Claims[at] = canvas.Taken
		if side := canvas.Turned(inward); !s.IsWall(s.Ahead(at, side)) || !s.IsWall(s.Ahead(at, side.Reverse())) {
			return
		}
	}
}

// homeOf returns a ghost's home with its doorstep. In a maze that is the patch of
// floor without pellets around its start. Where no such patch stands out, it is
// the cells nearest the start.
func (s *Site) homeOf(start pushing.Cell) []pushing.Cell {
	const cellsNearby = 13
	largestHome := min(80, s.Size.Area()/4)
	bare := s.Terrain
	bare.Open = slices.Repeat([]bool{true}, s.Len())
	nearby := slices.Clone(bare.Nearest(pushing.GhostWalk, cellsNearby, start))
	if s.Level.Mode == levels.Puzzle {
		return nearby
	}
	for at, tile := range bare.Tiles {
		bare.Open[at] = !tile.IsPellet()
	}
	patch := bare.Nearest(pushing.GhostWalk, largestHome+1, start)
	if len(patch) > largestHome {
		return nearby
	}
	home := slices.Concat(nearby, patch)
	for _, at := range patch {
		home = append(home, s.Neighbours[at][:]...)
	}
	return home
}
