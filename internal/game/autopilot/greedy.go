package autopilot

import (
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Greedy is a player that ignores the ghosts and runs to the nearest pellet or, in BLITZ, fruit. Its games always
// end, because it gives up a life when it stops scoring.
type Greedy struct {
	graph
	random *rand.Rand
	score  int
	idle   int // Ticks since it scored.
}

// NewGreedy returns a greedy player for one game. The seed breaks its ties.
func NewGreedy(seed uint64) *Greedy { return &Greedy{random: rand.New(rand.NewPCG(seed, 2))} }

// Steer makes it a game.Controller of Pac-Man.
func (g *Greedy) Steer(s *game.State, orders *game.Orders) { orders.Player = g.Next(s) }

// Next must be called once for each tick. It ignores the ghosts.
func (g *Greedy) Next(s *game.State) game.Input {
	if g.state == nil || g.state.Level() != s.Level() {
		g.graph, g.idle = newGraph(s.Level()), 0
	}
	g.idle++
	if s.Score != g.score {
		g.idle = 0
	}
	g.state, g.score = s, s.Score
	if g.idle > len(g.nodes) { // Longer than any path, so nothing can be reached.
		return game.GiveUp
	}
	best, nearest := levels.None, int32(unreachable)
	for _, d := range shuffledDirs(g.random) {
		g.search(walker, s.Player, only(d), func(v visit) bool {
			if (isGoal(v.tile) || v.tile == levels.Fruit && s.Timed()) && v.steps < nearest {
				best, nearest = d, v.steps
			}
			return v.steps < nearest
		})
	}
	return game.Move(best)
}
