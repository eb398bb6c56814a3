// Package builtin lists the built-in puzzle maps, with their solutions and captions.
package builtin

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Puzzle is a built-in map.
type Puzzle struct {
	Number int    // 0 for the tutorial.
	Name   string // As levels.BuiltIn takes it.
	Idea   string // A nudge, to show under the map.

	Solution    game.Moves // The shortest known.
	Fewest      bool       // Solution is proved the fewest.
	WithBonuses game.Moves // Wins with every bonus collected.

	lessons []lesson
}

// All returns the tutorial, and then the maps by their numbers.
func All() []Puzzle {
	all := slices.Concat(firstChapter, secondChapter)
	for i, p := range all {
		all[i].Number, all[i].Solution, all[i].WithBonuses = i, slices.Clone(p.Solution), slices.Clone(p.WithBonuses)
	}
	return all
}

// Chapters returns the maps of each chapter, from its easiest. The tutorial is in neither.
func Chapters() [2][]Puzzle {
	all := All()
	return [2][]Puzzle{all[1:len(firstChapter)], all[len(firstChapter):]}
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
