package endless

import (
	"pacmaze/internal/maze"
	"pacmaze/levels"
)

// A stage is how hard one maze presses. Times are in milliseconds.
type stage struct {
	tick, power, scatter int
	rush                 int // The last pellets, over which the chaser rushes.
	fruit                int // Points.
}

var stages = []stage{
	{160, 6500, 7000, 10, 100},
	{150, 6000, 6000, 15, 300},
	{140, 5500, 5000, 20, 500},
	{130, 5000, 5000, 20, 700},
	{120, 4500, 4000, 25, 1000},
	{110, 4000, 4000, 30, 1500},
	{100, 3000, 3500, 30, 2000},
	{90, 2500, 3500, 40, 3000},
}

func stageOf(number int) stage { return stages[min(number, len(stages))-1] }

func (s stage) apply(m *maze.Maze) {
	given := func(n int) levels.Number { return levels.Number{Value: n, Given: true} }
	m.TickMS, m.PowerTicks, m.ScatterTicks = given(s.tick), given(s.power/s.tick), given(s.scatter/s.tick)
	m.FruitTicks, m.FruitPoints = given(10_000/s.tick), given(s.fruit)
	m.TunnelCells, m.RushPellets = given(4), given(s.rush)
	pen := m.Pen()
	for i, ai := range []levels.AI{"chaser", "ambusher", "drifter"} {
		m.Ghosts = append(m.Ghosts, levels.Ghost{AI: ai, Start: pen[i%len(pen)]})
	}
}
