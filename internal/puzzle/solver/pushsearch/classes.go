package pushsearch

import (
	"cmp"
	"math/bits"
	"slices"

	"pacmaze/internal/puzzle/solver/search"
)

// class sums up a position. No one measure of progress can be trusted, since the
// quickest way to fill a hole often ruins the rest, so classes take turns.
type class struct {
	abandoned    int // Clusters of boxes left unfinished on the way.
	holes, goals int // Still to fill and to collect.
	spare        int // Usable boxes beyond those that the holes need.
	corrals      int // Rooms that boxes shut the player out of.
	hidden       int // Sides of boxes that he can't get at.
}

func (c class) compare(other class) int {
	return cmp.Or(c.abandoned-other.abandoned, c.holes-other.holes, c.goals-other.goals,
		other.spare-c.spare, c.corrals-other.corrals, c.hidden-other.hidden)
}

// classes holds nodes that wait to be expanded.
type classes struct {
	all          []*classQueue // The most promising first.
	turn, cursor int
	popped       int // Where in all the latest node came from. It usually goes back there.
}

type classQueue struct {
	class
	waiting search.Queue
	turns   int
}

func (cs *classes) push(c class, priority int, id int32) {
	i, found := cs.popped, true
	if i >= len(cs.all) || cs.all[i].class != c {
		i, found = slices.BinarySearchFunc(cs.all, c, func(q *classQueue, c class) int { return q.compare(c) })
	}
	if !found {
		cs.all = slices.Insert(cs.all, i, &classQueue{class: c})
	}
	cs.all[i].waiting.Push(priority, id)
}

// headStart is how many turns in a row a class gets when it is the most promising.
// That is all that an easy map needs.
const headStart = 24

// pop returns a node of the class whose turn it is. Every other turn goes round them
// all. Of the rest, each class gets twice as many as the next most promising.
func (cs *classes) pop() (c class, id int32, ok bool) {
	for len(cs.all) > 0 {
		i := 0
		switch {
		case cs.all[0].turns < headStart:
		case cs.turn%2 == 0:
			i = bits.TrailingZeros(uint(cs.turn/2)) % len(cs.all)
		default:
			cs.cursor = (cs.cursor + 1) % len(cs.all)
			i = cs.cursor
		}
		if q := cs.all[i]; len(q.waiting) > 0 {
			cs.turn++
			cs.popped = i
			q.turns++
			_, id = q.waiting.Pop()
			return q.class, id, true
		}
		cs.all = slices.Delete(cs.all, i, i+1)
	}
	return c, 0, false
}
