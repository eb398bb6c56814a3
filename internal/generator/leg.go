package generator

import (
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// leg is a stretch of a plan, up to something that must be done whatever the ghosts do.
type leg struct {
	steps []levels.Dir
	goal  spot
	kind  legKind
	push  levels.Dir

	distance map[spot]int // From the spots near the goal. Worked out when the leg is reached.
	forks    []fork       // The steps not tried yet, the most promising last.
}

type legKind uint8

const (
	toPush  legKind = iota // Stand on the goal, and push.
	toFetch                // Collect what is on the goal, or leave by it.
	toPass                 // Come close to the goal. These break up long walks.
)

// legsOf cuts a plan into legs.
func legsOf(w walker, plan game.Moves) []*leg {
	const longestWalk = 12
	var legs []*leg
	var steps []levels.Dir
	for i, move := range plan {
		d := move.Dir()
		steps = append(steps, d)
		next := &leg{steps: steps, goal: w.next(w.at, d)}
		switch tile := w.tiles[next.goal]; {
		case tile == levels.Box:
			next.goal, next.kind, next.push = w.at, toPush, d
		case isGoal(tile) || i == len(plan)-1:
			next.kind = toFetch
		case len(steps) == longestWalk:
			next.kind = toPass
		default:
			next = nil
		}
		if w.take([]levels.Dir{d}); next != nil {
			legs, steps = append(legs, next), nil
		}
	}
	return legs
}
