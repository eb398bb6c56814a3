package endless

import (
	"pacmaze/internal/game/maze"
	"pacmaze/levels"
)

// A difficulty holds the settings of one maze of a run. Times are in milliseconds.
type difficulty struct {
	tick, power, scatter, release int

	rush   int    // The chaser rushes when so many pellets are left.
	fruit  int    // Points. A crystal is worth a thousand more.
	ghosts string // The ghosts by their letters, in the order in which they leave.
	doors  int    // Pairs.
	track  maze.Track
}

// difficulties has a row for each maze. The first five, which are all of DAILY, bring in every kind of tile.
var difficulties = []difficulty{
	{160, 7000, 7000, 2000, 4, 100, "CPD", 0, maze.NoTrack},
	{150, 6500, 7000, 2000, 6, 300, "CPAD", 0, maze.NoTrack},
	{140, 6000, 6500, 2000, 7, 500, "CPFD", 1, maze.NoTrack},
	{130, 5500, 6000, 1800, 8, 700, "CPAS", 1, maze.Barrier},
	{125, 5000, 5500, 1800, 9, 1000, "CPFD", 0, maze.Vault},
	{120, 4500, 5000, 1600, 10, 1500, "CADS", 2, maze.NoTrack},
	{115, 4000, 4500, 1600, 12, 2000, "CAFD", 1, maze.Vault},
	{110, 3500, 4000, 1400, 14, 2500, "CPAFS", 1, maze.Barrier},
	{105, 3000, 3500, 1400, 16, 3000, "CPFDS", 2, maze.NoTrack},
	{100, 2700, 3000, 1200, 18, 3500, "CPAFD", 1, maze.Vault},
	{95, 2400, 3000, 1200, 20, 4000, "CAFDS", 1, maze.Barrier},
	{90, 2000, 2500, 1000, 24, 4500, "CPAFDS", 2, maze.NoTrack},
	{90, 1800, 2000, 1000, 30, 5000, "CPAFD", 1, maze.Vault},
}

// repeatedRows is how many of the last rows take turns once the table runs out.
const repeatedRows = 3

func difficultyOf(number int) difficulty {
	if over := number - len(difficulties); over > 0 {
		number = len(difficulties) - repeatedRows + 1 + (over-1)%repeatedRows
	}
	return difficulties[number-1]
}

// The times that are the same in every maze.
const (
	fruitTime = 10_000
	doorTime  = 2000
	// graceTime is how long a player may stand still at the start of a life.
	graceTime = 3000
)

func given(n int) levels.Number { return levels.Number{Value: n, Given: true} }

func (d difficulty) ticks(milliseconds int) int { return (milliseconds + d.tick - 1) / d.tick }

// applySettings writes the row into a maze's settings.
func (d difficulty) applySettings(m *maze.Maze) {
	m.TickMS = given(d.tick)
	m.PowerTicks = given(d.ticks(d.power))
	m.ScatterTicks, m.ReleaseTicks = given(d.ticks(d.scatter)), given(d.ticks(d.release))
	m.FruitTicks, m.FruitPoints = given(d.ticks(fruitTime)), given(d.fruit)
	m.TunnelCells = given(m.TunnelLength())
	m.RushPellets = given(d.rush)
	m.WaitTicks = given(max(d.ticks(graceTime)-quickestCatch(m)+1, 0))
	if d.doors > 0 || d.track != maze.NoTrack {
		m.DoorTicks = given(d.ticks(doorTime))
	}
	if d.track == maze.Vault {
		m.CrystalPoints = given(d.fruit + 1000)
	}
}

// quickestCatch returns a lower bound on the ticks that a ghost needs from the pen to the player's start. It goes
// out by the gate and round the pen, at a rushing chaser's best speed of nine steps in eight ticks.
func quickestCatch(m *maze.Maze) int {
	start, _ := m.Start()
	steps := 2 + m.Gate().Distance(start) + 2*(m.Gate().X-m.Ring().Min.X)
	return steps * 8 / 9
}
