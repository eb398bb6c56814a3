package game

import "pacmaze/levels"

// Orders is what has been decided for one step. The rules bind every order alike,
// whoever gave it: one that they don't allow counts as no key, or as waiting.
type Orders struct {
	Player Input
	// Ghosts has a direction or NoKey, to wait, for each ghost in the level's order.
	// A ghost with OwnWill, or beyond the end, is left to its brain.
	Ghosts Moves
}

// OwnWill is the order that leaves a ghost to its brain.
const OwnWill Input = 0

// Controller steers Pac-Man, some ghosts or all of them: it is keys, the
// autopilot, a recording or an outside program.
type Controller interface {
	// Steer is asked before each step, and fills in its part of the orders.
	Steer(s *State, orders *Orders)
}

// Ask collects the controllers' orders for the next step.
func (s *State) Ask(controllers ...Controller) Orders {
	orders := Orders{Player: NoKey, Ghosts: make(Moves, len(s.Ghosts))}
	for _, controller := range controllers {
		controller.Steer(s, &orders)
	}
	return orders
}

// Options returns the steps that Pac-Man can take now, those into a hole included.
func (s *State) Options() levels.DirSet {
	var options levels.DirSet
	for _, d := range levels.Dirs() {
		if s.Try(d) != Blocked {
			options = options.With(d)
		}
	}
	return options
}

// GhostOptions returns the steps that the rules allow the i-th ghost in the coming
// tick, as things stand: none if it is not its time. The player's move may yet change them.
func (s *State) GhostOptions(i int) levels.DirSet {
	if !s.mayMove(i, s.fleesOn(s.Ticks+1)) {
		return 0
	}
	crowd := s.appendCrowd(nil)
	crowd.lift(s, i)
	return s.viewOf(i, s.maze(crowd)).Options
}
