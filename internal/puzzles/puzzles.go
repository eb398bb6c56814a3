// Package puzzles lists the built-in puzzle maps, with their solutions and captions.
package puzzles

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Puzzle is a built-in map.
type Puzzle struct {
	Name string // As levels.BuiltIn takes it.
	Idea string // A nudge, to show under the map.

	Solution    game.Moves // The shortest known.
	Fewest      bool       // Solution is proved the fewest.
	WithBonuses game.Moves // Wins with every bonus collected.

	lessons []lesson
}

// All returns the tutorial, and then the nine maps from the easiest.
func All() []Puzzle {
	all := slices.Clone(catalogue)
	for i, p := range all {
		all[i].Solution, all[i].WithBonuses = slices.Clone(p.Solution), slices.Clone(p.WithBonuses)
	}
	return all
}

// Level returns a fresh copy of the map.
func (p Puzzle) Level() *levels.Level {
	level, _ := levels.BuiltIn(p.Name) // The tests load every one.
	return level
}

// Caption returns the tutorial's lesson for where the player stands, and for other maps the idea.
func (p Puzzle) Caption(s *game.State) string {
	for _, l := range p.lessons {
		if l.applies(s) {
			return l.text
		}
	}
	return p.Idea
}
