package ghosts

import "pacmaze/levels"

var flanker = Kind{
	Name:       "flanker",
	Summary:    "closes in opposite the chaser",
	Letter:     'F',
	Color:      135,
	Brain:      flankerBrain{},
	Turn:       2,
	Positional: true,
}

const flankLead = 6

type flankerBrain struct{}

// Choose predicts the path on which the player would flee from the chaser, and heads for its end. The nearer the
// chaser, the shorter that path, so the two ghosts close in together.
func (flankerBrain) Choose(view View) levels.Dir {
	aim, back := view.Player, levels.None
	for range min(view.Chaser.Distance(view.Player), flankLead) {
		d := view.furthestFrom(view.Chaser, aim, view.Exits(aim).Without(back))
		if d == levels.None {
			break
		}
		aim, _ = view.Step(aim, d)
		if aim == view.At { // It is in his way already, so it goes straight for him.
			return view.Toward(view.Player)
		}
		back = d.Reverse()
	}
	return view.Toward(aim)
}
