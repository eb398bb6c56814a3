// Package search holds what the solver's searches share: a Budget of states and memory, a transposition Table and a
// priority Queue.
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

// StatesPerTurn is how many states a search gets at a time, where several take turns.
const StatesPerTurn = 1000

// Budget counts the states that the searches for one answer look at, and the memory that they hold.
type Budget struct {
	ctx                 context.Context
	spent, limit        int    // States.
	allowed, held, peak int    // Bytes.
	release             func() // Gives up largeSearchLock, if this budget holds it.
}

// NewBudget returns a budget of some states and some bytes. With 0 states there is no limit on them. It must be
// closed.
func NewBudget(ctx context.Context, states, bytes int) *Budget {
	if states <= 0 {
		states = math.MaxInt
	}
	return &Budget{ctx: ctx, limit: states, allowed: bytes}
}

// Spend counts one more state, or reports false if the budget is exhausted.
func (b *Budget) Spend() bool {
	if b.Exhausted() {
		return false
	}
	b.spent++
	return true
}

// Charge counts other work, as the number of states that would take as long.
func (b *Budget) Charge(states int) { b.spent += min(states, b.Left()) }

// Spent counts the states so far.
func (b *Budget) Spent() int { return b.spent }

// Left counts the states that may follow.
func (b *Budget) Left() int { return b.limit - b.spent }

// Cancelled reports whether the answer is no longer wanted.
func (b *Budget) Cancelled() bool { return b.ctx.Err() != nil }

// Exhausted reports whether no more states may be looked at.
func (b *Budget) Exhausted() bool { return b.spent >= b.limit || b.Cancelled() }

// Within runs work with the budget cut down, for that time, to at most the given number of further states.
func (b *Budget) Within(states int, work func()) {
	limit := b.limit
	b.limit = b.spent + min(states, b.Left())
	work()
	b.limit = limit
}

// ScaleToSize reduces a number of states for a board that is larger than the screen, where each state takes longer.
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
	// worthFreeing is the least use of memory after which Close runs the garbage collector.
	worthFreeing = 1 << 20
	// A background search that holds more than largeSearch waits until it is the only one so large.
	largeSearch = 16 << 20
	// heapLimit is Go's memory limit during a large search. Without it the heap would grow to twice what is in use.
	heapLimit = 100 << 20
)

// largeSearchLock is held by the one large background search. Others wait for it rather than give up, so that no
// answer depends on what else is running.
var largeSearchLock = make(chan struct{}, 1)

// Account tracks the memory of one search, as part of a budget's.
type Account struct {
	budget *Budget
	held   int
}

// Account returns a new account. It must be closed, unless it is needed for as long as the budget.
func (b *Budget) Account() *Account { return &Account{budget: b} }

// Bytes returns the most that all the accounts may hold.
func (b *Budget) Bytes() int { return b.allowed }

// Report notes how many bytes the search holds now, and returns whether the budget has room for more.
func (a *Account) Report(bytes int) (room bool) {
	b := a.budget
	b.held += bytes - a.held
	a.held = bytes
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

// Close notes that the search holds no memory any more.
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
