package ghosts

import "pacmaze/levels"

var drifter = Kind{
	Name:    "drifter",
	Summary: "wanders, and charges on sight",
	Letter:  'D',
	Color:   208,
	Brain:   drifterBrain{},
	Turn:    1,
}

type drifterBrain struct{}

func (drifterBrain) Choose(view View) levels.Dir {
	if d := view.At.Toward(view.Player); view.Options.Has(d) && inSight(view, d) {
		return d
	}
	turns, onward := make([]levels.Dir, 0, 4), view.Onward()
	for _, d := range levels.Dirs() {
		if onward.Has(d) {
			turns = append(turns, d)
		}
	}
	if len(turns) == 0 {
		return levels.None
	}
	return turns[view.Luck%uint64(len(turns))]
}

func inSight(view View, d levels.Dir) bool {
	for cell, open := view.At, true; open; cell, open = view.Step(cell, d) {
		if cell == view.Player {
			return true
		}
	}
	return false
}
