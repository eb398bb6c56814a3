package game

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// Ghost is a ghost in play.
type Ghost struct {
	At      levels.Cell // Its start, while it is eaten.
	Heading levels.Dir  // Its last step, or None if it has waited since.
	Stepped levels.Dir  // The step that it took in the latest tick, if any.
	Dashed  bool        // It was rushing, and took that step twice.
	Slowed  bool        // It is in a tunnel, and skips the next tick.
	Edible  bool
	Eaten   bool // Off the board until it comes back.

	spec       *ghostSpec
	routeIndex int  // For a patrol: the index of the cell that it has reached on its route.
	returnIn   int  // Steps until it may come back.
	turnBack   bool // It reverses at its next step: a fright or a change between scattering and hunting has come.
}

func (r *ghostSpec) spawn(edible bool) Ghost { return Ghost{At: r.start, Edible: edible, spec: r} }

// Kind returns the ghost's AI.
func (g *Ghost) Kind() *ghosts.Kind { return &g.spec.kind }

// NextOnRoute returns the cell that a patrol will enter next, if it is walking its route.
func (g *Ghost) NextOnRoute() (levels.Cell, bool) {
	route := g.spec.route
	if len(route) < 2 || g.Eaten || g.Edible || g.At != route[g.routeIndex] {
		return levels.Cell{}, false
	}
	return route[(g.routeIndex+1)%len(route)], true
}

// Released reports whether the i-th ghost may leave its start.
func (s *State) Released(i int) bool {
	if s.Blitz.Out > 0 || !s.Awake(i) {
		return false
	}
	return !s.board.arcade || s.lifeTicks >= s.board.waitTicks+i*s.board.releaseTicks
}

func (s *State) ghostAt(c levels.Cell) bool {
	return slices.ContainsFunc(s.Ghosts, func(g Ghost) bool { return !g.Eaten && g.At == c })
}

// collide eats the i-th ghost or catches the player, if the two share a cell.
func (s *State) collide(i int) {
	switch g := &s.Ghosts[i]; {
	case g.Eaten || g.At != s.Player:
	case g.Edible:
		s.score(Event{Kind: GhostEaten, At: g.At, Points: s.ghostPoints, Ghost: i})
		most := mostGhostPoints
		if s.Timed() {
			most = mostChainPoints
			s.Blitz.Chain++
		}
		s.ghostPoints = min(2*s.ghostPoints, most)
		stepped := g.Stepped
		*g = g.spec.spawn(false)
		g.Eaten = true
		g.Stepped = stepped
		g.returnIn = RespawnTicks
	default:
		s.Result = Caught
		s.report(Event{Kind: PlayerCaught, At: s.Player, Ghost: i})
	}
}

func (s *State) frighten() {
	if s.Blitz.Chain == 0 {
		s.ghostPoints = firstGhostPoints
	}
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; !g.Eaten {
			g.turnBack = g.turnBack || !g.Edible
			g.Edible = true
		}
	}
}

func (s *State) endFrightIfPowerless() {
	if s.Power > 0 || s.Cheating {
		return
	}
	s.Blitz.Chain = 0
	for i := range s.Ghosts {
		s.Ghosts[i].Edible = false
	}
}

// respawn counts down an eaten ghost's absence, and then puts it back as soon as its start is free.
func (s *State) respawn(g *Ghost) {
	switch {
	case !g.Eaten:
	case g.returnIn > 0:
		g.returnIn--
	case s.Player != g.At && s.Tile(g.At) != levels.Box && (s.board.arcade || !s.ghostAt(g.At)):
		*g = g.spec.spawn(s.Cheating)
	}
}
