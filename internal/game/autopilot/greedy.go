package autopilot

import (
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Greedy is a player who only runs to the nearest pellet, or in BLITZ the fruit. A fair level beats him.
// Every game of his ends, since he gives up a life when he gets nowhere.
type Greedy struct {
	graph
	random *rand.Rand
	score  int
	idle   int // Ticks since he scored.
}

// NewGreedy returns such a player, for a whole game. The seed breaks his ties.
func NewGreedy(seed uint64) *Greedy { return &Greedy{random: rand.New(rand.NewPCG(seed, 2))} }

// Steer makes him a game.Controller of Pac-Man.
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
	if g.idle > len(g.nodes) { // No shortest way is so long.
		return game.GiveUp
	}
	best, nearest := levels.None, int32(never)
	for _, d := range shuffledDirs(g.random) {
		g.spread(walker, s.Player, only(d), func(v visit) bool {
			if (isGoal(v.tile) || v.tile == levels.Fruit && s.Timed()) && v.steps < nearest {
				best, nearest = d, v.steps
			}
			return v.steps < nearest
		})
	}
	return game.Move(best)
}
