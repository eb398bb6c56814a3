package ghosts

import "pacmaze/levels"

var chaser = Kind{
	Name:       "chaser",
	Summary:    "takes the shortest way to you",
	Letter:     'C',
	Color:      196,
	Brain:      chaserBrain{},
	Turn:       100,
	Positional: true,
}

type chaserBrain struct{}

func (chaserBrain) Choose(view View) levels.Dir { return view.Toward(view.Player) }
