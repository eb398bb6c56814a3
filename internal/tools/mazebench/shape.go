package main

import (
	"slices"

	"pacmaze/levels"
)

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
