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
	Idea   string // A mild hint, to show under the map.

	Solution    game.Moves // The shortest known.
	Fewest      bool       // Solution is proved the fewest.
	WithBonuses game.Moves // Wins with every bonus collected.

	lessons []lesson
}

// All returns the tutorial, and then the maps by their numbers.
func All() []Puzzle {
	all := slices.Concat(firstChapter, secondChapter)
	for i, p := range all {
		all[i].Number = i
		all[i].Solution = slices.Clone(p.Solution)
		all[i].WithBonuses = slices.Clone(p.WithBonuses)
	}
	return all
}

// Chapters returns the maps of each chapter, easiest first. The tutorial is in neither.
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

// lesson is what the tutorial says in one part of its map.
type lesson struct {
	applies func(*game.State) bool
	text    string
}

// tutorialLessons go with levels/tutorial.pac. The first that applies is shown.
// A name in braces stands for the player's key: see keys.Map.Spell.
var tutorialLessons = []lesson{
	{within(1, 1, 3, 3), "Walk with the arrow keys or {steer}. Each key is one step, and nothing moves until you do, so take your time."},
	{within(4, 2, 6, 2), "Walk over a crystal to collect it. The exit stays shut until you have all the crystals that the panel asks for."},
	{within(7, 1, 9, 2), "The bonus in the niche scores 500. You never need a bonus to win, and it is rarely on the safest way."},
	{within(10, 2, 13, 2), "Walk into the box to push it. You can push only one box at a time, and you can never pull one."},
	{within(14, 2, 17, 2), "Step into a hole and you lose. Push the box in, and both become floor. After a mistake, {undo} undoes a move and {retry} starts again."},
	{within(18, 1, 21, 4), "A one-way door lets you in only along its arrow. Ghosts obey it too, and no box gets through."},
	{within(12, 5, 21, 8), "The patrol takes one step of its round for each of yours, and its next cell is marked. Keep out of its way and fetch the crystal."},
	{within(9, 9, 12, 9), "The ghost beyond the wall is a chaser: it takes the shortest way to you. Once you are through the door, don't turn back."},
	{within(4, 5, 8, 11), "The chaser is exactly as fast as you are. Keep going, and it can never catch up."},
	{within(1, 5, 3, 9), "With the last crystal the exit has opened. Step on it to win. On any map, {hint} gives you a hint."},
}

func within(left, top, right, bottom int) func(*game.State) bool {
	return func(s *game.State) bool {
		return s.Player.X >= left && s.Player.X <= right && s.Player.Y >= top && s.Player.Y <= bottom
	}
}
