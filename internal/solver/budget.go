package solver

import (
	"context"
	"math"
)

// searchMemory is the most bytes that one search may hold. Two such shares can be alive at
// once, and Go lets the heap grow to twice what is alive.
const searchMemory = 160 << 20

// budget counts the states that the searches of one question look at.
type budget struct {
	ctx          context.Context
	spent, limit int
}

func newBudget(ctx context.Context, maxStates int) *budget {
	if maxStates <= 0 {
		maxStates = math.MaxInt
	}
	return &budget{ctx: ctx, limit: maxStates}
}

// spend pays for one more state, if there is anything left.
func (b *budget) spend() bool {
	if b.exhausted() {
		return false
	}
	b.spent++
	return true
}

// charge pays for work that is as slow as that many states.
func (b *budget) charge(states int) { b.spent += min(states, b.left()) }

func (b *budget) exhausted() bool { return b.spent >= b.limit || b.ctx.Err() != nil }

func (b *budget) left() int { return b.limit - b.spent }

// within runs work with no more than that many of the states that are left.
func (b *budget) within(states int, work func()) {
	limit := b.limit
	b.limit = b.spent + min(states, b.left())
	work()
	b.limit = limit
}
