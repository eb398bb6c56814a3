// Package autopilot plays arcade levels with a player's inputs and a player's
// handicaps: it sees the ghosts late, and knows nothing of their AIs.
package autopilot

import (
	"math/rand/v2"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// reactionTime is how old the pilot's view of the ghosts is, at least.
const reactionTime = 200 * time.Millisecond

// Pilot is a careful player.
type Pilot struct {
	random          *rand.Rand
	seen            [][]game.Ghost // The latest ticks' ghosts, oldest first.
	level           *levels.Level
	lives           int
	score, scoredAt int // To tell how long it has gone without a point.
}

// New returns a pilot. The seed breaks its ties, so that no two play alike.
func New(seed uint64) *Pilot { return &Pilot{random: rand.New(rand.NewPCG(seed, 1))} }

// Next must be called once for each tick.
func (p *Pilot) Next(s *game.State) game.Input {
	if s.Score != p.score || s.Ticks < p.scoredAt {
		p.score, p.scoredAt = s.Score, s.Ticks
	}
	threats := newThreats(s, p.look(s), s.Ticks-p.scoredAt)
	best, bestPlan := levels.None, plan{}
	for _, d := range shuffledDirs(p.random) {
		if s.Try(d) != game.Walk {
			continue
		}
		if candidate := threats.plan(d); best == levels.None || candidate.beats(bestPlan) {
			best, bestPlan = d, candidate
		}
	}
	return game.Move(best)
}

// look returns the ghosts as they were a reaction time ago.
func (p *Pilot) look(s *game.State) sighting {
	if s.Level() != p.level || s.Lives < p.lives {
		p.seen = nil
	}
	p.level, p.lives = s.Level(), s.Lives
	lag := int((reactionTime + p.level.Tick() - 1) / p.level.Tick())
	p.seen = append(p.seen, slices.Clone(s.Ghosts))
	p.seen = p.seen[max(len(p.seen)-1-lag, 0):]
	return sighting{p.seen[0], len(p.seen) - 1}
}

func shuffledDirs(random *rand.Rand) [4]levels.Dir {
	dirs := levels.Dirs()
	random.Shuffle(len(dirs), func(i, j int) { dirs[i], dirs[j] = dirs[j], dirs[i] })
	return dirs
}
