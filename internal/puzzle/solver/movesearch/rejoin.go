package movesearch

import "pacmaze/internal/game"

// After returns the state that some moves lead to, and leaves the first as it is.
func After(from *game.State, moves game.Moves) *game.State {
	s := from.Clone()
	for _, move := range moves {
		s.Step(move)
	}
	return s
}

// Wins reports whether the moves win from a state.
func Wins(from *game.State, moves game.Moves) bool { return After(from, moves).Result == game.Won }

// Rejoin looks through the nearest states for those from which the rest of a solution
// is known, and returns the shortest whole, or nil.
func (g *Graph) Rejoin(states int, known func(*game.State) (rest game.Moves, ok bool)) (best game.Moves) {
	for id := int32(0); int(id) < min(len(g.nodes), states) && g.hasRoom(0) && g.budget.Spend(); id++ {
		for next := range g.successors(id) {
			rest, ok := game.Moves(nil), true
			if !next.wins {
				rest, ok = known(g.child)
			}
			if ok && (best == nil || int(g.nodes[id].moves)+1+len(rest) < len(best)) {
				best = append(g.movesTo(id, next.move), rest...)
			}
		}
	}
	return best
}
