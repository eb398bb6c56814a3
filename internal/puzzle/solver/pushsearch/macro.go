package pushsearch

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// macros finds macro moves: ways to take one box into a hole without touching another.
type macros struct {
	tried              pushing.Set // Four places for each cell: one for each push from it.
	steps              []sinkStep
	open               search.Queue
	obstacles, blocked pushing.Set // Without the box that is being moved, and with it.
}

// sinkFloods is how many times over the walks of one try may cover the board.
const sinkFloods = 40

type sinkStep struct {
	pushing.Action
	previous int32 // -1 for the first.
	moves    int32
}

// sink returns pushes that begin with first and end in a hole that pushes leads to
// or, failing that, in one on the way there. It is a short cut that no proof relies
// on, so it gives up where it would take long.
func (m *macros) sink(board *pushing.Board, first pushing.Action, pushes []int32) pushing.Plan {
	board.Tiles[first.At] = board.Ground[first.At]
	defer func() { board.Tiles[first.At] = levels.Box }()
	m.obstacles = append(m.obstacles[:0], board.Obstacles()...)
	if board.Ground[first.At] != levels.OpenExit {
		m.obstacles.Remove(first.At)
	}
	m.tried.Clear()
	m.steps, m.open = append(m.steps[:0], sinkStep{first, -1, 0}), m.open[:0]
	m.open.Push(0, 0)
	fallback := int32(-1)
	for limit := board.Visited + sinkFloods*board.Len(); len(m.open) > 0 && board.Visited < limit; {
		_, id := m.open.Pop()
		step := &m.steps[id]
		place := 4*step.At + pushing.Cell(step.Dir-1)
		if m.tried.Has(place) || !m.getBehind(board, step) {
			continue
		}
		m.tried.Add(place)
		switch to := board.Ahead(step.At, step.Dir); {
		case board.Tiles[to] != levels.Hole:
			m.pushOn(board, id, to, pushes)
		case pushes[to] == 0:
			return m.planUpTo(id)
		case fallback < 0:
			fallback = id
		}
	}
	return m.planUpTo(fallback)
}

// getBehind walks the player round the box, and adds that walk to the step's moves.
func (m *macros) getBehind(board *pushing.Board, step *sinkStep) bool {
	board.Visited++
	if step.previous < 0 || m.steps[step.previous].Dir == step.Dir {
		return true
	}
	stand, beneath := board.Behind(step.At, step.Dir), board.Tiles[step.At]
	board.Tiles[step.At] = levels.Box
	ok := m.reaches(board, m.steps[step.previous].At, stand, step.At)
	board.Tiles[step.At] = beneath
	if ok {
		step.moves += board.Steps[stand]
	}
	return ok
}

// reaches is board.Reaches, with the box that is being moved on a given cell, and counts the same cells as
// Visited. Most of that time would go on walks that fail, which the faster fill of Links can rule out.
func (m *macros) reaches(board *pushing.Board, from, to, box pushing.Cell) bool {
	// On a large board, a short walk is found sooner than the whole board is filled.
	visited := board.Visited
	if _, near := board.Find(pushing.Walk, from, board.Len()/256, func(c pushing.Cell) bool { return c == to }); near {
		return true
	}
	board.Visited = visited
	m.blocked = append(m.blocked[:0], m.obstacles...)
	m.blocked.Add(box)
	board.Reached.Clear()
	board.WalkLinks().Spread(board.Reached, m.blocked, from)
	if board.Reached.Has(to) || board.Tiles[from] == levels.OpenExit {
		return board.Reaches(from, to)
	}
	board.Visited += board.Reached.Count()
	for _, exit := range board.Exits {
		if board.Tiles[exit] == levels.OpenExit && board.Reached.Among(&board.Neighbours[exit]) != 0 {
			board.Visited++
		}
	}
	return false
}

func (m *macros) pushOn(board *pushing.Board, previous int32, box pushing.Cell, pushes []int32) {
	last := m.steps[previous]
	for d := levels.Up; d <= levels.Right; d++ {
		to := board.Ahead(box, d)
		if !board.Tiles[to].TakesBox() || board.Tiles[to] == levels.OpenExit || pushes[to] == pushing.Far || !pushing.StandsOn(board.Tiles[board.Behind(box, d)]) {
			continue
		}
		priority := last.moves + 2*pushes[to]
		if d != last.Dir {
			priority += 2 // The shortest walk round a corner of the box.
		}
		m.open.Push(int(priority), int32(len(m.steps)))
		m.steps = append(m.steps, sinkStep{pushing.Action{At: box, Dir: d}, previous, last.moves + 1})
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
