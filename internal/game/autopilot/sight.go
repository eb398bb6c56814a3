package autopilot

import (
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	// reactionTime is how old the pilot's view of the ghosts is, at least.
	reactionTime = 200 * time.Millisecond
	// sightRange is how far a ghost's threat is followed.
	sightRange = 24
	// A ghost that has stood for so many ticks is taken to stay where it is.
	statueTicks = 16
	// A rushing ghost, which anyone can see is faster, is taken to gain a step in so many.
	rushGain = 6
)

// sighting is a ghost as the pilot saw it.
type sighting struct {
	at      levels.Cell
	heading levels.Dir
	edible  bool
	rushing bool
	stood   int // Ticks on this cell.
}

// sight is the latest ticks' ghosts, in a ring.
type sight struct {
	frames [][]sighting
	taken  int
}

func newSight(level *levels.Level, reaction time.Duration) sight {
	lag := int((reaction + level.Tick() - 1) / level.Tick())
	return sight{frames: make([][]sighting, lag+1)}
}

// look returns the ghosts as they were a reaction time ago, and how many ticks that is.
func (v *sight) look(s *game.State) (seen []sighting, age int) {
	frame := &v.frames[v.taken%len(v.frames)]
	*frame = (*frame)[:0]
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		now := sighting{at: g.At, heading: g.Heading, edible: g.Edible, rushing: s.Rushing(g)}
		if v.taken > 0 && s.Released(i) && !g.Eaten {
			if before := v.frames[(v.taken-1)%len(v.frames)][i]; before.at == g.At {
				now.stood = before.stood + 1
			}
		}
		*frame = append(*frame, now)
	}
	age = min(v.taken, len(v.frames)-1)
	v.taken++
	return v.frames[(v.taken-1-age)%len(v.frames)], age
}

// weighThreats works out how soon a dangerous ghost could be on each cell, and which are worth a chase.
func (p *Pilot) weighThreats(s *game.State) {
	p.arrival[0] = never
	for filled := 1; filled < len(p.arrival); filled *= 2 {
		copy(p.arrival[filled:], p.arrival[:filled])
	}
	p.prey, p.statues = p.prey[:0], p.statues[:0]
	seen, age := p.sight.look(s)
	for _, g := range seen {
		at, harmlessFor := int32(p.size.Index(g.at)), int32(0)
		if g.edible {
			harmlessFor = int32(s.Power)
			if s.Player.Distance(g.at) < s.Power/2 {
				p.prey = append(p.prey, at)
			}
		} else if g.stood >= statueTicks {
			p.statues = append(p.statues, at)
			continue
		}
		late := harmlessFor/2 - int32(age)
		reach := func(v visit) bool {
			arrival := max(v.steps+late, harmlessFor)
			if g.rushing {
				arrival -= (v.steps + 3) / rushGain
			}
			if arrival > p.arrival[v.to] {
				return false // Another is there sooner, and so everywhere beyond.
			}
			p.arrival[v.to] = arrival
			return v.steps < sightRange
		}
		reach(visit{edge: edge{to: at}})
		back := only(g.heading.Reverse())
		p.spread(ghost, g.at, ^back, reach)
		late += 2 // A ghost seldom turns back, so the way behind it counts as a little further.
		p.spread(ghost, g.at, back, reach)
	}
}
