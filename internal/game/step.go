package game

import (
	"slices"

	"pacmaze/levels"
)

// Step plays one input, and leaves the ghosts to their brains.
func (s *State) Step(in Input) Outcome { return s.Play(Orders{Player: in}) }

// Play takes one step: the player moves, and then the ghosts.
func (s *State) Play(orders Orders) Outcome {
	s.events = s.events[:0]
	if !s.takesStep(orders.Player) {
		return Outcome{}
	}
	s.Ticks++
	for i := range s.Ghosts {
		s.Ghosts[i].Stepped, s.Ghosts[i].Dashed = levels.None, false
	}
	if s.Blitz.Out > 0 {
		s.sitOut()
	} else {
		s.moveEveryone(orders)
	}
	outcome := Outcome{Stepped: true}
	if s.Timed() {
		outcome.Took = s.runClock()
	} else if s.board.arcade {
		outcome.Took = s.Tick()
	}
	outcome.Events = s.events
	if s.Result == Fell || s.Result == Caught {
		outcome.Death = s.loseLife()
	}
	return outcome
}

func (s *State) moveEveryone(orders Orders) {
	powerBefore := s.Power
	s.movePlayer(orders.Player)
	if s.Result == Playing {
		s.moveGhosts(orders.Ghosts)
	}
	if s.Result == Playing {
		s.passTime(powerBefore)
	}
}

// takesStep deals with the inputs that take no time.
func (s *State) takesStep(in Input) bool {
	switch {
	case s.Result != Playing:
		return false
	case !s.board.arcade:
		return s.Try(in.Dir()) != Blocked
	case in == CheatOn:
		s.Cheating = true
		s.frighten()
		return false
	case in == CheatOff:
		s.Cheating = false
		s.calmIfPowerless()
		return false
	}
	return true
}

func (s *State) passTime(powerBefore int) {
	if s.Power > 0 && powerBefore > 0 && !s.atePowerPellet() {
		s.Power--
	}
	s.calmIfPowerless()
	if !s.board.arcade {
		return
	}
	s.lifeTicks++
	s.door.ticksLeft = max(s.door.ticksLeft-1, 0)
	s.tendFruit()
	if s.Power == 0 && !s.Cheating {
		scattering := s.Scattering()
		s.moodTicks++
		if scattering != s.Scattering() {
			for i := range s.Ghosts {
				s.Ghosts[i].turnBack = true
			}
		}
	}
}

// atePowerPellet keeps the step that starts the power from using any of it up.
func (s *State) atePowerPellet() bool {
	return slices.ContainsFunc(s.events, func(e Event) bool { return e.Kind == Collected && e.Tile == levels.PowerPellet })
}

// Scattering reports whether the ghosts make for their corners rather than hunt.
func (s *State) Scattering() bool {
	return s.board.arcade && s.moodTicks%(s.board.scatterTicks+s.board.huntTicks) < s.board.scatterTicks
}

// loseLife starts the next life, if there is one, and returns the scene that it replaced.
func (s *State) loseLife() *State {
	s.Lives--
	if s.Lives == 0 {
		return nil
	}
	scene := s.Clone()
	s.removeFruit()
	s.door = shutDoor{}
	for _, box := range s.Boxes() {
		s.liftBox(box)
	}
	for cell, tile := range s.board.level.Cells() {
		if tile == levels.Box || tile == levels.Hole {
			s.setTile(cell, tile)
		}
	}
	s.Result, s.Power, s.lifeTicks, s.moodTicks = Playing, 0, 0, 0
	s.placeEveryone()
	return scene
}

func (s *State) placeEveryone() {
	s.Player, s.Facing = s.board.start, levels.None
	s.Ghosts = s.Ghosts[:0]
	for _, role := range s.board.roles {
		s.Ghosts = append(s.Ghosts, role.spawn(s.Cheating))
	}
}
