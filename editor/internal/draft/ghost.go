package draft

import (
	"slices"

	"pacmaze/levels"
)

// GhostAt returns the index of the ghost that is seen on a cell: the last, if
// several start there.
func GhostAt(level *levels.Level, cell levels.Cell) (int, bool) {
	for i, ghost := range slices.Backward(level.Ghosts) {
		if ghost.Start == cell {
			return i, true
		}
	}
	return 0, false
}

// SetAI returns the edit that gives the i-th ghost an AI. Only a patrol keeps its route.
func SetAI(i int, ai levels.AI) Edit {
	return func(level *levels.Level) {
		level.Ghosts[i].AI = ai
		if ai != levels.Patrol {
			level.Ghosts[i].Route = nil
		}
	}
}

// SetRoute returns the edit that makes the i-th ghost a patrol with these corners, and moves it to the first. With
// no corners, the patrol gets its route from the maze.
func SetRoute(i int, corners []levels.Cell) Edit {
	return func(level *levels.Level) {
		ghost := &level.Ghosts[i]
		ghost.AI, ghost.Route = levels.Patrol, corners
		if len(corners) > 0 {
			ghost.Start = corners[0]
		}
	}
}

// addGhost keeps the ghosts in reading order, which a .pac file needs no extra
// lines for. It reports whether the limit left room.
func addGhost(level *levels.Level, ghost levels.Ghost) bool {
	if len(level.Ghosts) >= levels.MaxGhosts {
		return false
	}
	size := level.Size()
	place := slices.IndexFunc(level.Ghosts, func(g levels.Ghost) bool { return size.Index(g.Start) > size.Index(ghost.Start) })
	if place < 0 {
		place = len(level.Ghosts)
	}
	level.Ghosts = slices.Insert(level.Ghosts, place, ghost)
	return true
}

// ghostStarts marks the ghosts' starts by Size.Index.
func ghostStarts(level *levels.Level) []bool {
	haunted := make([]bool, level.Size().Area())
	for _, ghost := range level.Ghosts {
		haunted[level.Size().Index(ghost.Start)] = true
	}
	return haunted
}
