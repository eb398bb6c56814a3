package endless

import (
	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// A stage is how hard one maze presses. Times are in milliseconds.
type stage struct {
	tick, power, scatter, release int

	rush  int    // The last pellets, over which the chaser rushes.
	fruit int    // Points. A crystal is worth a thousand more.
	cast  string // The ghosts by their letters, in the order in which they leave.
	doors int    // Pairs.
	track maze.Track
}

// stages is the one table of pressure. The first five, which are the daily run, bring in everything.
var stages = []stage{
	{160, 7000, 7000, 2000, 4, 100, "CPD", 0, maze.NoTrack},
	{150, 6500, 7000, 2000, 6, 300, "CPAD", 0, maze.NoTrack},
	{140, 6000, 6500, 2000, 7, 500, "CPFD", 1, maze.NoTrack},
	{130, 5500, 6000, 1800, 8, 700, "CPAS", 1, maze.Shutter},
	{125, 5000, 5500, 1800, 9, 1000, "CPFD", 0, maze.Vault},
	{120, 4500, 5000, 1600, 10, 1500, "CADS", 2, maze.NoTrack},
	{115, 4000, 4500, 1600, 12, 2000, "CAFD", 1, maze.Vault},
	{110, 3500, 4000, 1400, 14, 2500, "CPAFS", 1, maze.Shutter},
	{105, 3000, 3500, 1400, 16, 3000, "CPFDS", 2, maze.NoTrack},
	{100, 2700, 3000, 1200, 18, 3500, "CPAFD", 1, maze.Vault},
	{95, 2400, 3000, 1200, 20, 4000, "CAFDS", 1, maze.Shutter},
	{90, 2000, 2500, 1000, 24, 4500, "CPAFDS", 2, maze.NoTrack},
	{90, 1800, 2000, 1000, 30, 5000, "CPAFD", 1, maze.Vault},
}

// lastStages is how many of them take turns once the table runs out.
const lastStages = 3

func stageOf(number int) stage {
	if over := number - len(stages); over > 0 {
		number = len(stages) - lastStages + 1 + (over-1)%lastStages
	}
	return stages[number-1]
}

// The times that are the same in every maze.
const (
	fruitTime = 10_000
	doorTime  = 2000
	// graceTime is how long a player may stand still at the start of a life.
	graceTime = 3000
)

func given(n int) levels.Number { return levels.Number{Value: n, Given: true} }

func (s stage) ticks(milliseconds int) int { return (milliseconds + s.tick - 1) / s.tick }

// press sets a maze's keys.
func (s stage) press(m *maze.Maze) {
	m.TickMS, m.PowerTicks = given(s.tick), given(s.ticks(s.power))
	m.ScatterTicks, m.ReleaseTicks = given(s.ticks(s.scatter)), given(s.ticks(s.release))
	m.FruitTicks, m.FruitPoints = given(s.ticks(fruitTime)), given(s.fruit)
	m.TunnelCells, m.RushPellets = given(m.TunnelLength()), given(s.rush)
	m.WaitTicks = given(max(s.ticks(graceTime)-quickestCatch(m)+1, 0))
	if s.doors > 0 || s.track != maze.NoTrack {
		m.DoorTicks = given(s.ticks(doorTime))
	}
	if s.track == maze.Vault {
		m.CrystalPoints = given(s.fruit + 1000)
	}
}

// quickestCatch returns ticks that a ghost needs at least from the pen to the player's
// start: out by the gate, round the pen, and with a rushing chaser's nine steps in eight.
func quickestCatch(m *maze.Maze) int {
	start, _ := m.Start()
	steps := 2 + m.Gate().Distance(start) + 2*(m.Gate().X-m.Ring().Min.X)
	return steps * 8 / 9
}
