// Package search holds what the solver's searches share: their result, their budget of
// states and memory, a transposition table and a priority queue.
package search

import (
	"context"
	"math"

	"pacmaze/levels"
)

// Solvability says what is known of a position.
type Solvability string

// The results.
const (
	Solved     Solvability = "solved"
	Unsolvable Solvability = "unsolvable" // Proved.
	Unknown    Solvability = "unknown"    // Time, states or memory ran out.
)

// StatesPerTurn is the states of one turn, where searches take turns.
const StatesPerTurn = 1000

// Budget counts the states that the searches for one answer look at, and the memory that they hold.
type Budget struct {
	ctx          context.Context
	spent, limit int
	memory
}

// NewBudget returns a budget of some states, or with 0 of any number, and some bytes. It must be closed.
func NewBudget(ctx context.Context, states, bytes int) *Budget {
	if states <= 0 {
		states = math.MaxInt
	}
	return &Budget{ctx: ctx, limit: states, memory: memory{allowed: bytes}}
}

// Spend pays for one more state, if there is anything left.
func (b *Budget) Spend() bool {
	if b.Exhausted() {
		return false
	}
	b.spent++
	return true
}

// Charge pays for work that is as slow as that many states.
func (b *Budget) Charge(states int) { b.spent += min(states, b.Left()) }

// Spent counts the states so far.
func (b *Budget) Spent() int { return b.spent }

// Left counts the states that may follow.
func (b *Budget) Left() int { return b.limit - b.spent }

// Cancelled reports whether the answer is no longer wanted.
func (b *Budget) Cancelled() bool { return b.ctx.Err() != nil }

// Exhausted reports whether no more states may be looked at.
func (b *Budget) Exhausted() bool { return b.spent >= b.limit || b.Cancelled() }

// Within runs work with no more than that many of the states that are left.
func (b *Budget) Within(states int, work func()) {
	limit := b.limit
	b.limit = b.spent + min(states, b.Left())
	work()
	b.limit = limit
}

// ScaleToSize turns a number of states that is cheap on a board that fits the screen
// into one that is as cheap on a board of some size.
func ScaleToSize(states int, size levels.Size) int {
	const screenful = 600
	return max(states*screenful/max(size.Area()+1, screenful), 1)
}
