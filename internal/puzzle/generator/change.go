package generator

import (
	"slices"
	"strings"

	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Change is what a fill does to the author's map.
type Change struct {
	Built      plane.Area // The smallest rectangle that holds every new tile.
	StartMoved bool
	// How many of each the fill has removed.
	Pellets, PowerPellets, Fruit, Bonuses, GhostDoors, Ghosts int
}

// Compare returns the change from a level to the one that Fill made of it.
func Compare(before, after *levels.Level) Change {
	var change Change
	var built []levels.Cell
	for cell, tile := range before.Cells() {
		if after.Tile(cell) == tile {
			continue
		}
		if after.Tile(cell) != levels.Floor {
			built = append(built, cell)
		}
		switch tile {
		case levels.Pellet:
			change.Pellets++
		case levels.PowerPellet:
			change.PowerPellets++
		case levels.Fruit:
			change.Fruit++
		case levels.Bonus:
			change.Bonuses++
		case levels.GhostDoor:
			change.GhostDoors++
		}
	}
	for _, ghost := range before.Ghosts {
		if !slices.ContainsFunc(after.Ghosts, func(g levels.Ghost) bool { return g.Start == ghost.Start && g.AI == ghost.AI }) {
			change.Ghosts++
		}
	}
	start, had := before.Start()
	change.Built = plane.Around(built)
	change.StartMoved = had && after.Tile(start) != levels.Player
	return change
}

// Removed lists what is gone, as in "341 pellets and 2 ghosts", or is empty.
func (c Change) Removed() string {
	var gone []string
	mention := func(count int, noun string) {
		if count > 0 {
			gone = append(gone, text.Count(count, noun))
		}
	}
	mention(c.Pellets, "pellet")
	mention(c.PowerPellets, "power pellet")
	mention(c.Fruit, "fruit")
	mention(c.Bonuses, "bonus")
	mention(c.GhostDoors, "ghost door")
	mention(c.Ghosts, "ghost")
	if last := len(gone) - 1; last > 0 {
		return strings.Join(gone[:last], ", ") + " and " + gone[last]
	}
	return strings.Join(gone, "")
}

// IsGame reports whether a level has pellets or ghosts, which only the styles halls and vaults keep.
func IsGame(level *levels.Level) bool { return sketch.HasPelletsOrGhosts(level) }
