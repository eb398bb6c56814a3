package pushing

import (
	"encoding/binary"

	"pacmaze/levels"
)

// AppendItems appends a bit for each of the Items that is still there.
func (b *Board) AppendItems(key []byte) []byte {
	start := len(key)
	key = append(key, make([]byte, (len(b.Items)+7)/8)...)
	for i, item := range b.Items {
		if b.Ground[item.At] == item.Tile {
			key[start+i/8] |= 1 << (i % 8)
		}
	}
	return key
}

// AppendKey appends the position, with the player on a given cell. In a search over
// pushes that is the least cell of his Home, so that walking changes no key.
func (b *Board) AppendKey(key []byte, player Cell) []byte {
	key = binary.AppendUvarint(b.AppendItems(key), uint64(player))
	last := Cell(0)
	for _, box := range b.Boxes {
		key, last = binary.AppendUvarint(key, uint64(box-last)), box
	}
	return key
}

// Restore is the inverse of AppendKey, for a position that followed from root.
func (b *Board) Restore(root *Board, key []byte) {
	copy(b.Ground, root.Ground)
	copy(b.Tiles, root.Ground)
	b.GoalsLeft = root.GoalsLeft
	for i, item := range b.Items {
		if key[i/8]>>(i%8)&1 == 0 {
			b.Collect(item.At)
			b.SetGround(item.At, levels.Floor)
		}
	}
	key = key[(len(b.Items)+7)/8:]
	player, length := binary.Uvarint(key)
	b.Player, b.Boxes = Cell(player), b.Boxes[:0]
	for box := Cell(0); length < len(key); {
		gap, more := binary.Uvarint(key[length:])
		box, length = box+Cell(gap), length+more
		b.Boxes, b.Tiles[box] = append(b.Boxes, box), levels.Box
	}
}
