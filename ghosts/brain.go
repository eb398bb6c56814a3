// Package ghosts holds the ghosts' AIs.
//
// Each AI is a file with a Kind in it, and a line in the list below. On every step the game gives a hunting ghost's
// Brain a View of the board, and the Brain returns a direction. Most choose a target cell and call View.Toward,
// which is an A* search (path.go). Route works out the cells that a patrol walks. Replays and run codes depend on
// every move of a released AI, so those must never change.
package ghosts

import (
	"slices"

	"pacmaze/levels"
)

// kinds registers the AIs. The first four also go, in turn, to the ghosts whose
// level names none.
var kinds = []Kind{
	chaser,
	patrol,
	ambusher,
	drifter,
	flanker,
	shy,
}

const classicKinds = 4

// Brain decides where a ghost goes while it hunts. The game itself steers it
// while it scatters or flees.
type Brain interface {
	// Choose returns one of view.Options, or levels.None to wait. Any other
	// answer counts as waiting. It must depend on nothing but the view.
	Choose(view View) levels.Dir
}

// Kind is an AI with all that the rest of the program needs to know of it.
type Kind struct {
	Name    levels.AI
	Summary string // One line, for help screens and the editor.
	Letter  rune   // A capital that tells it apart where colour doesn't.
	Color   uint8  // From the 256-colour palette. Green is taken: it means edible.
	Brain   Brain
	// Turn orders the ghosts within a step, lowest first.
	Turn int
	// Positional promises that Choose reads neither Heading, PlayerFacing nor
	// Luck. The solver can then tell when a position repeats.
	Positional bool
}

// Kinds lists the AIs.
func Kinds() []Kind { return slices.Clone(kinds) }

// Names lists the AIs' names, as levels.Check wants them.
func Names() []levels.AI {
	names := make([]levels.AI, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

// KindOf returns the AI of a level's i-th ghost. Ghosts that name none get the first four kinds in turn, by their
// place in reading order.
func KindOf(level *levels.Level, i int) Kind {
	ghost := level.Ghosts[i]
	if named := slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == ghost.AI }); named >= 0 {
		return kinds[named]
	}
	number, place := 0, level.Size().Index(ghost.Start)
	for j, other := range level.Ghosts {
		if otherPlace := level.Size().Index(other.Start); otherPlace < place || otherPlace == place && j < i {
			number++
		}
	}
	return kinds[number%classicKinds]
}
