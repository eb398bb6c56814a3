package game

import (
	"pacmaze/ghosts"
	"pacmaze/levels"
)

func (s *State) moveGhosts(orders Moves) {
	// Power has not been counted down yet, so a ghost stands still in the step that starts it.
	fleeing := s.fleesOn(s.Ticks) && (s.Cheating || !s.atePowerPellet())
	s.crowd = s.appendCrowd(s.crowd[:0])
	maze := s.maze(s.crowd)
	if s.board.arcade { // In a puzzle the maze changes with each ghost's step.
		maze = maze.Shared()
	}
	for _, i := range s.board.turns {
		order := OwnWill
		if i < len(orders) {
			order = orders[i]
		}
		if s.mayMove(i, fleeing) {
			s.crowd.lift(s, i)
			s.moveGhost(i, order, maze)
			s.crowd.put(s, i)
		} else {
			s.Ghosts[i].Slowed = false
		}
		if s.Result != Playing {
			return
		}
	}
	for i := range s.Ghosts {
		s.bringBack(&s.Ghosts[i])
	}
}

func (s *State) mayMove(i int, fleeing bool) bool {
	g := &s.Ghosts[i]
	return !g.Eaten && !g.Slowed && s.Released(i) && (!g.Edible || fleeing)
}

// fleesOn is true on every other tick, which halves a frightened ghost's speed.
func (s *State) fleesOn(tick int) bool {
	if s.Cheating {
		return tick%2 == 0
	}
	return (s.board.powerTicks-s.Power)%2 == 0
}

func (s *State) moveGhost(i int, order Input, maze ghosts.Maze) {
	g, view := &s.Ghosts[i], s.viewOf(i, maze)
	d := order.Dir()
	if order == OwnWill {
		d = s.choose(g, view)
	}
	to, open := view.Step(g.At, d)
	if !open || !view.Options.Has(d) {
		to, d = g.At, levels.None
	}
	g.At, g.Heading, g.Stepped, g.turnBack = to, d, d, false
	if route := g.role.route; len(route) > 0 && view.At == view.Post && to == view.Waypoint {
		g.post = (g.post + 1) % len(route)
	}
	s.meet(i)
	if s.dashes(g, view.Maze) {
		g.At, g.Dashed = g.At.Add(d), true
		s.meet(i)
	}
	g.Slowed = g.Stepped != levels.None && !g.Edible && !g.Eaten && s.board.inTunnel(g.At)
}

func (s *State) choose(g *Ghost, view ghosts.View) levels.Dir {
	switch back := g.Heading.Reverse(); {
	case g.Edible:
		return view.Away()
	case g.role.route != nil || !s.board.arcade || s.Rushing(g):
	case g.turnBack && view.Options.Has(back):
		return back // The turn tells the player that the mood has changed.
	case s.Scattering():
		if d := view.Toward(g.role.corner); d != levels.None {
			return d
		}
		return view.Options.First() // It circles its corner.
	}
	d := g.role.kind.Brain.Choose(view)
	if d == levels.None && s.board.doorTicks > 0 && g.role.route == nil {
		return view.Options.First() // Where doors shut, a ghost that is shut out keeps moving.
	}
	return d
}

func (s *State) viewOf(i int, maze ghosts.Maze) ghosts.View {
	g := &s.Ghosts[i]
	view := ghosts.View{
		Maze:         maze,
		At:           g.At,
		Heading:      g.Heading,
		Player:       s.Player,
		PlayerFacing: s.Facing,
		Chaser:       g.At,
		Luck:         s.board.luck(s.Ticks, i),
	}
	if first := s.board.chaser; first >= 0 && !s.Ghosts[first].Eaten {
		view.Chaser = s.Ghosts[first].At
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
