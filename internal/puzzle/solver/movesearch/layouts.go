package movesearch

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver/search"
)

// layouts numbers the layouts of the tiles. It keeps only how each differs from the
// first, since a whole one takes a byte for every cell.
type layouts struct {
	*search.Table
	first, whole, changes []byte
}

func (l *layouts) number(s *game.State) int32 {
	l.whole = s.AppendLayout(l.whole[:0])
	if l.first == nil {
		// The counts at the end of a layout can grow longer.
		l.first = append(slices.Clone(l.whole), make([]byte, 2*binary.MaxVarintLen32+8)...)
	}
	size := len(l.whole)
	l.whole = append(l.whole, l.first[size:size+8]...) // So that the last word can be read whole.
	changes, last := l.changes[:0], 0
	for word := 0; word < size; word += 8 {
		// Few cells differ, so eight are compared at a time.
		differing := binary.LittleEndian.Uint64(l.whole[word:]) ^ binary.LittleEndian.Uint64(l.first[word:])
		for differing != 0 {
			offset := bits.TrailingZeros64(differing) / 8
			differing &^= 0xff << (8 * offset)
			changes = append(binary.AppendUvarint(changes, uint64(word+offset-last)), l.whole[word+offset])
			last = word + offset
		}
	}
	l.changes = changes
	id, _ := l.Add(changes)
	return id
}

func (l *layouts) restore(s *game.State, id int32) {
	l.whole = append(l.whole[:0], l.first...)
	for changes, i := l.Key(id), 0; len(changes) > 0; {
		gap, length := binary.Uvarint(changes)
		i += int(gap)
		l.whole[i], changes = changes[length], changes[length+1:]
	}
	s.RestoreLayout(l.whole)
}
