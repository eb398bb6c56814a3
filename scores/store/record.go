package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// record is one key with its value. Its stored form includes the key and a checksum,
// so that it can be found and trusted even if bbolt's own pages are damaged.
type record struct {
	Key     string          `json:"key"`
	Written int64           `json:"written"` // In nanoseconds. Of two records with one key, the later counts.
	Value   json.RawMessage `json:"value"`
}

// A stored record is recordMark, then the length and CRC-32 of its JSON, then that JSON.
const (
	recordMark = "\xf7PMZ"
	headLength = len(recordMark) + 8
)

func (r record) encode() []byte {
	body, _ := json.Marshal(r) // Value came from json.Marshal.
	data := binary.LittleEndian.AppendUint32([]byte(recordMark), uint32(len(body)))
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(body))
	return append(data, body...)
}

// decodeRecord reads the record that data starts with. Its value shares memory with data.
func decodeRecord(data []byte) (record, bool) {
	var r record
	if len(data) < headLength || !bytes.HasPrefix(data, []byte(recordMark)) {
		return r, false
	}
	head, body := data[len(recordMark):], data[headLength:]
	length, sum := uint64(binary.LittleEndian.Uint32(head)), binary.LittleEndian.Uint32(head[4:])
	if length > uint64(len(body)) || crc32.ChecksumIEEE(body[:length]) != sum {
		return r, false
	}
	return parseRecord(body[:length])
}

// parseRecord splits the JSON that encode wrote. It relies on that exact layout, which the checksum has
// confirmed, because encoding/json would delay the first frame for a player with thousands of games.
func parseRecord(body []byte) (record, bool) {
	quoted, rest, _ := bytes.Cut(bytes.TrimPrefix(body, []byte(`{"key":`)), []byte(`,"written":`))
	number, value, found := bytes.Cut(rest, []byte(`,"value":`))
	key, errKey := strconv.Unquote(string(quoted))
	written, errWritten := strconv.ParseInt(string(number), 10, 64)
	return record{key, written, bytes.TrimSuffix(value, []byte("}"))}, found && errKey == nil && errWritten == nil
}

// records holds the latest record for each key, in the order of the keys. It is never changed in place.
type records []record

// latest sorts records by key, and keeps only the latest for each. If two have the same time, it keeps the first.
func latest(all []record) records {
	slices.SortStableFunc(all, func(a, b record) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), cmp.Compare(b.Written, a.Written))
	})
	return slices.CompactFunc(all, func(a, b record) bool { return a.Key == b.Key })
}

func (rs records) search(key string) (at int, found bool) {
	return slices.BinarySearchFunc(rs, key, func(r record, key string) int { return strings.Compare(r.Key, key) })
}

// find returns the record of a key, or an empty one.
func (rs records) find(key string) record {
	if at, found := rs.search(key); found {
		return rs[at]
	}
	return record{}
}

func (rs records) withPrefix(prefix string) records {
	from, _ := rs.search(prefix)
	to, _ := rs.search(prefix + "\xff") // No key has that byte.
	return rs[from:to]
}

// merged returns the records of both lists, and the later one where both have a key.
func (rs records) merged(more records) records {
	if len(more) == 0 {
		return rs
	}
	all := make(records, 0, len(rs)+len(more))
	for _, r := range more {
		at, found := rs.search(r.Key)
		all, rs = append(all, rs[:at]...), rs[at:]
		if found && rs[0].Written >= r.Written {
			continue
		} else if found {
			rs = rs[1:]
		}
		all = append(all, r)
	}
	return append(all, rs...)
}

// stamped returns the records of some changes. Each is dated after the record that it
// replaces, even if the clock has been set back. Of several changes to one key, the last counts.
func (rs records) stamped(changes []Change) records {
	fresh := make([]record, len(changes))
	for i, c := range changes {
		c.record.Written = max(c.record.Written, rs.find(c.record.Key).Written+1)
		fresh[len(fresh)-1-i] = c.record // In reverse, because latest keeps the first of two with the same time.
	}
	return latest(fresh)
}

// scavenge searches raw bytes for recordMark, and returns every intact record that it finds.
func scavenge(data []byte) records {
	var found []record
	for i := bytes.Index(data, []byte(recordMark)); i >= 0; i = bytes.Index(data, []byte(recordMark)) {
		if r, ok := decodeRecord(data[i:]); ok {
			found = append(found, r)
		}
		data = data[i+1:]
	}
	return latest(found)
}

// Snapshot is the store's content at one moment. It never changes, and the zero value is empty.
type Snapshot struct {
	Warning string // What the player should be told about the database, if anything.
	// Partial says that the database could not be read, so a key that is absent here may yet have a value.
	Partial bool

	records records
}

// Get returns the value of a key, or nil.
func (s Snapshot) Get(key string) json.RawMessage { return s.records.find(key).Value }

// Under yields, in order, the keys that start with a prefix, without that prefix, and their values.
func (s Snapshot) Under(prefix string) iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		for _, r := range s.records.withPrefix(prefix) {
			if !yield(r.Key[len(prefix):], r.Value) {
				return
			}
		}
	}
}

// With returns the snapshot as it is after some changes.
func (s Snapshot) With(changes ...Change) Snapshot {
	s.records = s.records.merged(s.records.stamped(changes))
	return s
}

// Since returns what has been saved after an older snapshot was taken.
// The values are copies, so that they don't keep the whole database file in memory.
func (s Snapshot) Since(older Snapshot) (changes []Change) {
	known := older.records
	for _, r := range s.records {
		for len(known) > 0 && known[0].Key < r.Key {
			known = known[1:]
		}
		if len(known) == 0 || known[0].Key != r.Key || known[0].Written < r.Written {
			changes = append(changes, Change{record{r.Key, r.Written, bytes.Clone(r.Value)}})
		}
	}
	return changes
}
