package hint

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Task is the next thing that a solution does: fetch a goal, take one box somewhere, or leave.
type Task struct {
	Tile    levels.Tile // The goal, Box or OpenExit.
	Subject levels.Cell // Where that is.
	Target  levels.Cell // Where it is to go, if it is a box, and else Subject.
	Sinks   bool        // The target is a hole.
	Moves   game.Moves  // Those of the solution that do it.
}

// NextTask returns the first task of moves that win from a state.
func NextTask(from *game.State, solution game.Moves) Task {
	var task Task
	var been []levels.Cell // The box's cells.
	s := from.Clone()
	for i, move := range solution {
		at := s.Player.Add(move.Dir())
		tile, beyond := s.Tile(at), at.Add(move.Dir())
		ends := tile.IsGoal() || tile == levels.OpenExit
		switch {
		case been == nil && ends:
			return Task{Tile: tile, Subject: at, Target: at, Moves: solution[:i+1]}
		case been == nil && tile == levels.Box:
			task, been = Task{Tile: tile, Subject: at}, []levels.Cell{at}
		// A box that turns back has been somewhere that matters, which its end alone would not show.
		case ends, tile == levels.Box && (at != task.Target || slices.Contains(been, beyond)):
			return task
		}
		if tile == levels.Box {
			task.Target, task.Sinks, task.Moves, been = beyond, s.Tile(beyond) == levels.Hole, solution[:i+1], append(been, beyond)
		}
		s.Step(move)
		if task.Sinks {
			break
		}
	}
	return task
}
