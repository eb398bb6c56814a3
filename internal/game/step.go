package game

import (
	"slices"
	"time"

	"pacmaze/levels"
)

// Step is Play with only the player's input: each ghost is moved by its own AI.
func (s *State) Step(in Input) Outcome { return s.Play(Orders{Player: in}) }

// Play takes one step: the player moves, and then the ghosts.
func (s *State) Play(orders Orders) Outcome {
	s.events = s.events[:0]
	if !s.admitInput(orders.Player) {
		return Outcome{}
	}
	s.Ticks++
	for i := range s.Ghosts {
		s.Ghosts[i].Stepped, s.Ghosts[i].Dashed = levels.None, false
	}
	if s.Blitz.Out > 0 {
		s.stepWhileOut()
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
	if s.Status == Fell || s.Status == Caught {
		outcome.Death = s.loseLife()
	}
	return outcome
}

func (s *State) moveEveryone(orders Orders) {
	powerBefore := s.Power
	s.movePlayer(orders.Player)
	if s.Status == Playing {
		s.moveGhosts(orders.Ghosts)
	}
	if s.Status == Playing {
		s.passTime(powerBefore)
	}
}

// admitInput reports whether an input makes a step. A blocked move in a puzzle makes none, nor does any input after
// the end, nor switching the cheat, which is carried out here.
func (s *State) admitInput(in Input) bool {
	switch {
	case s.Status != Playing:
		return false
	case !s.board.arcade:
		return s.Try(in.Dir()) != Blocked
	case in == CheatOn:
		s.Cheating = true
		s.frighten()
		return false
	case in == CheatOff:
		s.Cheating = false
		s.endFrightIfPowerless()
		return false
	}
	return true
}

// passTime runs the timers at the end of a step. powerBefore is what Power was when the step began.
func (s *State) passTime(powerBefore int) {
	if s.Power > 0 && powerBefore > 0 && !s.atePowerPellet() {
		s.Power--
	}
	s.endFrightIfPowerless()
	if !s.board.arcade {
		return
	}
	s.lifeTicks++
	s.door.ticksLeft = max(s.door.ticksLeft-1, 0)
	s.updateFruit()
	if s.Power == 0 && !s.Cheating {
		scattering := s.Scattering()
		s.scatterClock++
		if scattering != s.Scattering() {
			for i := range s.Ghosts {
				s.Ghosts[i].turnBack = true
			}
		}
	}
}

// atePowerPellet reports whether the player has eaten a power pellet in this step.
func (s *State) atePowerPellet() bool {
	return slices.ContainsFunc(s.events, func(e Event) bool {
		return e.Kind == Collected && e.Tile == levels.PowerPellet
	})
}

// Scattering reports whether the ghosts make for their corners rather than hunt.
func (s *State) Scattering() bool {
	return s.board.arcade && s.scatterClock%(s.board.scatterTicks+s.board.huntTicks) < s.board.scatterTicks
}

// loseLife takes a life away. If one is left, it puts the player, the ghosts, the boxes and the holes back, and
// returns a copy of the state from just before that. Otherwise it returns nil.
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
	s.Status = Playing
	s.Power = 0
	s.lifeTicks, s.scatterClock = 0, 0
	s.placeEveryone()
	return scene
}

func (s *State) placeEveryone() {
	s.Player, s.Facing = s.board.start, levels.None
	s.Ghosts = s.Ghosts[:0]
	for _, spec := range s.board.ghostSpecs {
		s.Ghosts = append(s.Ghosts, spec.spawn(s.Cheating))
	}
}

// EventKind says what happened.
type EventKind uint8

// The things that a step can report.
const (
	Collected EventKind = iota // The event's Tile is what was collected.
	Pushed
	HoleFilled
	ExitsOpened
	GhostEaten
	ExtraLife
	TurnMissed
	PlayerFell
	PlayerCaught
	PlayerGaveUp
	LevelWon
	FruitAppeared
	TrailLaid   // In BLITZ. At is the first cell of the new trail.
	GearShifted // In BLITZ the heat has reached the next multiplier.
	TimeUp
)

// Event is something that happened in a step, for screens to show.
type Event struct {
	Kind   EventKind
	At     levels.Cell
	Tile   levels.Tile
	Points int
	Ghost  int // The index of the one that was eaten, or that caught the player.
}

// Outcome is what a step reports.
type Outcome struct {
	// Stepped is false if no time passed: for a blocked move in a puzzle, the
	// cheat's switches, and any input after the end.
	Stepped bool
	// Took is the game time that the step lasts: none in a puzzle.
	Took time.Duration
	// Events is valid until the next step.
	Events []Event
	// Death is set when a life was lost and another remains. The game has then already put everyone back on their
	// starts; Death is a copy of the state before that, for screens to show.
	Death *State
}

func (s *State) report(event Event) { s.events = append(s.events, event) }
