package solver

import (
	"cmp"
	"slices"
)

// class sums up a position. No one measure of progress can be trusted, since the
// quickest way to fill a hole often ruins the rest, so classes take turns.
type class struct {
	holes, goals int // Still to fill and to collect.
	spare        int // Usable boxes beyond those that the holes need.
	shut         int // Rooms that boxes shut the player out of.
}

func (c class) compare(other class) int {
	return cmp.Or(cmp.Compare(c.holes, other.holes), cmp.Compare(c.goals, other.goals),
		cmp.Compare(other.spare, c.spare), cmp.Compare(c.shut, other.shut))
}

// classes holds the nodes that wait to be expanded.
type classes struct {
	all          []*classQueue // The most promising first.
	turn, cursor int
}

type classQueue struct {
	class
	waiting queue
}

func (cs *classes) queueOf(c class) *queue {
	i, found := slices.BinarySearchFunc(cs.all, c, func(q *classQueue, c class) int { return q.compare(c) })
	if !found {
		cs.all = slices.Insert(cs.all, i, &classQueue{class: c})
	}
	return &cs.all[i].waiting
}

// next returns the queue whose turn it is, or nil if all are empty. Every other
// turn goes to the most promising, which is all that an easy map needs.
func (cs *classes) next() *queue {
	for len(cs.all) > 0 {
		i := 0
		if cs.turn%2 == 1 {
			cs.cursor = (cs.cursor + 1) % len(cs.all)
			i = cs.cursor
		}
		if waiting := &cs.all[i].waiting; len(*waiting) > 0 {
			cs.turn++
			return waiting
		}
		cs.all = slices.Delete(cs.all, i, i+1)
	}
	return nil
}
