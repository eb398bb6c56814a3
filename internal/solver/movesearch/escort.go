package movesearch

import (
	"math/bits"
	"slices"

	"pacmaze/internal/boxboard"
	"pacmaze/internal/game"
	"pacmaze/internal/solver/search"
	"pacmaze/levels"
)

// escort looks for any solution among ghosts, where there are too many states to
// try them in order. It follows a plan made without ghosts, and dodges by single
// moves between one push and the next. Where it leaves the plan it makes another.
type Escort struct {
	*Graph
	alone *game.State // The same game without ghosts, to play plans in.

	guides    map[int32]*guide // By layout.
	stageIDs  map[stageKey]int32
	stages    []stage
	sightings map[uint64]int
	// agendas has a queue of stages for each number of ghosts that can get at the
	// player. They take turns, so that a ghost that is shut in is worth a detour.
	agendas []search.Queue
	turn    int
}

// stageKey groups the states that wait together.
type stageKey struct {
	layout  int32
	threats int
}

type stage struct {
	stageKey
	waiting   search.Queue
	turns     int
	scheduled bool // It is on an agenda, or having its turn.
}

const (
	statesPerTurn = 8
	planStates    = 1000
)

// What counts against a stage or a state, in moves.
const (
	detourMoves   = 12  // Leaving the plan.
	noPlanMoves   = 100 // Finding no new one.
	doublingMoves = 4   // Each doubling of the turns that a stage has had.
	repeatMoves   = 100 // Each state like it before.
)

func NewEscort(g *Graph, plan boxboard.Plan) *Escort {
	level := g.current.Level().Clone()
	level.Ghosts = nil
	e := &Escort{
		Graph: g, alone: game.New(level, game.Setup{}),
		guides: map[int32]*guide{}, sightings: map[uint64]int{}, stageIDs: map[stageKey]int32{}, agendas: make([]search.Queue, len(g.current.Ghosts)+1),
	}
	e.adopt(plan)
	e.enqueue(0, 0)
	return e
}

func (e *Escort) full() bool {
	return !e.hasRoom(8*len(e.nodes) + 5*e.board.Len()*len(e.guides) + 100*len(e.stages) + 40*len(e.sightings))
}

// run returns a solution, or nil if it has none yet. It can be run in slices.
func (e *Escort) Run() game.Moves {
	for idle := 0; idle < len(e.agendas) && !e.full() && !e.budget.Exhausted(); idle++ {
		e.turn++
		if agenda := &e.agendas[e.turn%len(e.agendas)]; len(*agenda) > 0 {
			_, id := agenda.Pop()
			if moves := e.takeTurn(id); moves != nil {
				return moves
			}
			idle = -1
		}
	}
	return nil
}

func (e *Escort) takeTurn(id int32) game.Moves {
	guide := e.guides[e.stages[id].layout]
	for i := 0; i < statesPerTurn && len(e.stages[id].waiting) > 0 && e.budget.Spend(); i++ {
		_, from := e.stages[id].waiting.Pop()
		if !guide.planned {
			e.replan(from, guide)
		}
		known := int32(len(e.nodes))
		for next := range e.successors(from) {
			if next.wins {
				return e.movesTo(from, next.move)
			}
			if next.id >= known {
				e.enqueue(next.id, guide.left+detourMoves)
			}
		}
	}
	e.stages[id].turns++
	if e.stages[id].scheduled = false; len(e.stages[id].waiting) > 0 {
		e.schedule(id)
	}
	return nil
}

func (e *Escort) schedule(id int32) {
	if s := &e.stages[id]; !s.scheduled {
		s.scheduled = true
		e.agendas[s.threats].Push(e.guides[s.layout].left+doublingMoves*bits.Len(uint(s.turns)), id)
	}
}

// enqueue takes the node of e.child.
func (e *Escort) enqueue(id int32, guess int) {
	n := e.nodes[id]
	guide := e.guideTo(n.layout, guess)
	if guide.tiles == nil {
		e.board.Read(e.child)
		guide.tiles = slices.Clone(e.board.Tiles)
	}
	key := stageKey{n.layout, e.threats(guide.tiles)}
	stageID, known := e.stageIDs[key]
	if !known {
		stageID = int32(len(e.stages))
		e.stageIDs[key], e.stages = stageID, append(e.stages, stage{stageKey: key})
	}
	priority := int(n.moves) + repeatMoves*e.repeats(stageID)
	if guide.planned {
		if guide.steps == nil {
			t := e.board.Terrain
			t.Tiles = guide.tiles
			guide.steps = t.StepsTo(guide.target)
		}
		priority += 3 * int(guide.steps[e.board.Cell(e.child.Player)])
	}
	e.stages[stageID].waiting.Push(priority, id)
	e.schedule(stageID)
}

// repeats counts the earlier states of a stage that differ from e.child only in the patrols.
// It may err, since it only orders the search.
func (e *Escort) repeats(stageID int32) int {
	const odd = 0x9e3779b97f4a7c15
	hash := (uint64(stageID)*odd + uint64(e.board.Cell(e.child.Player))) * odd
	for i := range e.child.Ghosts {
		if g := &e.child.Ghosts[i]; hunts(g) {
			hash = (hash + uint64(e.board.Cell(g.At))) * odd
		}
	}
	e.sightings[hash]++
	return e.sightings[hash] - 1
}

func hunts(g *game.Ghost) bool { return g.Kind().Name != levels.Patrol }

func (e *Escort) threats(tiles []levels.Tile) int {
	count, t := 0, e.board.Terrain
	t.Tiles = tiles
	for i := range e.child.Ghosts {
		if g := &e.child.Ghosts[i]; hunts(g) && t.Reaches(t.Cell(g.At), t.Cell(e.child.Player)) {
			count++
		}
	}
	return count
}
