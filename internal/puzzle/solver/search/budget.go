// Package search holds what the solver's searches share: their result, their budget of
// states and memory, a transposition table and a priority queue.
package search

import (
	"context"
	"math"
	"runtime/debug"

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

// What the searches for one answer may hold, in bytes.
const (
	// BackgroundMemory keeps the whole program under 128 MB.
	BackgroundMemory = 64 << 20
	// AmpleMemory is for a command that does nothing else meanwhile.
	AmpleMemory = 344 << 20
)

const (
	// worthFreeing is the least that pays for a collection of its own afterwards.
	worthFreeing = 1 << 20
	// Above large, a background search waits until it is the only one so large.
	largeSearch = 16 << 20
	// heapLimit then stops Go from letting the heap grow to twice what is alive.
	heapLimit = 100 << 20
)

// largeSearchLock is held by the one large background search. Others wait rather than
// give up, so that no answer depends on what else is running.
var largeSearchLock = make(chan struct{}, 1)

type memory struct {
	allowed, held, peak int
	release             func() // Of onlyLarge, once it is held.
}

// Account is the memory of one search, within a budget's.
type Account struct {
	budget *Budget
	held   int
}

// Account opens an account.
func (b *Budget) Account() *Account { return &Account{budget: b} }

// Bytes returns the most that all the accounts may hold.
func (b *Budget) Bytes() int { return b.allowed }

// Report notes how many bytes the search has now, and reports whether there is room for more.
func (a *Account) Report(bytes int) (room bool) {
	b := a.budget
	b.held, a.held = b.held+bytes-a.held, bytes
	b.peak = max(b.peak, b.held)
	if b.held > largeSearch && b.allowed <= BackgroundMemory && b.release == nil {
		select {
		case <-b.ctx.Done():
		case largeSearchLock <- struct{}{}:
			before := debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), heapLimit))
			b.release = func() { debug.SetMemoryLimit(before); <-largeSearchLock }
		}
	}
	return b.held <= b.allowed
}

// Close notes that the search is gone.
func (a *Account) Close() { a.Report(0) }

// Close gives the memory back to the system. Go would keep it for minutes in a program
// that only waits for a key.
func (b *Budget) Close() {
	if b.peak > worthFreeing {
		debug.FreeOSMemory()
	}
	if b.release != nil {
		b.release()
	}
}
