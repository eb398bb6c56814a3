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
	Dashed  bool        // It took that step twice.
	Slowed  bool        // It is in a tunnel, and sits the next tick out.
	Edible  bool
	Eaten   bool // Off the board until it comes back.

	role     *role
	post     int  // A patrol's place on its route.
	returnIn int  // Steps until it may come back.
	turnBack bool // Its mood has changed since its last step.
}

func (r *role) spawn(edible bool) Ghost { return Ghost{At: r.start, Edible: edible, role: r} }

// Kind returns the ghost's AI.
func (g *Ghost) Kind() *ghosts.Kind { return &g.role.kind }

// NextOnRoute returns the cell that a patrol will enter next, if it is walking its route.
func (g *Ghost) NextOnRoute() (levels.Cell, bool) {
	route := g.role.route
	if len(route) < 2 || g.Eaten || g.Edible || g.At != route[g.post] {
		return levels.Cell{}, false
	}
	return route[(g.post+1)%len(route)], true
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

// meet settles what happens if the i-th ghost and the player share a cell.
func (s *State) meet(i int) {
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
		*g = g.role.spawn(false)
		g.Eaten, g.Stepped, g.returnIn = true, stepped, RespawnTicks
	default:
		s.end(Caught, PlayerCaught)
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

func (s *State) calmIfPowerless() {
	if s.Power > 0 || s.Cheating {
		return
	}
	s.Blitz.Chain = 0
	for i := range s.Ghosts {
		s.Ghosts[i].Edible = false
	}
}

func (s *State) bringBack(g *Ghost) {
	switch {
	case !g.Eaten:
	case g.returnIn > 0:
		g.returnIn--
	case s.Player != g.At && s.Tile(g.At) != levels.Box && (s.board.arcade || !s.ghostAt(g.At)):
		*g = g.role.spawn(s.Cheating)
	}
}
