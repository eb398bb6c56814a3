package scores

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"strconv"
)

// record is the unit of storage. It carries its own key and checksum, so that
// it can be found and trusted even in the wreck of a database.
type record struct {
	Key     string          `json:"key"`
	Written int64           `json:"written"` // Of two with one key, the higher counts. See Store.Save.
	Value   json.RawMessage `json:"value"`
}

// A stored record is the mark, then the length and CRC-32 of its JSON, then that JSON.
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

// decodeRecord reads the record that data starts with. Its value is a part of data.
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

// parseRecord takes apart what encode wrote. The checksum vouches for the layout, and
// a JSON decoder would hold up the first frame of a player who has thousands of games.
func parseRecord(body []byte) (record, bool) {
	quoted, rest, _ := bytes.Cut(bytes.TrimPrefix(body, []byte(`{"key":`)), []byte(`,"written":`))
	number, value, found := bytes.Cut(rest, []byte(`,"value":`))
	key, errKey := strconv.Unquote(string(quoted))
	written, errWritten := strconv.ParseInt(string(number), 10, 64)
	return record{key, written, bytes.TrimSuffix(value, []byte("}"))}, found && errKey == nil && errWritten == nil
}

// records holds the latest record for each key.
type records map[string]record

func (rs records) add(r record) {
	if old, ok := rs[r.Key]; !ok || r.Written > old.Written {
		rs[r.Key] = r
	}
}

func (rs records) addAll(more records) {
	for _, r := range more {
		rs.add(r)
	}
}

// scavenge adds every intact record in data, whatever lies around it.
func (rs records) scavenge(data []byte) {
	for i := bytes.Index(data, []byte(recordMark)); i >= 0; i = bytes.Index(data, []byte(recordMark)) {
		if r, ok := decodeRecord(data[i:]); ok {
			rs.add(r)
		}
		data = data[i+1:]
	}
}
