package game

import (
	"cmp"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// board is what never changes while a level is played. Clones share it.
type board struct {
	level  *levels.Level
	size   levels.Size
	arcade bool
	timed  bool
	seed   uint64
	number int
	rules  Rules

	start   levels.Cell
	exits   []levels.Cell
	quota   int
	pellets int // At the start.

	powerTicks, releaseTicks, scatterTicks, huntTicks int

	fruit       fruitPlan
	tunnel      []bool // The cells in which ghosts are slow. Nil if there are none.
	rushPellets int

	waitTicks, doorTicks, crystalPoints int

	trails [2][]trail // By side.

	ghostSpecs []*ghostSpec // In the level's order.
	moveOrder  []int        // Ghosts' indexes in the order in which they move.
	chaser     int          // The index of the first chaser, or -1.
}

// ghostSpec is what never changes about a ghost.
type ghostSpec struct {
	kind   ghosts.Kind
	start  levels.Cell
	corner levels.Cell   // Where it scatters to.
	route  []levels.Cell // Only a patrol has one.
}

func newBoard(level *levels.Level, setup Setup) *board {
	usual := Defaults(level)
	b := &board{
		level:        level,
		size:         level.Size(),
		arcade:       level.Mode == levels.Arcade,
		timed:        setup.Timed && level.Mode == levels.Arcade,
		seed:         setup.Seed,
		number:       max(setup.Number, 1),
		rules:        cmp.Or(setup.Rules, LatestRules),
		exits:        level.Find(levels.Exit),
		quota:        level.Quota(),
		powerTicks:   level.PowerTicks.Or(usual.PowerTicks.Value),
		releaseTicks: level.ReleaseTicks.Or(usual.ReleaseTicks.Value),
		scatterTicks: level.ScatterTicks.Or(usual.ScatterTicks.Value),
		huntTicks:    level.HuntTicks.Or(usual.HuntTicks.Value),
	}
	b.start, _ = level.Start()
	b.fruit.points = usual.FruitPoints.Value * b.number
	b.crystalPoints = usual.CrystalPoints.Value
	route := ghosts.RouteInPlace
	if b.rules >= secondRules {
		route = ghosts.Route
		b.fruit.points = level.FruitPoints.Or(b.fruit.points)
		b.crystalPoints = level.CrystalPoints.Or(b.crystalPoints)
	}
	if b.rules >= secondRules && b.arcade {
		b.planFruit()
		b.tunnel = tunnelCells(level)
		b.rushPellets = level.RushPellets.Or(0)
		b.waitTicks, b.doorTicks = level.WaitTicks.Or(0), level.DoorTicks.Or(0)
	}
	if b.timed {
		b.fruit = fruitPlan{points: blitzFruitPoints}
		b.trails = [2][]trail{b.planTrails(leftHalf), b.planTrails(rightHalf)}
	}
	corners := b.corners()
	for i, ghost := range level.Ghosts {
		spec := &ghostSpec{ghosts.KindOf(level, i), ghost.Start, corners[i%len(corners)], route(level, i)}
		b.ghostSpecs = append(b.ghostSpecs, spec)
		b.moveOrder = append(b.moveOrder, i)
	}
	b.chaser = slices.IndexFunc(b.ghostSpecs, func(r *ghostSpec) bool { return r.kind.Name == rushingAI })
	slices.SortStableFunc(b.moveOrder, func(i, j int) int { return b.ghostSpecs[i].kind.Turn - b.ghostSpecs[j].kind.Turn })
	return b
}

// corners returns the open cells nearest the corners of the board.
func (b *board) corners() [4]levels.Cell {
	right, bottom := b.size.Width-1, b.size.Height-1
	corners := [4]levels.Cell{{X: right}, {X: right, Y: bottom}, {}, {Y: bottom}}
	if !b.arcade || len(b.level.Ghosts) == 0 {
		return corners
	}
	nearest := [4]levels.Cell{b.start, b.start, b.start, b.start}
	reachable := b.level.Reachable(b.start)
	for cell, tile := range b.level.Cells() {
		if !reachable[b.size.Index(cell)] || !tile.Admits(levels.Up) {
			continue
		}
		for i, corner := range corners {
			if cell.Distance(corner) < nearest[i].Distance(corner) {
				nearest[i] = cell
			}
		}
	}
	return nearest
}

// random returns a ghost's random number for one step. It hashes the seed, the level's number, the tick and the
// ghost with SplitMix64 and keeps no state, so a replayed or restored game goes on exactly like the original.
func (b *board) random(tick, ghost int) uint64 {
	z := b.seed
	for _, part := range [...]int{b.number, tick, ghost} {
		z += 0x9e3779b97f4a7c15 * uint64(part+1)
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		z ^= z >> 31
	}
	return z
}
