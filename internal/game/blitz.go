package game

import (
	"time"

	"pacmaze/levels"
)

// The numbers of BLITZ. Its seeds are shared, so a change needs a new version of the rules.
const (
	BlitzTime = 5 * time.Minute
	// Countdown is the last of it, which is counted in sound and on the walls.
	Countdown = 10 * time.Second

	// MostHeat is reached by as many pellets. Each heatPerGear of them shifts a gear up.
	MostHeat    = (TopGear - 1) * heatPerGear
	heatPerGear = 75
	TopGear     = 5
	// A catch leaves one part in so many of the heat.
	heatKept = 3

	coldStepMS, hotStepMS = 160, 90

	// OutTicks is how long a catch puts him out. Half-way through, the ghosts go back to their pen.
	OutTicks = 12

	blitzFruitPoints = 200
	mostChainPoints  = 3200
)

// ghostsAwake is how many ghosts may leave the pen, by gear.
var ghostsAwake = [TopGear + 1]int{1: 2, 3, 4, 4, 5}

// Blitz is how a game against the clock stands. In any other game it stays zero.
type Blitz struct {
	TimeLeft time.Duration
	Heat     int
	Chain    int // Ghosts eaten since the power last lapsed.
	Out      int // Steps until he is back from being caught.

	halves [2]half
}

// GearOf returns what a heat multiplies the points of pellets and fruit by, from 1 to TopGear.
func GearOf(heat int) int { return 1 + heat/heatPerGear }

// Gear is that of its heat.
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

// Awake reports whether the i-th ghost takes part. In BLITZ the later ones wait for heat.
func (s *State) Awake(i int) bool { return !s.Timed() || i < ghostsAwake[s.Blitz.Gear()] }

// GhostPoints returns what the next ghost eaten is worth.
func (s *State) GhostPoints() int { return s.ghostPoints }

// FruitNumber says which fruit is on offer: the level's, or in BLITZ the gear's.
func (s *State) FruitNumber() int { return s.Number() + s.Blitz.Gear() - 1 }

// BlitzReport is what run and a bot's step say of BLITZ. Programs rely on these names.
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

// startBlitz takes the level's pellets away, since they only say where trails may lie.
func (s *State) startBlitz() {
	for i, tile := range s.tiles {
		if tile.Points() > 0 {
			s.tiles[i] = levels.Floor
		}
	}
	s.Lives, s.Pellets, s.Blitz.TimeLeft = 0, 0, BlitzTime
	s.layTrail(leftHalf)
	s.layTrail(rightHalf)
}

// feed is what follows from eating a tile in BLITZ.
func (s *State) feed(tile levels.Tile) {
	s.tendTrails(tile)
	if tile.IsPellet() && s.Blitz.Heat < MostHeat {
		s.Blitz.Heat++
		if s.Blitz.Heat%heatPerGear == 0 {
			s.report(Event{Kind: GearShifted, At: s.Player})
		}
	}
}

// sitOut is a step in which nobody moves. He comes back where he was caught, so a catch is no short cut.
func (s *State) sitOut() {
	s.Blitz.Out--
	switch s.Blitz.Out {
	case OutTicks / 2:
		at := s.Player
		s.placeEveryone()
		s.Player, s.lifeTicks, s.moodTicks = at, 0, 0
	case 0:
		s.collect() // What the ghost stood on.
	}
}

// runClock ends a step of BLITZ, and returns its length. The last is cut to fit.
func (s *State) runClock() time.Duration {
	b := &s.Blitz
	if s.Result != Playing {
		s.Result, s.Power, b.Out, b.Heat = Playing, 0, OutTicks, b.Heat/heatKept
		s.calmIfPowerless()
	}
	took := min(s.Tick(), b.TimeLeft)
	b.TimeLeft -= took
	if b.TimeLeft == 0 {
		s.end(Won, TimeUp)
	}
	return took
}
