package endless

import (
	"math"
	"slices"
	"testing"

	"pacmaze/internal/game/maze"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// A rule bounds a figure of every maze.
type rule struct {
	name        string
	least, most float64
	anySize     bool
	of          func(shape) float64
}

const unbounded = math.MaxInt32

var rules = []rule{
	{"Mirrored", 1, 1, true, func(s shape) float64 { return float64(count(s.mirrored)) }},
	{"Ghosts behind a ghost door", 1, 1, true, func(s shape) float64 { return float64(count(s.penned)) }},
	{"Dead ends", 0, 0, true, func(s shape) float64 { return float64(s.deadEnds) }},
	{"Open 2x2 blocks", 0, 0, true, func(s shape) float64 { return float64(s.openBlocks) }},
	{"Pellets out of reach", 0, 0, true, func(s shape) float64 { return float64(s.lost) }},
	{"Pellets", 150, unbounded, false, func(s shape) float64 { return float64(s.pellets) }},
	{"Power pellets", 4, 4, false, func(s shape) float64 { return float64(s.powerPellets) }},
	{"Shortest run", 2, unbounded, true, func(s shape) float64 { return float64(s.shortestRun) }},
	{"Mean run", 4.5, unbounded, true, func(s shape) float64 { return s.meanRun }},
	{"Longest run", 0, 20, true, func(s shape) float64 { return float64(s.longestRun) }},
	{"Shortest loop", 12, unbounded, true, func(s shape) float64 { return float64(s.shortestLoop) }},
	{"Tunnels", 1, 2, true, func(s shape) float64 { return float64(s.tunnels) }},
}

// checkShapes measures the mazes of one number and size, over seeds from 1.
func checkShapes(t *testing.T, seeds, number int, size levels.Size) {
	t.Helper()
	usual, different := size == maze.DefaultSize(), map[string]bool{}
	for seed := range uint64(seeds) {
		got := measure(build(seed+1, number, size))
		different[got.walls] = true
		for _, r := range rules {
			if value := r.of(got); (usual || r.anySize) && (value < r.least || value > r.most) {
				t.Fatalf("maze %d of seed %d at %v: %s is %.3g", number, seed+1, size, r.name, value)
			}
		}
	}
	if usual && 100*len(different) < 99*seeds {
		t.Errorf("maze %d: only %d of %d are different", number, len(different), seeds)
	}
}

func TestMazesKeepTheShapeRules(t *testing.T) {
	checkShapes(t, seeded.Cases(200), 1, maze.DefaultSize())
	checkShapes(t, seeded.Cases(20), 7, maze.DefaultSize())
	for width := 15; width <= 28; width++ {
		for height := 13; height <= 22; height++ {
			checkShapes(t, 1, 1+(width+height)%6, levels.Size{Width: width, Height: height})
		}
	}
	for _, size := range []levels.Size{{Width: 15, Height: 256}, {Width: 256, Height: 13}, {Width: 90, Height: 70}} {
		checkShapes(t, 1, 7, size)
	}
}

func TestTheMeasureFindsFaults(t *testing.T) {
	got := measure(leveltest.Parse(t, "#########/ psss#s# /#s#ss####/#ssss####/##s######/#########"))
	got.walls = ""
	want := shape{deadEnds: 2, openBlocks: 2, pellets: 12, shortestRun: 1, longestRun: 3, shortestLoop: 4, tunnels: 1, lost: 1}
	if want.meanRun = got.meanRun; got != want {
		t.Errorf("got %+v", got)
	}
	if mean := measure(leveltest.Parse(t, "#######/#pssss#/#s#s#s#/#sssss#/#######")).meanRun; mean < 4.66 || mean > 4.67 {
		t.Errorf("runs of 6, 2 and 6 have the mean %v", mean)
	}
}

// shape is what can be counted on a finished level, with no knowledge of how it was made.
type shape struct {
	mirrored, penned            bool
	deadEnds, openBlocks        int
	pellets, powerPellets       int
	shortestRun, longestRun     int
	meanRun                     float64
	shortestLoop, tunnels, lost int // Lost pellets lie outside the corridors.
	walls                       string
}

// corridors is the cells that the player can reach, whatever lies on them, and their neighbours.
type corridors map[levels.Cell][]levels.Cell

func corridorsOf(level *levels.Level) corridors {
	start, _ := level.Start()
	all := corridors{start: nil}
	for queue := []levels.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			to, _ := level.Next(queue[0], d)
			if tile := level.Tile(to); tile == levels.Wall || tile == levels.GhostDoor {
				continue
			}
			all[queue[0]] = append(all[queue[0]], to)
			if _, seen := all[to]; !seen {
				all[to], queue = nil, append(queue, to)
			}
		}
	}
	return all
}

func measure(level *levels.Level) shape {
	open, size := corridorsOf(level), level.Size()
	has := func(c levels.Cell) bool { return open[c] != nil }
	s := shape{mirrored: true, shortestRun: size.Area(), shortestLoop: size.Area()}
	s.penned = len(level.Find(levels.GhostDoor)) > 0 && !slices.ContainsFunc(level.Ghosts, func(g levels.Ghost) bool { return has(g.Start) })
	walls := make([]byte, size.Area())
	var runs []int
	for c, tile := range level.Cells() {
		s.mirrored = s.mirrored && (tile == levels.Wall) == (level.Tile(levels.Cell{X: size.Width - 1 - c.X, Y: c.Y}) == levels.Wall)
		s.pellets += count(tile == levels.Pellet)
		s.powerPellets += count(tile == levels.PowerPellet)
		if !has(c) {
			s.lost += count(tile.IsPellet())
			walls[size.Index(c)] = 1
			continue
		}
		s.deadEnds += count(len(open[c]) < 2)
		s.tunnels += count(c.X == 0 || c.Y == 0)
		s.openBlocks += count(has(c.Add(levels.Right)) && has(c.Add(levels.Down)) && has(c.Add(levels.Right).Add(levels.Down)))
		if len(open[c]) > 2 {
			s.shortestLoop = open.loopNear(c, s.shortestLoop)
			for _, next := range open[c] {
				runs = append(runs, open.run(c, next))
			}
		}
	}
	for _, run := range runs {
		s.shortestRun, s.longestRun = min(s.shortestRun, run), max(s.longestRun, run)
		s.meanRun += float64(run) / float64(len(runs))
	}
	s.walls = string(walls)
	return s
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// run counts the steps from a junction, by one of its neighbours, to the next junction.
func (open corridors) run(from, at levels.Cell) int {
	steps := 1
	for ; len(open[at]) == 2; steps++ {
		from, at = at, open[at][1-slices.Index(open[at], from)]
	}
	return steps
}

// loopNear returns the shortest loop that a search from a cell meets, if it beats the best so far.
func (open corridors) loopNear(root levels.Cell, best int) int {
	depth := map[levels.Cell]int{root: 0}
	parent := map[levels.Cell]levels.Cell{}
	for queue := []levels.Cell{root}; len(queue) > 0 && 2*depth[queue[0]] < best; queue = queue[1:] {
		here := queue[0]
		for _, next := range open[here] {
			if other, seen := depth[next]; !seen {
				depth[next], parent[next], queue = depth[here]+1, here, append(queue, next)
			} else if next != parent[here] {
				best = min(best, depth[here]+other+1)
			}
		}
	}
	return best
}
