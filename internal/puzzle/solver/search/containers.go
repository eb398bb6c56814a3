package search

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"slices"
)

// Table numbers keys in the order in which they are added. It stores whole keys, so that a collision of hashes can't
// spoil a proof, and has no pointers for the garbage collector to follow.
type Table struct {
	seed maphash.Seed
	// Keys lie in pages, since a single slice would be held twice while it grew.
	pages [][]byte
	ends  []uint32 // Where each key ends: its page, times pageSize, plus an offset.
	slots []slot
}

// pageSize is more than any key.
const pageSize = 1 << 20

type slot struct {
	hash  uint32
	place int32 // The key's number plus one; 0 in a free slot.
}

// NewTable returns an empty table.
func NewTable() *Table {
	return &Table{seed: maphash.MakeSeed(), pages: [][]byte{nil}, ends: []uint32{0}, slots: make([]slot, 64)}
}

// Reset empties the table for another search, and sizes it for the number of keys expected. It reuses the memory.
func (t *Table) Reset(keys int) {
	t.pages = append(t.pages[:0], t.pages[0][:0])
	t.ends = t.ends[:1]
	slots := 2 << bits.Len(uint(keys))
	t.slots = slices.Grow(t.slots[:0], slots)[:slots]
	clear(t.slots)
}

// Key returns the key of a number.
func (t *Table) Key(id int32) []byte {
	end := t.ends[id+1]
	page := end / pageSize
	return t.pages[page][max(t.ends[id], page*pageSize)%pageSize : end%pageSize]
}

// Memory counts the bytes held.
func (t *Table) Memory() int { return int(t.ends[len(t.ends)-1]) + 4*cap(t.ends) + 8*len(t.slots) }

// Add returns the key's number, and whether the key is new.
func (t *Table) Add(key []byte) (id int32, fresh bool) {
	hash, mask := uint32(maphash.Bytes(t.seed, key)), uint32(len(t.slots)-1)
	i := hash & mask
	for ; t.slots[i].place != 0; i = (i + 1) & mask {
		if s := t.slots[i]; s.hash == hash && bytes.Equal(t.Key(s.place-1), key) {
			return s.place - 1, false
		}
	}
	id = int32(len(t.ends) - 1)
	t.slots[i] = slot{hash, id + 1}
	if len(t.pages[len(t.pages)-1])+len(key) >= pageSize {
		t.pages = append(t.pages, make([]byte, 0, pageSize))
	}
	last := len(t.pages) - 1
	if page := t.pages[last]; len(page)+len(key) > cap(page) { // Only the first page starts small.
		t.pages[last] = slices.Grow(page, min(3*len(page), pageSize-len(page)))
	}
	t.pages[last] = append(t.pages[last], key...)
	t.ends = append(t.ends, uint32(last*pageSize+len(t.pages[last])))
	if 3*len(t.ends) > 2*len(t.slots) {
		t.grow()
	}
	return id, true
}

func (t *Table) grow() {
	slots := make([]slot, 2*len(t.slots))
	mask := uint32(len(slots) - 1)
	for _, s := range t.slots {
		if s.place == 0 {
			continue
		}
		i := s.hash & mask
		for slots[i].place != 0 {
			i = (i + 1) & mask
		}
		slots[i] = s
	}
	t.slots = slots
}

// Queue is a binary heap of numbers. Pop returns the one with the lowest priority and, among equals, the highest
// number, which callers give to the newest. Each entry packs priority and number into one word.
type Queue []uint64

// Push adds a number.
func (q *Queue) Push(priority int, id int32) {
	entry := uint64(priority)<<32 | uint64(^uint32(id))
	heap := append(*q, entry)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
	*q = heap
}

// Pop takes the first number out.
func (q *Queue) Pop() (priority int, id int32) {
	heap := *q
	top, last := heap[0], len(heap)-1
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= heap[last] {
			break
		}
		heap[i] = heap[child]
		i = child
	}
	heap[i] = heap[last]
	*q = heap[:last]
	return int(top >> 32), int32(^uint32(top))
}
