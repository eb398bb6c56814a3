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
			b.links = append(b.links, c)
		case 2:
			b.Tiles[c] = levels.Wall
		}
	}
	if len(b.links) < size.Area()/3 || b.trap != noTrap && !b.buildTrap(area) {
		return false
	}
	b.Room, b.links = b.Holding(levels.Floor, b.Room), b.Holding(levels.Floor, b.links)
	return b.Scatter(levels.Wall, len(b.links)/5, b.links)
}

// buildTrap parts a den from the maze, by a wall with one gap.
func (b *builder) buildTrap(area plane.Area) bool {
	inward, x := levels.Left, area.Min.X+3
	if b.trap == pot && area.Size().Width > 7 {
		x += 2 * b.IntN(2)
	}
	if b.OneIn(2) {
		inward, x = levels.Right, area.Min.X+area.Max.X-x
	}
	wall := dice.Shuffled(b.Dice, slices.DeleteFunc(slices.Clone(b.links), func(c pushing.Cell) bool { return b.XY(c).X != x }))
	if len(wall) < 2 {
		return false
	}
	for _, c := range wall {
		b.Tiles[c] = levels.Wall
	}
	gap := wall[0]
	if b.trap == pot && !b.buildPot(b.Next(wall[1], inward), inward) {
		return false
	}
	b.den = slices.Clone(b.Fill(pushing.InRoom, b.Next(gap, inward)))
	if b.trap == pot {
		b.Tiles[gap] = levels.Door(inward)
		return true
	}
	// The box stands beside the gap's mouth, one push from stopping it.
	b.Tiles[gap] = levels.Floor
	mouth := b.Behind(gap, inward)
	return b.Scatter(levels.Box, 1, []pushing.Cell{b.Next(mouth, levels.Up), b.Next(mouth, levels.Down)})
}

// buildPot shuts a cell of the den behind a door. A chaser that can't leave the den comes
// as near as it can: into the pot, if the player stands across the wall from that.
func (b *builder) buildPot(blind pushing.Cell, inward levels.Dir) bool {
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

func (b *builder) furnish() bool {
	outside := slices.DeleteFunc(slices.Clone(b.Room), func(c pushing.Cell) bool { return slices.Contains(b.den, c) })
	goals := outside
	if b.trap == pot {
		goals = b.den
	}
	return b.Scatter(levels.Player, 1, outside) && b.Scatter(levels.Exit, 1, goals) && b.Scatter(levels.Crystal, 1, goals) &&
		b.Scatter(levels.Crystal, b.crystals-1, b.Room)
}
