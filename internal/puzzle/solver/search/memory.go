package search

import "runtime/debug"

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
