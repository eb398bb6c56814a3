package ghosts_test

import (
	"fmt"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

var sleeper = ghosts.Kind{
	Name:       "sleeper",
	Summary:    "sleeps until you come near",
	Letter:     'Z',
	Color:      33,
	Brain:      sleeperBrain{},
	Positional: true,
}

type sleeperBrain struct{}

func (sleeperBrain) Choose(view ghosts.View) levels.Dir {
	if view.At.Distance(view.Player) > 4 {
		return levels.None
	}
	return view.Toward(view.Player)
}

// A brain can be tried without a game: here in a corridor with the player at its left end.
func ExampleBrain() {
	size := levels.Size{Width: 9, Height: 1}
	maze := ghosts.NewMaze(size, make([]levels.Tile, size.Area()), false, nil)
	for _, at := range []levels.Cell{{X: 6}, {X: 2}} {
		fmt.Println(sleeper.Brain.Choose(ghosts.View{Maze: maze, At: at, Options: maze.Exits(at)}))
	}
	// Output:
	// none
	// left
}
