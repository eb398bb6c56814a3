package search

import (
	"bytes"
	"runtime/debug"
	"testing"
	"testing/synctest"
)

func TestTableKeepsKeysAcrossPages(t *testing.T) {
	table := NewTable()
	key := func(i int) []byte { return bytes.Repeat([]byte{byte(i)}, i*1000) }
	for round := range 2 {
		for i := range 100 {
			if id, fresh := table.Add(key(i)); int(id) != i || fresh != (round == 0) || !bytes.Equal(table.Key(id), key(i)) {
				t.Fatalf("round %d: key %d is number %d, fresh: %v", round, i, id, fresh)
			}
		}
	}
}

func TestAccountsShareTheirBudgetsMemory(t *testing.T) {
	b := NewBudget(t.Context(), 0, 100)
	defer b.Close()
	one, other := b.Account(), b.Account()
	if !one.Report(60) || !one.Report(70) || other.Report(40) {
		t.Error("100 bytes hold 70, and not 110")
	}
	if one.Close(); !other.Report(100) {
		t.Error("a closed account still takes room")
	}
}

func TestOnlyOneBackgroundSearchGrowsLarge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer func(outside chan struct{}) { largeSearchLock = outside }(largeSearchLock)
		largeSearchLock = make(chan struct{}, 1) // Synctest can't wait on one made outside it.
		before := debug.SetMemoryLimit(-1)
		first, second := NewBudget(t.Context(), 0, BackgroundMemory), NewBudget(t.Context(), 0, BackgroundMemory)
		first.Account().Report(largeSearch + 1)
		grown := make(chan bool, 1)
		go func() { grown <- second.Account().Report(largeSearch + 1) }()
		if synctest.Wait(); len(grown) > 0 || debug.SetMemoryLimit(-1) > heapLimit {
			t.Error("the second did not wait, or the heap has no limit")
		}
		first.Close()
		room := <-grown
		if second.Close(); !room || debug.SetMemoryLimit(-1) != before {
			t.Error("the second got no room, or the limit stayed")
		}
	})
}
