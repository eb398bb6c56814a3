package ghosts

import "pacmaze/levels"

var shy = Kind{
	Name:       "shy",
	Summary:    "loses its nerve up close",
	Letter:     'S',
	Color:      246,
	Brain:      shyBrain{},
	Turn:       3,
	Positional: true,
}

// shyRange is the distance, in columns plus rows, at which it moves away.
const shyRange = 5

type shyBrain struct{}

// Choose chases the player from afar, and moves away when it is near. In a corridor it can't turn back, so there it
// still catches him.
func (shyBrain) Choose(view View) levels.Dir {
	if view.At.Distance(view.Player) <= shyRange {
		return view.Away()
	}
	return view.Toward(view.Player)
}
