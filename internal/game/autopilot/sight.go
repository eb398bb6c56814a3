package autopilot

import (
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	// reactionTime is how old the pilot's view of the ghosts is, at least.
	reactionTime = 200 * time.Millisecond
	// sightRange is how many steps ahead of a ghost its danger is mapped.
	sightRange = 24
	// A ghost that has stood for so many ticks is taken to stay where it is.
	stationaryTicks = 16
	// A rushing ghost is visibly faster. The pilot assumes that it gains one step in rushGain.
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

// delayedView is a ring buffer of the ghosts' positions in the latest ticks.
type delayedView struct {
	frames [][]sighting
	taken  int
}

func newDelayedView(level *levels.Level, reaction time.Duration) delayedView {
	lag := int((reaction + level.Tick() - 1) / level.Tick())
	return delayedView{frames: make([][]sighting, lag+1)}
}

// look records where the ghosts are now. It returns where they were a reaction time ago, and how many ticks that is.
func (v *delayedView) look(s *game.State) (seen []sighting, age int) {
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

// mapDanger fills in ghostArrival, prey and stationary from the delayed view of the ghosts.
func (p *Pilot) mapDanger(s *game.State) {
	p.ghostArrival[0] = unreachable
	for filled := 1; filled < len(p.ghostArrival); filled *= 2 {
		copy(p.ghostArrival[filled:], p.ghostArrival[:filled])
	}
	p.prey, p.stationary = p.prey[:0], p.stationary[:0]
	seen, age := p.view.look(s)
	for _, g := range seen {
		at, harmlessFor := int32(p.size.Index(g.at)), int32(0)
		if g.edible {
			harmlessFor = int32(s.Power)
			if s.Player.Distance(g.at) < s.Power/2 {
				p.prey = append(p.prey, at)
			}
		} else if g.stood >= stationaryTicks {
			p.stationary = append(p.stationary, at)
			continue
		}
		late := harmlessFor/2 - int32(age)
		reach := func(v visit) bool {
			arrival := max(v.steps+late, harmlessFor)
			if g.rushing {
				arrival -= (v.steps + 3) / rushGain
			}
			if arrival > p.ghostArrival[v.to] {
				return false // Another ghost gets here sooner, and so to every cell beyond.
			}
			p.ghostArrival[v.to] = arrival
			return v.steps < sightRange
		}
		reach(visit{edge: edge{to: at}})
		back := only(g.heading.Reverse())
		p.search(ghost, g.at, ^back, reach)
		late += 2 // A ghost seldom turns back, so the way behind it counts as a little further.
		p.search(ghost, g.at, back, reach)
	}
}
