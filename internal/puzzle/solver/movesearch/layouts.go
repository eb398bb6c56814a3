package movesearch

import (
	"encoding/binary"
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
		l.first = append(slices.Clone(l.whole), make([]byte, 2*binary.MaxVarintLen32)...)
	}
	changes, last := l.changes[:0], 0
	for i := 0; i < len(l.whole); i++ {
		// Few cells differ, so it skips eight at a time.
		for i+8 < len(l.whole) && [8]byte(l.whole[i:]) == [8]byte(l.first[i:]) {
			i += 8
		}
		if l.whole[i] != l.first[i] {
			changes = append(binary.AppendUvarint(changes, uint64(i-last)), l.whole[i])
			last = i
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
