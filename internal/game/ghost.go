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
	return !s.board.arcade || s.lifeTicks >= i*s.board.releaseTicks
}

func (s *State) ghostAt(c levels.Cell) bool {
	return slices.ContainsFunc(s.Ghosts, func(g Ghost) bool { return !g.Eaten && g.At == c })
}

// meet settles what happens if the ghost and the player share a cell.
func (s *State) meet(g *Ghost) {
	switch {
	case g.Eaten || g.At != s.Player:
	case g.Edible:
		s.score(Event{Kind: GhostEaten, At: g.At, Points: s.ghostPoints})
		s.ghostPoints = min(2*s.ghostPoints, mostGhostPoints)
		stepped := g.Stepped
		*g = g.role.spawn(false)
		g.Eaten, g.Stepped, g.returnIn = true, stepped, respawnTicks
	default:
		s.end(Caught, PlayerCaught)
	}
}

func (s *State) frighten() {
	s.ghostPoints = firstGhostPoints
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
	for i := range s.Ghosts {
		s.Ghosts[i].Edible = false
	}
}

func (s *State) moveGhosts(choices []levels.Dir) {
	for _, i := range s.board.turns {
		if g := &s.Ghosts[i]; !g.Eaten && s.Released(i) && (!g.Edible || s.fleeingStep()) {
			s.moveGhost(i, choices)
		}
		if s.Result != Playing {
			return
		}
	}
	for i := range s.Ghosts {
		s.bringBack(&s.Ghosts[i])
	}
}

// fleeingStep is true on every other step, which halves a frightened ghost's speed.
func (s *State) fleeingStep() bool {
	if s.Cheating {
		return s.Ticks%2 == 0
	}
	// Power has not been counted down yet, so it stands still in the step that starts it.
	return !s.atePowerPellet() && (s.board.powerTicks-s.Power)%2 == 0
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

func (s *State) moveGhost(i int, choices []levels.Dir) {
	g := &s.Ghosts[i]
	view := s.viewOf(i)
	var d levels.Dir
	if choices != nil {
		d = choices[i]
	} else if d = s.choose(g, view); !view.Options.Has(d) {
		d = levels.None
	}
	to, open := view.Step(g.At, d)
	if !open {
		to, d = g.At, levels.None
	}
	g.At, g.Heading, g.Stepped, g.turnBack = to, d, d, false
	if route := g.role.route; len(route) > 0 && view.At == view.Post && to == view.Waypoint {
		g.post = (g.post + 1) % len(route)
	}
	s.meet(g)
}

func (s *State) choose(g *Ghost, view ghosts.View) levels.Dir {
	switch back := g.Heading.Reverse(); {
	case g.Edible:
		return view.Away()
	case g.role.route != nil || !s.board.arcade:
	case g.turnBack && view.Options.Has(back):
		return back // The turn tells the player that the mood has changed.
	case s.Scattering():
		if d := view.Toward(g.role.corner); d != levels.None {
			return d
		}
		return view.Options.First() // It circles its corner.
	}
	return g.role.kind.Brain.Choose(view)
}

func (s *State) viewOf(i int) ghosts.View {
	g := &s.Ghosts[i]
	var taken []levels.Cell
	for j, other := range s.Ghosts {
		if !s.board.arcade && j != i && !other.Eaten {
			taken = append(taken, other.At)
		}
	}
	view := ghosts.View{
		Maze:         ghosts.NewMaze(s.board.size, s.tiles, s.board.arcade, taken),
		At:           g.At,
		Heading:      g.Heading,
		Player:       s.Player,
		PlayerFacing: s.Facing,
		Luck:         s.board.luck(s.Ticks, i),
	}
	view.Options = view.Exits(g.At)
	route := g.role.route
	if len(route) > 0 {
		view.Post, view.Waypoint = route[g.post], route[(g.post+1)%len(route)]
	}
	if onRoute := len(route) > 0 && !g.Edible; s.board.arcade && !g.turnBack && !onRoute {
		view.Options = view.Onward()
	}
	return view
}
