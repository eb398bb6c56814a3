// Package greedy has a simple player for tests that need a real game: it ignores the ghosts, and
// runs to the nearest pellet or, in BLITZ, fruit.
package greedy

import (
	"math"
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Player plays one game. The game always ends, because it gives up a life when it stops scoring.
type Player struct {
	random *rand.Rand
	score  int
	idle   int // Ticks since it scored.
}

// New returns a player. The seed breaks its ties.
func New(seed uint64) *Player { return &Player{random: rand.New(rand.NewPCG(seed, 2))} }

// Steer makes it a game.Controller of Pac-Man.
func (p *Player) Steer(s *game.State, orders *game.Orders) { orders.Player = p.Next(s) }

// Next returns the input for the coming tick. It must be called once for each tick.
func (p *Player) Next(s *game.State) game.Input {
	p.idle++
	if s.Score != p.score {
		p.score, p.idle = s.Score, 0
	}
	if p.idle > len(s.Tiles()) { // Longer than any path, so nothing can be reached.
		return game.GiveUp
	}
	dirs := levels.Dirs()
	p.random.Shuffle(len(dirs), func(i, j int) { dirs[i], dirs[j] = dirs[j], dirs[i] })
	best, nearest := levels.None, math.MaxInt
	for _, d := range dirs {
		if steps := stepsToFood(s, d, nearest); steps < nearest {
			best, nearest = d, steps
		}
	}
	return game.Move(best)
}

// stepsToFood returns the length of the shortest walk to food that begins along first, or limit if that is less.
func stepsToFood(s *game.State, first levels.Dir, limit int) int {
	size := s.Level().Size()
	seen := make([]bool, size.Area())
	seen[size.Index(s.Player)] = true
	for steps, ring := 1, []levels.Cell{s.Player}; steps < limit && len(ring) > 0; steps++ {
		var next []levels.Cell
		for _, from := range ring {
			for _, d := range levels.Dirs() {
				to, ok := s.Level().Next(from, d)
				tile := s.Tile(to)
				if !ok || steps == 1 && d != first || seen[size.Index(to)] || !tile.Admits(d) {
					continue
				}
				if tile.IsGoal() || tile == levels.OpenExit || tile == levels.Fruit && s.Timed() {
					return steps
				}
				seen[size.Index(to)] = true
				next = append(next, to)
			}
		}
		ring = next
	}
	return limit
}
