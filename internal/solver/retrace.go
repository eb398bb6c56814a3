package solver

import "slices"

// planTo plays again the edges that led to a node, and then the last one.
func (s *boxSearch) planTo(id int32, last edge) (plan, Result) {
	var stretches []plan
	for ; id >= 0; id, last = s.nodes[id].parent, s.nodes[id].from {
		if s.budget.ctx.Err() != nil {
			return nil, Unknown
		}
		s.load(id)
		acts := s.follow(last)
		stretches = append(stretches, append(acts, s.sweepingOrder()...))
	}
	s.work.copyFrom(s.root)
	stretches = append(stretches, s.sweepingOrder())
	slices.Reverse(stretches)
	return slices.Concat(stretches...), Solved
}

// sweepingOrder spells a sweep out, always going on to the nearest goal.
func (s *boxSearch) sweepingOrder() plan {
	p, r := s.work, s.region
	r.survey(p)
	r.marked.empty()
	left := 0
	for _, c := range r.home {
		if isGoal(p.tiles[c]) {
			r.marked.add(c)
			left++
		}
	}
	acts := make(plan, left)
	for i := range acts {
		p.player, _ = r.find(p.tiles, p.player, r.marked.has)
		r.marked.remove(p.player)
		acts[i].at = p.player
	}
	return acts
}
