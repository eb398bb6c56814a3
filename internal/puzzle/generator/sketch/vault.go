package sketch

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// DigVault digs a blind passage from one of some cells: a straight lane of holes, and
// then the prizes, which may lie round a corner. It reports whether there was room.
func (s *Sketch) DigVault(from []pushing.Cell, holes int, prizes ...levels.Tile) bool {
	const tries = 40
	tiles := append(slices.Repeat([]levels.Tile{levels.Hole}, holes), prizes...)
	for try := 0; try < tries && len(from) > 0; try++ {
		mouth, d := dice.Pick(s.Dice, from), s.AnyDir()
		if holes > 0 && (!s.isDug(mouth) || !s.isDug(s.Behind(mouth, d))) {
			continue // No box could be pushed in.
		}
		if passage := s.planPassage(mouth, d, holes, len(tiles)); passage != nil {
			for i, c := range passage {
				s.Tiles[c] = tiles[i]
			}
			return true
		}
	}
	return false
}

func (s *Sketch) isDug(c pushing.Cell) bool { return s.Tiles[c] != levels.Wall }

// planPassage returns cells of rock that touch nothing but each other and the mouth, or nil.
func (s *Sketch) planPassage(mouth pushing.Cell, d levels.Dir, straight, length int) []pushing.Cell {
	passage := []pushing.Cell{mouth}
	for i := range length {
		if i >= max(straight, 1) && !s.OneIn(4) {
			d = (d+levels.Dir(2*s.IntN(2)))%4 + 1 // To the left or to the right.
		}
		last := passage[i]
		c := s.Next(last, d)
		leaks := func(near pushing.Cell) bool {
			return near != last && (s.isDug(near) || slices.Contains(s.Room, near) || slices.Contains(passage, near))
		}
		if !s.mayDig(c) || slices.ContainsFunc(s.Neighbours[c][:], leaks) {
			return nil
		}
		passage = append(passage, c)
	}
	return passage[1:]
}

// DigVaults shares holes among vaults, each with a crystal, and puts the exit at the end
// of one of them or in a niche of its own.
func (s *Sketch) DigVaults(from []pushing.Cell, holes, vaults int) bool {
	if vaults < 1 {
		return false
	}
	exitInVault := !s.OneIn(3)
	for ; vaults > 0; vaults-- {
		share, prizes := holes/vaults, []levels.Tile{levels.Crystal}
		if vaults == 1 && exitInVault {
			prizes = append(prizes, levels.Exit)
		}
		if holes -= share; !s.DigVault(from, share, prizes...) {
			return false
		}
	}
	return exitInVault || s.DigVault(from, 0, levels.Exit)
}
