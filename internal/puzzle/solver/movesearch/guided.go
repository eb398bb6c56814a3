package movesearch

import (
	"math/bits"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/pushsearch"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Guided is a best-first search for any solution among ghosts, where there are too many states to try them all. It
// ranks states by how far they have come along a plan that was made without ghosts. Unlike the generator's package
// follow it also tries pushes that are not in the plan, and makes a new plan for where they lead.
type Guided struct {
	*Graph
	ghostless *game.State // The same game without ghosts, to play plans in.

	guides      map[int32]*guide     // By layout.
	maps        map[int32]*layoutMap // By layout.
	groupIDs    map[groupKey]int32
	groups      []group
	similarSeen map[uint64]int // The counts that the method repeats keeps, by hash.
	// groupQueues has a queue of groups for each number of ghosts that can get at the player. The queues take turns,
	// so that states with a ghost shut in are tried even if they lie off the plan.
	groupQueues []search.Queue
	turn        int
}

// groupKey is what the states of a group have in common: the layout, and how many ghosts can get at the player.
type groupKey struct {
	layout  int32
	threats int
}

// group holds states that wait to be expanded. The search picks a group first, and then a few of its states.
type group struct {
	groupKey
	waiting   search.Queue
	turns     int
	scheduled bool // It is in a queue, or having its turn.
}

const (
	statesPerTurn = 8
	planStates    = 1000
)

// Penalties for a group or a state, counted as moves.
const (
	detourMoves   = 12  // Leaving the plan.
	noPlanMoves   = 100 // Finding no new one.
	doublingMoves = 4   // Each doubling of the turns that a group has had.
	repeatMoves   = 100 // Each earlier state that differs only in its patrols.
)

// NewGuided starts the search, with a plan for the graph's first state.
func NewGuided(g *Graph, plan pushing.Plan) *Guided {
	level := g.current.Level().Clone()
	level.Ghosts = nil
	s := &Guided{
		Graph: g, ghostless: game.New(level, game.Setup{}),
		guides: map[int32]*guide{}, maps: map[int32]*layoutMap{},
		similarSeen: map[uint64]int{}, groupIDs: map[groupKey]int32{},
		groupQueues: make([]search.Queue, len(g.current.Ghosts)+1),
	}
	s.guideAlong(plan)
	s.enqueue(0, 0)
	return s
}

func (s *Guided) full() bool {
	return !s.hasRoom(8*len(s.nodes) + s.mapBytes() + 64*len(s.guides) + 100*len(s.groups) + 40*len(s.similarSeen))
}

// Run returns a solution, or nil if it has none yet. It can be called again, and goes on.
func (s *Guided) Run() game.Moves {
	for idle := 0; idle < len(s.groupQueues) && !s.full() && !s.budget.Exhausted(); idle++ {
		s.turn++
		if queue := &s.groupQueues[s.turn%len(s.groupQueues)]; len(*queue) > 0 {
			_, id := queue.Pop()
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
	if g := &s.groups[id]; !g.scheduled {
		g.scheduled = true
		s.groupQueues[g.threats].Push(s.guides[g.layout].left+doublingMoves*bits.Len(uint(g.turns)), id)
	}
}

// enqueue queues a node, whose state must be in s.child. guess estimates the moves left if its layout has no plan yet.
func (s *Guided) enqueue(id int32, guess int) {
	n := s.nodes[id]
	guide, tiles := s.guideTo(n.layout, guess), s.mapOf(n.layout)
	key := groupKey{n.layout, s.threats(tiles)}
	groupID, known := s.groupIDs[key]
	if !known {
		groupID = int32(len(s.groups))
		s.groupIDs[key] = groupID
		s.groups = append(s.groups, group{groupKey: key})
	}
	priority := int(n.moves) + repeatMoves*s.repeats(groupID)
	if guide.planned {
		if tiles.steps == nil {
			tiles.steps = tiles.StepsTo(guide.target)
		}
		priority += 3 * int(tiles.steps[s.board.Cell(s.child.Player)])
	}
	s.groups[groupID].waiting.Push(priority, id)
	s.schedule(groupID)
}

// repeats counts the earlier states of a group that differ from s.child only in the patrols. It compares hashes, which
// is good enough because it only orders the search.
func (s *Guided) repeats(groupID int32) int {
	const odd = 0x9e3779b97f4a7c15
	hash := (uint64(groupID)*odd + uint64(s.board.Cell(s.child.Player))) * odd
	for i := range s.child.Ghosts {
		if g := &s.child.Ghosts[i]; hunts(g) {
			hash = (hash + uint64(s.board.Cell(g.At))) * odd
		}
	}
	s.similarSeen[hash]++
	return s.similarSeen[hash] - 1
}

func hunts(g *game.Ghost) bool { return g.Kind().Name != levels.Patrol }

// threats counts the ghosts, other than patrols, that have a way to the player in s.child.
func (s *Guided) threats(t *layoutMap) int {
	return lists.Count(s.child.Ghosts, func(g game.Ghost) bool {
		return hunts(&g) && t.Reaches(t.Cell(g.At), t.Cell(s.child.Player))
	})
}

// guide is the part of a plan that applies to one layout.
type guide struct {
	planned bool
	left    int          // The moves of the plan from here on; a guess until there is one.
	target  pushing.Cell // Where the player stands before the plan's next push or goal.
}

// layoutMap is a layout's tiles, ready for flood fills.
type layoutMap struct {
	pushing.Terrain
	steps []int32 // To the guide's target, once they are needed.
}

func (s *Guided) mapBytes() int { return 5 * s.board.Len() * len(s.maps) }

// mapOf returns the map of s.child's layout. Maps are large, so the cache is emptied when it holds too many.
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

// replan makes a plan from a node whose layout has none. If it finds none, the layout is only penalized.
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

// guideAlong plays a plan from the current state, and gives a guide to each layout on the way that has none.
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
		layout = s.layouts.number(s.ghostless)
		left = len(moves) - i - 1
	}
}
