package solver

import (
	"math/bits"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// escort looks for any solution among ghosts, where there are too many states to
// try them in order. It follows a plan made without ghosts, and dodges by single
// moves between one push and the next. Where it leaves the plan it makes another.
type escort struct {
	*graph
	walker *walker
	alone  *game.State // The same game without ghosts, to play plans in.

	guides    map[int32]*guide // By layout.
	stageIDs  map[stageKey]int32
	stages    []stage
	sightings map[uint64]int
	// agendas has a queue of stages for each number of ghosts that can get at the
	// player. They take turns, so that a ghost that is shut in is worth a detour.
	agendas []queue
	turn    int
}

// stageKey groups the states that wait together.
type stageKey struct {
	layout  int32
	threats int
}

type stage struct {
	stageKey
	waiting   queue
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

func newEscort(g *graph, acts plan) *escort {
	level := WithoutGhosts(g.current.Level())
	e := &escort{
		graph: g, walker: newWalker(g.position.grid), alone: game.New(level, game.Setup{}),
		guides: map[int32]*guide{}, sightings: map[uint64]int{}, stageIDs: map[stageKey]int32{}, agendas: make([]queue, len(g.current.Ghosts)+1),
	}
	e.adopt(acts)
	e.enqueue(0, 0)
	return e
}

func (e *escort) full() bool {
	return e.memory()+5*e.walker.cells()*len(e.guides)+100*len(e.stages)+40*len(e.sightings) > searchMemory
}

// run returns a solution, or nil if it has none yet. It can be run in slices.
func (e *escort) run() game.Moves {
	for idle := 0; idle < len(e.agendas) && !e.full() && !e.budget.exhausted(); idle++ {
		e.turn++
		if agenda := &e.agendas[e.turn%len(e.agendas)]; len(*agenda) > 0 {
			_, id := agenda.pop()
			if moves := e.takeTurn(id); moves != nil {
				return moves
			}
			idle = -1
		}
	}
	return nil
}

func (e *escort) takeTurn(id int32) game.Moves {
	guide := e.guides[e.stages[id].layout]
	for i := 0; i < statesPerTurn && len(e.stages[id].waiting) > 0 && e.budget.spend(); i++ {
		_, from := e.stages[id].waiting.pop()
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

func (e *escort) schedule(id int32) {
	if s := &e.stages[id]; !s.scheduled {
		s.scheduled = true
		e.agendas[s.threats].push(e.guides[s.layout].left+doublingMoves*bits.Len(uint(s.turns)), id)
	}
}

// enqueue takes the node of e.child.
func (e *escort) enqueue(id int32, guess int) {
	n := e.nodes[id]
	guide := e.guideTo(n.layout, guess)
	if guide.tiles == nil {
		e.position.read(e.child)
		guide.tiles = slices.Clone(e.position.tiles)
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
			guide.steps = e.walker.stepsTo(guide.tiles, guide.target)
		}
		priority += 3 * int(guide.steps[e.walker.cell(e.child.Player)])
	}
	e.stages[stageID].waiting.push(priority, id)
	e.schedule(stageID)
}

// repeats counts the earlier states of a stage that differ from e.child only in the patrols.
// It may err, since it only orders the search.
func (e *escort) repeats(stageID int32) int {
	const odd = 0x9e3779b97f4a7c15
	hash := (uint64(stageID)*odd + uint64(e.walker.cell(e.child.Player))) * odd
	for i := range e.child.Ghosts {
		if g := &e.child.Ghosts[i]; hunts(g) {
			hash = (hash + uint64(e.walker.cell(g.At))) * odd
		}
	}
	e.sightings[hash]++
	return e.sightings[hash] - 1
}

func hunts(g *game.Ghost) bool { return g.Kind().Name != levels.Patrol }

func (e *escort) threats(tiles []levels.Tile) int {
	count, w := 0, e.walker
	for i := range e.child.Ghosts {
		if g := &e.child.Ghosts[i]; hunts(g) && w.reach(tiles, w.cell(g.At), w.cell(e.child.Player)) {
			count++
		}
	}
	return count
}
