package chase

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// digMaze digs corridors round a lattice of pillars, and closes some of them.
func (b *builder) digMaze() bool {
	size := dice.Pick(b.Dice, b.mazes)
	area := b.Place(size)
	for _, c := range b.Dig(area) {
		at := b.XY(c)
		switch (at.X-area.Min.X)%2 + (at.Y-area.Min.Y)%2 {
		case 1:
			b.gaps = append(b.gaps, c)
		case 2:
			b.Tiles[c] = levels.Wall
		}
	}
	if len(b.gaps) < size.Area()/3 || b.trap != noTrap && !b.buildTrap(area) {
		return false
	}
	b.Room, b.gaps = b.CellsWith(levels.Floor, b.Room), b.CellsWith(levels.Floor, b.gaps)
	return b.Scatter(levels.Wall, len(b.gaps)/5, b.gaps)
}

// buildTrap parts a den from the maze, by a wall with one gap.
func (b *builder) buildTrap(area plane.Area) bool {
	inward, x := levels.Left, area.Min.X+3
	if b.trap == alleyTrap && area.Size().Width > 7 {
		x += 2 * b.IntN(2)
	}
	if b.OneIn(2) {
		inward, x = levels.Right, area.Min.X+area.Max.X-x
	}
	wall := dice.Shuffled(b.Dice, slices.DeleteFunc(slices.Clone(b.gaps), func(c pushing.Cell) bool { return b.XY(c).X != x }))
	if len(wall) < 2 {
		return false
	}
	for _, c := range wall {
		b.Tiles[c] = levels.Wall
	}
	gap := wall[0]
	if b.trap == alleyTrap && !b.buildAlley(b.Next(wall[1], inward), inward) {
		return false
	}
	b.trapRoom = slices.Clone(b.Fill(pushing.InRoom, b.Next(gap, inward)))
	if b.trap == alleyTrap {
		b.Tiles[gap] = levels.Door(inward)
		return true
	}
	// The box stands beside the gap's mouth, one push from stopping it.
	b.Tiles[gap] = levels.Floor
	mouth := b.Behind(gap, inward)
	return b.Scatter(levels.Box, 1, []pushing.Cell{b.Next(mouth, levels.Up), b.Next(mouth, levels.Down)})
}

// buildAlley shuts a cell of the den behind a door. A chaser that can't leave the den comes
// as near as it can: into the pot, if the player stands across the wall from that.
func (b *builder) buildAlley(blind pushing.Cell, inward levels.Dir) bool {
	door := b.Next(blind, inward)
	if b.Tiles[blind] != levels.Floor || b.Tiles[door] != levels.Floor {
		return false
	}
	for _, c := range b.Neighbours[blind] {
		b.Tiles[c] = levels.Wall
	}
	b.Tiles[door] = levels.Door(inward.Reverse())
	b.Room = slices.DeleteFunc(b.Room, func(c pushing.Cell) bool { return c == blind })
	return true
}

func (b *builder) placePieces() bool {
	outside := slices.DeleteFunc(slices.Clone(b.Room), func(c pushing.Cell) bool { return slices.Contains(b.trapRoom, c) })
	goals := outside
	if b.trap == alleyTrap {
		goals = b.trapRoom
	}
	return b.Scatter(levels.Player, 1, outside) && b.Scatter(levels.Exit, 1, goals) && b.Scatter(levels.Crystal, 1, goals) &&
		b.Scatter(levels.Crystal, b.crystals-1, b.Room)
}
