package movesearch

import (
	"math/bits"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/pushsearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Guided is a best-first search for any solution among ghosts, where there are too many
// states to try them in order. Plans made without ghosts only rank the states: unlike
// package follow it tries every push, and makes a new plan for what that leads to.
type Guided struct {
	*Graph
	ghostless *game.State // The same game without ghosts, to play plans in.

	guides      map[int32]*guide // By layout.
	maps        map[int32]*layoutMap
	groupIDs    map[groupKey]int32
	groups      []group
	similarSeen map[uint64]int
	// groupQueues has a queue of stages for each number of ghosts that can get at the
	// player. They take turns, so that a ghost that is shut in is worth a detour.
	groupQueues []search.Queue
	turn        int
}

// groupKey groups the states that wait together.
type groupKey struct {
	layout  int32
	threats int
}

type group struct {
	groupKey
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

// NewGuided starts the search, with a plan for the graph's first state.
func NewGuided(g *Graph, plan pushing.Plan) *Guided {
	level := g.current.Level().Clone()
	level.Ghosts = nil
	s := &Guided{
		Graph: g, ghostless: game.New(level, game.Setup{}),
		guides: map[int32]*guide{}, maps: map[int32]*layoutMap{},
		similarSeen: map[uint64]int{}, groupIDs: map[groupKey]int32{}, groupQueues: make([]search.Queue, len(g.current.Ghosts)+1),
	}
	s.guideAlong(plan)
	s.enqueue(0, 0)
	return s
}

func (s *Guided) full() bool {
	return !s.hasRoom(8*len(s.nodes) + s.mapBytes() + 64*len(s.guides) + 100*len(s.groups) + 40*len(s.similarSeen))
}

// Run returns a solution, or nil if it has none yet. It can be run in slices.
func (s *Guided) Run() game.Moves {
	for idle := 0; idle < len(s.groupQueues) && !s.full() && !s.budget.Exhausted(); idle++ {
		s.turn++
		if agenda := &s.groupQueues[s.turn%len(s.groupQueues)]; len(*agenda) > 0 {
			_, id := agenda.Pop()
			if moves := s.takeTurn(id); moves != nil {
				return moves
			}
			idle = -1
		}
	}
	return nil
}

func (s *Guided) takeTurn(id int32) game.Moves {
	guide := s.guides[s.groups[id].layout]
	for i := 0; i < statesPerTurn && len(s.groups[id].waiting) > 0 && s.budget.Spend(); i++ {
		_, from := s.groups[id].waiting.Pop()
		if !guide.planned {
			s.replan(from, guide)
		}
		known := int32(len(s.nodes))
		for next := range s.successors(from) {
			if next.wins {
				return s.movesTo(from, next.move)
			}
			if next.id >= known {
				s.enqueue(next.id, guide.left+detourMoves)
			}
		}
	}
	s.groups[id].turns++
	s.groups[id].scheduled = false
	if len(s.groups[id].waiting) > 0 {
		s.schedule(id)
	}
	return nil
}

func (s *Guided) schedule(id int32) {
	if stage := &s.groups[id]; !stage.scheduled {
		stage.scheduled = true
		s.groupQueues[stage.threats].Push(s.guides[stage.layout].left+doublingMoves*bits.Len(uint(stage.turns)), id)
	}
}

// enqueue takes the node of s.child.
func (s *Guided) enqueue(id int32, guess int) {
	n := s.nodes[id]
	guide, chart := s.guideTo(n.layout, guess), s.mapOf(n.layout)
	key := groupKey{n.layout, s.threats(chart)}
	stageID, known := s.groupIDs[key]
	if !known {
		stageID = int32(len(s.groups))
		s.groupIDs[key], s.groups = stageID, append(s.groups, group{groupKey: key})
	}
	priority := int(n.moves) + repeatMoves*s.repeats(stageID)
	if guide.planned {
		if chart.steps == nil {
			chart.steps = chart.StepsTo(guide.target)
		}
		priority += 3 * int(chart.steps[s.board.Cell(s.child.Player)])
	}
	s.groups[stageID].waiting.Push(priority, id)
	s.schedule(stageID)
}

// repeats counts the earlier states of a stage that differ from s.child only in the patrols.
// It may err, since it only orders the search.
func (s *Guided) repeats(stageID int32) int {
	const odd = 0x9e3779b97f4a7c15
	hash := (uint64(stageID)*odd + uint64(s.board.Cell(s.child.Player))) * odd
	for i := range s.child.Ghosts {
		if g := &s.child.Ghosts[i]; hunts(g) {
			hash = (hash + uint64(s.board.Cell(g.At))) * odd
		}
	}
	s.similarSeen[hash]++
	return s.similarSeen[hash] - 1
}

func hunts(g *game.Ghost) bool { return g.Kind().Name != levels.Patrol }

func (s *Guided) threats(t *layoutMap) int {
	count := 0
	for i := range s.child.Ghosts {
		if g := &s.child.Ghosts[i]; hunts(g) && t.Reaches(t.Cell(g.At), t.Cell(s.child.Player)) {
			count++
		}
	}
	return count
}

// guide says how to go on in one layout.
type guide struct {
	planned bool
	left    int          // The moves of the plan from here on; a guess until there is one.
	target  pushing.Cell // Where the plan's next change begins.
}

// layoutMap is what is worked out from a layout's tiles.
type layoutMap struct {
	pushing.Terrain
	steps []int32 // To the guide's target, once they are needed.
}

func (s *Guided) mapBytes() int { return 5 * s.board.Len() * len(s.maps) }

// mapOf takes the layout of s.child. Charts are large, so all are forgotten when there are too many.
func (s *Guided) mapOf(layout int32) *layoutMap {
	if s.maps[layout] == nil {
		if s.mapBytes() > s.budget.Bytes()/4 {
			clear(s.maps)
		}
		s.board.LoadState(s.child)
		s.maps[layout] = &layoutMap{Terrain: s.board.Copy()}
	}
	return s.maps[layout]
}

func (s *Guided) guideTo(layout int32, guess int) *guide {
	if s.guides[layout] == nil {
		s.guides[layout] = &guide{left: guess}
	}
	return s.guides[layout]
}

func (s *Guided) replan(from int32, guide *guide) {
	s.load(from)
	s.board.LoadState(s.current)
	var plan pushing.Plan
	var result search.Solvability
	s.budget.Within(planStates, func() { plan, result = pushsearch.Solve(s.budget, s.deadlocks, s.board) })
	if result == search.Solved {
		s.guideAlong(plan)
	} else {
		guide.planned, guide.target, guide.left = true, s.board.Player, guide.left+noPlanMoves
	}
}

// guideAlong takes a plan for the current state, and guides each layout on its way that has none.
func (s *Guided) guideAlong(plan pushing.Plan) {
	moves, _ := s.board.PlayPlan(nil, plan)
	s.layouts.restore(s.ghostless, s.loaded)
	s.ghostless.RestoreActors(s.current.AppendActors(nil))
	layout, left := s.loaded, len(moves)
	for i, move := range moves {
		stand := s.board.Cell(s.ghostless.Player)
		if len(s.ghostless.Step(move).Events) == 0 {
			continue
		}
		if guide := s.guideTo(layout, left); !guide.planned {
			guide.planned, guide.target, guide.left = true, stand, left
		}
		if s.full() || s.budget.Exhausted() {
			return
		}
		layout, left = s.layouts.number(s.ghostless), len(moves)-i-1
	}
}
