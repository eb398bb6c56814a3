package generator

import (
	"slices"
	"strings"

	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Change is what a fill does to the author's map.
type Change struct {
	Built           plane.Area // The smallest rectangle that holds every new tile.
	StartMoved      bool
	Pellets, Ghosts int // How many the fill has removed. Power pellets count as pellets.

	replaced map[levels.Tile]int
}

// Compare returns the change from a level to the one that Fill made of it.
func Compare(before, after *levels.Level) Change {
	change := Change{replaced: map[levels.Tile]int{}}
	var built []levels.Cell
	for cell, tile := range before.Cells() {
		if after.Tile(cell) == tile {
			continue
		}
		if after.Tile(cell) != levels.Floor {
			built = append(built, cell)
		}
		change.replaced[tile]++
	}
	change.Pellets = change.replaced[levels.Pellet] + change.replaced[levels.PowerPellet]
	change.Ghosts = lists.Count(before.Ghosts, func(ghost levels.Ghost) bool {
		return !slices.ContainsFunc(after.Ghosts, func(g levels.Ghost) bool { return g.Start == ghost.Start && g.AI == ghost.AI })
	})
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
	for _, tile := range []levels.Tile{levels.Fruit, levels.Bonus, levels.GhostDoor} {
		mention(c.replaced[tile], tile.String())
	}
	mention(c.Ghosts, "ghost")
	if last := len(gone) - 1; last > 0 {
		return strings.Join(gone[:last], ", ") + " and " + gone[last]
	}
	return strings.Join(gone, "")
}

// IsGame reports whether a level has pellets or ghosts, which only the styles halls and vaults keep.
func IsGame(level *levels.Level) bool { return sketch.HasPelletsOrGhosts(level) }
