// Package autopilot plays arcade levels with a player's inputs and a player's
// handicaps: it sees the ghosts late, and knows nothing of their AIs.
package autopilot

import (
	"math/rand/v2"
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	// A way is an escape if it has this many safe steps: the most for a pilot who
	// is getting on, and fewer for one who has been kept from the pellets.
	mostCaution, leastCaution = 12, 3
	ticksPerNerve             = 6
	// After so many ticks that bring no goal nearer he drops all caution, and after twice as many gives up a life.
	patience = 150
)

// Pilot is a careful player. He allocates only when a level begins.
type Pilot struct {
	graph
	random   *rand.Rand
	level    *levels.Level
	lives    int
	sight    sight
	reaction time.Duration

	arrival       []int32 // By cell: the ticks until a dangerous ghost could be there.
	prey, statues []int32 // The cells of edible ghosts, and of those that stand still.

	score         int
	nearest       int32 // The least cost of a goal since he last scored.
	idle, stalled int   // Ticks since he scored, and since he got nearer.
}

// New returns a pilot. The seed breaks its ties, so that no two play alike.
func New(seed uint64) *Pilot {
	return &Pilot{random: rand.New(rand.NewPCG(seed, 1)), reaction: reactionTime}
}

// Steer makes the pilot a game.Controller of Pac-Man.
func (p *Pilot) Steer(s *game.State, orders *game.Orders) { orders.Player = p.Next(s) }

// Next must be called once for each tick.
func (p *Pilot) Next(s *game.State) game.Input {
	p.catchUp(s)
	p.weighThreats(s)
	if p.stalled > 2*patience {
		return game.GiveUp
	}
	horizon := int32(max(mostCaution-p.idle/ticksPerNerve, leastCaution))
	if p.stalled > patience {
		horizon = 0
	}
	dirs := shuffledDirs(p.random)
	best, nearest := p.choose(walker, dirs, horizon)
	if nearest == never { // Boxes can spoil a level, so they are the last resort.
		if pushing, cost := p.choose(pusher, dirs, horizon); cost < never {
			best, nearest = pushing, cost
		}
	}
	if nearest < p.nearest {
		p.nearest, p.stalled = nearest, 0
	}
	if best.first == levels.None {
		return game.MissedTurn // Running on could only take him into a statue.
	}
	return game.Move(best.first)
}

// catchUp notices a new level, a new life and new points.
func (p *Pilot) catchUp(s *game.State) {
	fresh := s.Level() != p.level || s.Lives < p.lives || s.Ticks == 0
	if s.Level() != p.level {
		p.level = s.Level()
		p.graph, p.sight, p.arrival = newGraph(p.level), newSight(p.level, p.reaction), make([]int32, p.level.Size().Area())
	}
	if fresh {
		p.sight.taken = 0
	}
	p.idle, p.stalled = p.idle+1, p.stalled+1
	if fresh || s.Score != p.score {
		p.idle, p.stalled, p.nearest = 0, 0, never
	}
	p.state, p.lives, p.score = s, s.Lives, s.Score
}

// choose returns the best plan, and the least cost of any.
func (p *Pilot) choose(who mover, dirs [4]levels.Dir, horizon int32) (best plan, nearest int32) {
	nearest = never
	for _, d := range dirs {
		if attempt := p.state.Try(d); attempt != game.Walk && attempt != game.Push {
			continue
		}
		if candidate := p.plan(who, d, horizon); candidate.first != levels.None {
			nearest = min(nearest, candidate.cost)
			if candidate.beats(best) {
				best = candidate
			}
		}
	}
	return best, nearest
}

func shuffledDirs(random *rand.Rand) [4]levels.Dir {
	dirs := levels.Dirs()
	random.Shuffle(len(dirs), func(i, j int) { dirs[i], dirs[j] = dirs[j], dirs[i] })
	return dirs
}
