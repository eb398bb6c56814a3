package game

import (
	"math/rand/v2"
	"slices"

	"pacmaze/levels"
)

const (
	// One more than the fewest pellets, since a waiting fruit may take a cell.
	shortestTrail, longestTrail = 21, 35
	// A trail begins at most so many steps from the other half.
	deepestHead = 6
	// A trail is the best of so many walks.
	trailTries = 24
)

// powerRounds has the power pellets of each trail of a half, and then they all come round again.
// The trails that have some come in runs, through which a chain can be kept up.
var powerRounds = [...]int{0, 1, 0, 1, 2, 0, 0, 1, 2, 1, 0, 0, 2, 2, 1, 0}

// planTrails draws all of a half's trails beforehand, so that they are the same however the game goes.
// A maze with no room for a line of that length gets none.
func (b *board) planTrails(in side) (trails []trail) {
	p := trailPlanner{b, in, rand.New(rand.NewPCG(b.seed, uint64(in))), b.depths(in)}
	var heads []levels.Cell
	for _, cell := range b.level.Find(levels.Pellet) {
		if p.holds(cell) && p.depthOf(cell) <= deepestHead {
			heads = append(heads, cell)
		}
	}
	for round := 0; round < len(powerRounds) && len(heads) > 0; round++ {
		var best []levels.Cell
		length := shortestTrail + p.chance.IntN(longestTrail-shortestTrail+1)
		for range trailTries {
			if line := p.walk(heads[p.chance.IntN(len(heads))], length); line != nil && (best == nil || p.slack(line) < p.slack(best)) {
				best = line
			}
		}
		if best != nil {
			trails = append(trails, trail{best, powerRounds[round]})
		}
	}
	return trails
}

type trailPlanner struct {
	*board
	in     side
	chance *rand.Rand
	depth  []int // By cell: the steps to the other half, or 0 if there is no way.
}

func (p trailPlanner) depthOf(c levels.Cell) int { return p.depth[p.size.Index(c)] }

func (p trailPlanner) holds(c levels.Cell) bool {
	return p.level.Tile(c) == levels.Pellet && p.sideOf(c) == p.in && p.depthOf(c) > 0
}

// slack is the steps with nothing to eat, from a line's end to the other half.
func (p trailPlanner) slack(line []levels.Cell) int { return p.depthOf(line[len(line)-1]) }

// walk returns a head and a random line of pellets from it, or nil if that gets stuck. It never comes
// beside itself, so there is no doubt which way it goes on.
func (p trailPlanner) walk(head levels.Cell, length int) []levels.Cell {
	line := append(make([]levels.Cell, 0, length+1), head)
	for len(line) <= length {
		last, ways := len(line)-1, make([]levels.Cell, 0, 4)
		for _, d := range levels.Dirs() {
			to := line[last].Add(d)
			if p.holds(to) && !slices.ContainsFunc(line[:last], func(c levels.Cell) bool { return c.Distance(to) <= 1 }) {
				ways = append(ways, to)
			}
		}
		if len(ways) == 0 {
			return nil
		}
		line = append(line, ways[p.chance.IntN(len(ways))])
	}
	return line
}

// depths searches outwards from where the player can stand in the other half, through the tunnels too.
func (b *board) depths(in side) []int {
	depth, unseen := make([]int, b.size.Area()), b.level.Reachable(b.start)
	var queue []levels.Cell
	for cell := range b.level.Cells() {
		if i := b.size.Index(cell); unseen[i] && b.sideOf(cell) == in.other() {
			unseen[i], queue = false, append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			if to, ok := b.level.Next(queue[0], d); ok && unseen[b.size.Index(to)] {
				unseen[b.size.Index(to)], queue = false, append(queue, to)
				depth[b.size.Index(to)] = depth[b.size.Index(queue[0])] + 1
			}
		}
	}
	return depth
}
