package ghosts

import "pacmaze/levels"

var ambusher = Kind{
	Name:    "ambusher",
	Summary: "aims four cells ahead of you",
	Letter:  'A',
	Color:   213,
	Brain:   ambusherBrain{},
}

const ambushLead = 4

type ambusherBrain struct{}

func (ambusherBrain) Choose(view View) levels.Dir {
	// The aim stops at a wall, since the player will too.
	aim := view.Player
	for range ambushLead {
		ahead, open := view.Step(aim, view.PlayerFacing)
		if !open {
			break
		}
		if ahead == view.At { // It is in his way already, so it goes straight for him.
			return view.Toward(view.Player)
		}
		aim = ahead
	}
	return view.Toward(aim)
}
