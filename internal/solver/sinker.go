package solver

import (
	"slices"

	"pacmaze/levels"
)

// sinker finds a way to take one box into a hole without touching another.
type sinker struct {
	*walker
	tried cellSet // Four places for each cell: one for each push from it.
	steps []sinkStep
	open  queue
}

// sinkFloods is how many times over the walks of one try may cover the board.
const sinkFloods = 40

type sinkStep struct {
	act
	previous int32 // -1 for the first.
	moves    int32
}

func newSinker(g *grid) *sinker {
	return &sinker{walker: newWalker(g), tried: newCellSet(4 * g.cells())}
}

// sink returns pushes that begin with first and end in a hole that pushes leads to
// or, failing that, in one on the way there. It is a short cut that no proof relies
// on, so it gives up where it would take long.
func (s *sinker) sink(p *position, first act, pushes []int32) []act {
	p.tiles[first.at] = p.ground[first.at]
	defer func() { p.tiles[first.at] = levels.Box }()
	s.tried.empty()
	s.steps, s.open = append(s.steps[:0], sinkStep{first, -1, 0}), s.open[:0]
	s.open.push(0, 0)
	fallback := int32(-1)
	for limit := s.work + sinkFloods*s.cells(); len(s.open) > 0 && s.work < limit; {
		_, id := s.open.pop()
		step := &s.steps[id]
		place := 4*step.at + cell(step.dir-1)
		if s.tried.has(place) || !s.getBehind(p, step) {
			continue
		}
		s.tried.add(place)
		switch to := s.ahead(step.at, step.dir); {
		case p.tiles[to] != levels.Hole:
			s.pushOn(p, id, to, pushes)
		case pushes[to] == 0:
			return s.actsUpTo(id)
		case fallback < 0:
			fallback = id
		}
	}
	return s.actsUpTo(fallback)
}

// getBehind walks the player round the box, and adds that walk to the step's moves.
func (s *sinker) getBehind(p *position, step *sinkStep) bool {
	s.work++
	if step.previous < 0 || s.steps[step.previous].dir == step.dir {
		return true
	}
	stand, beneath := s.behind(step.at, step.dir), p.tiles[step.at]
	p.tiles[step.at] = levels.Box
	ok := s.reach(p.tiles, s.steps[step.previous].at, stand)
	p.tiles[step.at] = beneath
	if ok {
		step.moves += s.walker.steps[stand]
	}
	return ok
}

func (s *sinker) pushOn(p *position, previous int32, box cell, pushes []int32) {
	last := s.steps[previous]
	for d := levels.Up; d <= levels.Right; d++ {
		to := s.ahead(box, d)
		if !p.tiles[to].TakesBox() || p.tiles[to] == levels.OpenExit || pushes[to] == far || !standsOn(p.tiles[s.behind(box, d)]) {
			continue
		}
		priority := last.moves + 2*pushes[to]
		if d != last.dir {
			priority += 2 // The shortest walk round a corner of the box.
		}
		s.open.push(int(priority), int32(len(s.steps)))
		s.steps = append(s.steps, sinkStep{act{box, d}, previous, last.moves + 1})
	}
}

func (s *sinker) actsUpTo(id int32) []act {
	var acts []act
	for ; id >= 0; id = s.steps[id].previous {
		acts = append(acts, s.steps[id].act)
	}
	slices.Reverse(acts)
	return acts
}
