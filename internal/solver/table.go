package solver

import (
	"bytes"
	"hash/maphash"
)

// table numbers keys in the order in which they arrive. It keeps them whole, so
// that no proof rests on a hash, and holds no pointers for the collector to follow.
type table struct {
	seed  maphash.Seed
	keys  []byte
	ends  []uint32 // Key i is keys[ends[i]:ends[i+1]].
	slots []slot
}

type slot struct {
	hash  uint32
	place int32 // The key's number plus one; 0 in a free slot.
}

func newTable() *table {
	return &table{seed: maphash.MakeSeed(), ends: []uint32{0}, slots: make([]slot, 64)}
}

func (t *table) key(id int32) []byte { return t.keys[t.ends[id]:t.ends[id+1]] }

func (t *table) memory() int { return len(t.keys) + 4*len(t.ends) + 8*len(t.slots) }

// add returns the key's number, and whether the key is new.
func (t *table) add(key []byte) (id int32, fresh bool) {
	hash, mask := uint32(maphash.Bytes(t.seed, key)), uint32(len(t.slots)-1)
	i := hash & mask
	for ; t.slots[i].place != 0; i = (i + 1) & mask {
		if s := t.slots[i]; s.hash == hash && bytes.Equal(t.key(s.place-1), key) {
			return s.place - 1, false
		}
	}
	id = int32(len(t.ends) - 1)
	t.slots[i] = slot{hash, id + 1}
	t.keys = append(t.keys, key...)
	t.ends = append(t.ends, uint32(len(t.keys)))
	if 3*len(t.ends) > 2*len(t.slots) {
		t.grow()
	}
	return id, true
}

func (t *table) grow() {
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
