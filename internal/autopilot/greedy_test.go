package autopilot

import (
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// greedy is a player who only runs to the nearest pellet. A fair level beats him.
type greedy struct{ random *rand.Rand }

// newGreedy returns such a player. The seed breaks his ties.
func newGreedy(seed uint64) *greedy { return &greedy{rand.New(rand.NewPCG(seed, 2))} }

// Next ignores the ghosts.
func (g *greedy) Next(s *game.State) game.Input {
	best, nearest := levels.None, never
	for _, d := range shuffledDirs(g.random) {
		spread(s, s.Player, levels.DirSet(0).With(d), func(cell levels.Cell, steps int) bool {
			if isGoal(s.Tile(cell)) && steps < nearest {
				best, nearest = d, steps
			}
			return steps < nearest
		})
	}
	return game.Move(best)
}
