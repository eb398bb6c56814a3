// Package chase makes small mazes with patrols to time, and chasers to lure, wall in or
// shut behind doors.
package chase

import (
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Style is the style.
var Style = sketch.Style{Frame: levels.Size{Width: 13, Height: 9}, Ideas: len(ideas), Passes: passes}

// recipe is what a difficulty asks for.
type recipe struct {
	ghosts, crystals      int
	detour                int // The moves that the ghosts add to the fewest, at least.
	leastMoves, mostMoves int
	mazes                 []levels.Size // One of these.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {1, 2, 6, 18, 50, []levels.Size{{Width: 7, Height: 5}, {Width: 9, Height: 5}}},
	spec.Normal: {2, 2, 10, 26, 70, []levels.Size{{Width: 7, Height: 5}, {Width: 9, Height: 5}, {Width: 7, Height: 7}}},
	spec.Hard:   {2, 3, 16, 38, 80, []levels.Size{{Width: 9, Height: 5}, {Width: 11, Height: 5}, {Width: 7, Height: 7}}},
}

const chaser levels.AI = "chaser"

// trap is how a chaser must be shut off.
type trap uint8

const (
	noTrap    trap = iota
	boxTrap        // It is walled in.
	alleyTrap      // It is lured through a door into a blind alley.
)

// idea is what a board is about.
type idea struct {
	ghostKinds [2]levels.AI // An easy board has only the first.
	trap       trap
}

var ideas = []idea{
	{[2]levels.AI{levels.Patrol, levels.Patrol}, noTrap},
	{[2]levels.AI{chaser, chaser}, boxTrap},
	{[2]levels.AI{chaser, levels.Patrol}, noTrap},
	{[2]levels.AI{chaser, chaser}, alleyTrap},
	{[2]levels.AI{chaser, chaser}, noTrap},
}

type builder struct {
	*sketch.Sketch
	recipe
	idea
	searcher
	trapRoom []pushing.Cell // Where a chaser that must be trapped starts.
	gaps     []pushing.Cell // The cells between two pillars, where a corridor can be closed.
}

func passes(s *sketch.Sketch, difficulty spec.Difficulty, idea int) []sketch.Pass {
	b := &builder{Sketch: s, recipe: recipes[difficulty], idea: ideas[idea]}
	if difficulty == spec.Hard && b.trap == boxTrap {
		b.trap = alleyTrap // With two chasers walled in, nothing is left to make the way long.
	}
	return []sketch.Pass{
		{Name: "maze", Run: b.digMaze},
		{Name: "crystals and exit", Run: b.placePieces},
		{Name: "ghosts", Run: b.placeGhosts},
		{Name: "tuning and proof", Run: b.tune},
	}
}

func (b *builder) tune() bool {
	const patience = 80
	change := func() {
		switch roll := b.IntN(10); {
		case roll < 4:
			b.ToggleWall(b.gaps)
		case roll < 8:
			b.MovePiece(b.Room)
		default:
			b.moveGhost(b.IntN(len(b.Ghosts)))
		}
	}
	if !b.Tune(patience, change, b.rate) {
		return false
	}
	b.WallOffPockets()
	return true
}
