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

// shyRange is in columns plus rows.
const shyRange = 5

type shyBrain struct{}

// Choose turns aside near the player. In a corridor it can't, and is as dangerous as any.
func (shyBrain) Choose(view View) levels.Dir {
	if view.At.Distance(view.Player) <= shyRange {
		return view.Away()
	}
	return view.Toward(view.Player)
}
