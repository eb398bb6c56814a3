package autopilot

import (
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// greedy is a player who only runs to the nearest pellet. A fair level beats him.
type greedy struct {
	graph
	random *rand.Rand
}

// newGreedy returns such a player, for one level. The seed breaks his ties.
func newGreedy(seed uint64) *greedy { return &greedy{random: rand.New(rand.NewPCG(seed, 2))} }

// Next ignores the ghosts.
func (g *greedy) Next(s *game.State) game.Input {
	if g.state == nil {
		g.graph = newGraph(s.Level())
		g.state = s
	}
	best, nearest := levels.None, int32(never)
	for _, d := range shuffledDirs(g.random) {
		g.spread(walker, s.Player, only(d), func(v visit) bool {
			if isGoal(v.tile) && v.steps < nearest {
				best, nearest = d, v.steps
			}
			return v.steps < nearest
		})
	}
	return game.Move(best)
}
