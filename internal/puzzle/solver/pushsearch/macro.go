package pushsearch

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// macros finds macro moves: ways to take one box into a hole without touching another.
// It is an A* search over the pushes of that box.
type macros struct {
	tried pushing.Set // Four bits for each cell: one for each push from it.
	steps []macroStep
	open  search.Queue

	obstacles, blocked pushing.Set // Without the box that is being moved, and with it.
}

// macroFills limits one search: its walks may visit as many cells as so many fills of the whole board.
const macroFills = 40

type macroStep struct {
	pushing.Action
	previous int32 // -1 for the first.
	moves    int32 // So far, walks included.

	// Where the player can walk after this push. Area is 0 until that is needed.
	area     int32         // The number of cells.
	nextDirs levels.DirSet // The pushes that he can get behind the box for.
}

// intoHole returns pushes that begin with first and end in one of the holes that distances are measured
// to or, failing that, in a hole on the way there. No proof relies on it, so it gives up rather than take long.
func (m *macros) intoHole(board *pushing.Board, first pushing.Action, distances []int32) pushing.Plan {
	board.Tiles[first.At] = board.Ground[first.At]
	defer func() { board.Tiles[first.At] = levels.Box }()
	m.obstacles = append(m.obstacles[:0], board.Obstacles()...)
	if board.Ground[first.At] != levels.OpenExit {
		m.obstacles.Remove(first.At)
	}
	m.tried.Clear()
	m.steps = append(m.steps[:0], macroStep{Action: first, previous: -1})
	m.open = m.open[:0]
	m.open.Push(0, 0)
	fallback := int32(-1)
	for limit := board.Visited + macroFills*board.Len(); len(m.open) > 0 && board.Visited < limit; {
		_, id := m.open.Pop()
		step := &m.steps[id]
		place := 4*step.At + pushing.Cell(step.Dir-1)
		if m.tried.Has(place) || !m.getBehind(board, step) {
			continue
		}
		m.tried.Add(place)
		switch to := board.Ahead(step.At, step.Dir); {
		case board.Tiles[to] != levels.Hole:
			m.queuePushes(board, id, to, distances)
		case distances[to] == 0:
			return m.planUpTo(id)
		case fallback < 0:
			fallback = id
		}
	}
	return m.planUpTo(fallback)
}

// getBehind walks the player round the box to make a step, and adds that walk to the step's moves.
func (m *macros) getBehind(board *pushing.Board, step *macroStep) bool {
	board.Visited++
	if step.previous < 0 || m.steps[step.previous].Dir == step.Dir {
		return true
	}
	last := &m.steps[step.previous]
	stand, beneath := board.Behind(step.At, step.Dir), board.Tiles[step.At]
	board.Tiles[step.At] = levels.Box
	defer func() { board.Tiles[step.At] = beneath }()
	// Most walks fail, after visiting all that they can. On a small board it pays to rule those out with a faster fill.
	const smallBoard = 2000
	if board.Len() <= smallBoard && board.Tiles[last.At] != levels.OpenExit {
		if last.area == 0 {
			m.fillAfter(board, last, step.At)
		}
		if !last.nextDirs.Has(step.Dir) {
			board.Visited += int(last.area)
			return false
		}
	}
	if !board.Reaches(last.At, stand) {
		return false
	}
	step.moves += board.Steps[stand]
	return true
}

// fillAfter sets the area and nextDirs of a step that has left the box on a cell.
func (m *macros) fillAfter(board *pushing.Board, step *macroStep, box pushing.Cell) {
	m.blocked = append(m.blocked[:0], m.obstacles...)
	m.blocked.Add(box)
	reached := board.Reached
	reached.Clear()
	board.WalkLinks().Spread(reached, m.blocked, step.At)
	step.nextDirs = pushing.Reversed(reached.Among(&board.Neighbours[box]))
	step.area = int32(reached.Count())
	for _, exit := range board.Exits {
		if board.Tiles[exit] == levels.OpenExit && reached.Among(&board.Neighbours[exit]) != 0 {
			step.area++
		}
	}
}

// queuePushes queues the pushes that can follow a step, which has left the box on a cell.
func (m *macros) queuePushes(board *pushing.Board, previous int32, box pushing.Cell, distances []int32) {
	last := m.steps[previous]
	for d := levels.Up; d <= levels.Right; d++ {
		to := board.Ahead(box, d)
		if distances[to] == pushing.Far || !board.Tiles[to].TakesBox() || board.Tiles[to] == levels.OpenExit ||
			!pushing.StandsOn(board.Tiles[board.Behind(box, d)]) {
			continue
		}
		priority := last.moves + 2*distances[to]
		if d != last.Dir {
			priority += 2 // The shortest walk round a corner of the box.
		}
		m.open.Push(int(priority), int32(len(m.steps)))
		m.steps = append(m.steps, macroStep{Action: pushing.Action{At: box, Dir: d}, previous: previous, moves: last.moves + 1})
	}
}

func (m *macros) planUpTo(id int32) pushing.Plan {
	var plan pushing.Plan
	for ; id >= 0; id = m.steps[id].previous {
		plan = append(plan, m.steps[id].Action)
	}
	slices.Reverse(plan)
	return plan
}
