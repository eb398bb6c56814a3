package game

import (
	"time"

	"pacmaze/levels"
)

// The constants of BLITZ. Its seeds are shared, so a change needs a new version of the rules.
const (
	BlitzTime = 5 * time.Minute
	// Countdown is the end of that time, during which the sound and the walls count the seconds.
	Countdown = 10 * time.Second

	// Each pellet adds 1 to the heat, up to MostHeat. The gear, which multiplies points, rises by one with every
	// heatPerGear of heat.
	MostHeat    = (TopGear - 1) * heatPerGear
	heatPerGear = 75
	TopGear     = 5
	// Being caught divides the heat by this.
	heatDivisor = 3

	coldStepMS, hotStepMS = 160, 90

	// OutTicks is how long play stands still after a catch. Half-way through, the ghosts go back to their pen.
	OutTicks = 12

	blitzFruitPoints = 200
	mostChainPoints  = 3200
)

// ghostsAwake is how many ghosts may leave the pen, by gear.
var ghostsAwake = [TopGear + 1]int{1: 2, 3, 4, 4, 5}

// Blitz is the part of the state that only BLITZ has. In any other game it stays zero.
type Blitz struct {
	TimeLeft time.Duration
	Heat     int
	Chain    int // Ghosts eaten since the power last lapsed.
	Out      int // Steps left of the pause that follows Pac-Man's being caught.

	halves [2]sideProgress
}

// GearOf returns the gear at some heat: the multiplier for the points of pellets and fruit, from 1 to TopGear.
func GearOf(heat int) int { return 1 + heat/heatPerGear }

// Gear returns the multiplier at the present heat.
func (b *Blitz) Gear() int { return GearOf(b.Heat) }

// Timed reports whether this is BLITZ: it has no lives and no last pellet, and ends by the clock.
func (s *State) Timed() bool { return s.board.timed }

// Tick returns how long a step lasts now.
func (s *State) Tick() time.Duration {
	if !s.Timed() {
		return s.Level().Tick()
	}
	return time.Duration(coldStepMS-(coldStepMS-hotStepMS)*s.Blitz.Heat/MostHeat) * time.Millisecond
}

// Awake reports whether the i-th ghost takes part. In BLITZ the later ghosts join only in higher gears.
func (s *State) Awake(i int) bool { return !s.Timed() || i < ghostsAwake[s.Blitz.Gear()] }

// GhostPoints returns what the next ghost eaten is worth.
func (s *State) GhostPoints() int { return s.ghostPoints }

// FruitNumber says which kind of fruit appears now. It is the level's number or, in BLITZ, the gear.
func (s *State) FruitNumber() int { return s.Number() + s.Blitz.Gear() - 1 }

// BlitzReport is the state of BLITZ as the run command and the bots' protocol give it. Programs rely on these names.
type BlitzReport struct {
	Heat       int   `json:"heat"`
	TimeLeftMS int64 `json:"time_left_ms"`
	Chain      int   `json:"chain"`
	Out        int   `json:"out"`
}

// BlitzReport returns nil in any other game.
func (s *State) BlitzReport() *BlitzReport {
	if !s.Timed() {
		return nil
	}
	return &BlitzReport{s.Blitz.Heat, s.Blitz.TimeLeft.Milliseconds(), s.Blitz.Chain, s.Blitz.Out}
}

// startBlitz removes the level's pellets, which only mark where trails may lie, and lays the first trail in each
// half.
func (s *State) startBlitz() {
	for i, tile := range s.tiles {
		if tile.Points() > 0 {
			s.tiles[i] = levels.Floor
		}
	}
	s.Lives, s.Pellets = 0, 0
	s.Blitz.TimeLeft = BlitzTime
	s.layTrail(leftHalf)
	s.layTrail(rightHalf)
}

// eatInBlitz updates the trails and the heat after the player has eaten a tile.
func (s *State) eatInBlitz(tile levels.Tile) {
	s.updateTrails(tile)
	if tile.IsPellet() && s.Blitz.Heat < MostHeat {
		s.Blitz.Heat++
		if s.Blitz.Heat%heatPerGear == 0 {
			s.report(Event{Kind: GearShifted, At: s.Player})
		}
	}
}

// stepWhileOut is a step after a catch, in which nobody moves. The player stays where he was caught, so that being
// caught can't be used as a short cut to the start.
func (s *State) stepWhileOut() {
	s.Blitz.Out--
	switch s.Blitz.Out {
	case OutTicks / 2:
		at := s.Player
		s.placeEveryone()
		s.Player = at
		s.lifeTicks, s.scatterClock = 0, 0
	case 0:
		s.collect() // The catch kept him from collecting what lies on this cell.
	}
}

// runClock ends a step of BLITZ: it turns a catch into time out and lost heat, and runs down the clock. It returns
// the length of the step, which for the last one is the time that was left.
func (s *State) runClock() time.Duration {
	b := &s.Blitz
	if s.Status != Playing {
		s.Status = Playing
		s.Power = 0
		b.Out = OutTicks
		b.Heat /= heatDivisor
		s.endFrightIfPowerless()
	}
	took := min(s.Tick(), b.TimeLeft)
	b.TimeLeft -= took
	if b.TimeLeft == 0 {
		s.end(Won, TimeUp)
	}
	return took
}
