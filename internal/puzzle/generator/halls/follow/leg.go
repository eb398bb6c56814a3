package follow

import (
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// leg is a stretch of a plan, up to something that must be done whatever the ghosts do.
type leg struct {
	steps game.Moves
	goal  pushing.Cell
	kind  legKind
	push  levels.Dir

	distance map[pushing.Cell]int // From the cells near the goal. Worked out when the leg is reached.
	forks    []fork               // The steps not tried yet, the most promising last.
}

type legKind uint8

const (
	toPush  legKind = iota // Stand on the goal, and push.
	toFetch                // Collect what is on the goal, or leave by it.
	toPass                 // Come close to the goal. These break up long walks.
)

// legsOf cuts a plan into legs.
func legsOf(board *pushing.Board, plan game.Moves) []*leg {
	const longestWalk = 12
	var legs []*leg
	var steps game.Moves
	for i, move := range plan {
		d := move.Dir()
		steps = append(steps, move)
		next := &leg{steps: steps, goal: board.Next(board.Player, d)}
		switch tile := board.Tiles[next.goal]; {
		case tile == levels.Box:
			next.goal, next.kind, next.push = board.Player, toPush, d
		case tile.IsGoal() || i == len(plan)-1:
			next.kind = toFetch
		case len(steps) == longestWalk:
			next.kind = toPass
		default:
			next = nil
		}
		if board.Play(move); next != nil {
			legs, steps = append(legs, next), nil
		}
	}
	return legs
}
