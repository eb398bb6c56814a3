package ghosts

import "pacmaze/levels"

var patrol = Kind{
	Name:       levels.Patrol,
	Summary:    "walks a fixed route",
	Letter:     'P',
	Color:      51,
	Brain:      patrolBrain{},
	Turn:       -100,
	Positional: true,
}

type patrolBrain struct{}

func (patrolBrain) Choose(view View) levels.Dir {
	if view.At != view.Post { // It started in a pen, or left its route while fleeing.
		return view.Toward(view.Post)
	}
	return view.At.Toward(view.Waypoint)
}
