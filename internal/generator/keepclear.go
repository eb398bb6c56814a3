package generator

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// keepClear puts the floor that the author's own pieces rely on out of bounds.
// It stays in the commons, and so it stays connected.
func (s *site) keepClear(tunnels bool) {
	for cell, tile := range s.level.Cells() {
		at := s.spot(cell)
		if tile == levels.Exit || tile == levels.Box || tile == levels.Hole || tile.Arrow() != levels.None {
			s.takeAll(s.links[at][levels.Up:])
		}
		for _, d := range levels.Dirs() {
			if across := s.next(at, d); tunnels && across != s.beside(at, d) && walkable(tile) && !s.isWall(across) {
				s.keepTunnelClear(at, d.Reverse())
			}
		}
	}
	for i, ghost := range s.level.Ghosts {
		s.takeAll(s.homeOf(s.spot(ghost.Start)))
		for _, cell := range ghosts.Route(s.level, i) {
			s.claims[s.spot(cell)] = taken
		}
	}
}

func (s *site) takeAll(spots []spot) {
	for _, at := range spots {
		s.claims[at] = taken
	}
}

// keepTunnelClear follows a tunnel in from its mouth, up to and with the first junction.
func (s *site) keepTunnelClear(at spot, inward levels.Dir) {
	for ; !s.isWall(at); at = s.beside(at, inward) {
		s.claims[at] = taken
		if side := turned(inward); !s.isWall(s.beside(at, side)) || !s.isWall(s.beside(at, side.Reverse())) {
			return
		}
	}
}

// homeOf returns a ghost's home with its doorstep. In a maze that is the patch of
// floor without pellets around its start. Where no such patch stands out, it is
// the cells nearest the start.
func (s *site) homeOf(start spot) []spot {
	const cellsNearby = 13
	largestHome := min(80, s.size.Area()/4)
	bare := s.unfenced()
	nearby := bare.around(start, outward, cellsNearby)
	if s.level.Mode == levels.Puzzle {
		return nearby
	}
	for at, tile := range bare.tiles {
		bare.open[at] = !isPellet(tile)
	}
	patch := bare.around(start, outward, largestHome+1)
	if len(patch) > largestHome {
		return nearby
	}
	home := slices.Concat(nearby, patch)
	for _, at := range patch {
		home = append(home, s.links[at][levels.Up:]...)
	}
	return home
}
