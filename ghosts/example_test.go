package ghosts_test

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

var coward = ghosts.Kind{
	Name:       "coward",
	Summary:    "hunts from afar, and loses its nerve",
	Letter:     'W',
	Color:      141,
	Brain:      cowardBrain{},
	Positional: true,
}

type cowardBrain struct{}

func (cowardBrain) Choose(view ghosts.View) levels.Dir {
	if view.At.Distance(view.Player) < 4 {
		return view.Away()
	}
	return view.Toward(view.Player)
}

// A brain can be tried without a game: here in a corridor with the player at its left end.
func ExampleBrain() {
	size := levels.Size{Width: 9, Height: 1}
	maze := ghosts.NewMaze(size, make([]levels.Tile, size.Area()), false, nil)
	for _, at := range []levels.Cell{{X: 6}, {X: 2}} {
		fmt.Println(coward.Brain.Choose(ghosts.View{Maze: maze, At: at, Options: maze.Exits(at)}))
	}
	// Output:
	// left
	// right
}
