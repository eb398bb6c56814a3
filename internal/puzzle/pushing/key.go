package pushing

import (
	"encoding/binary"

	"pacmaze/levels"
)

// AppendItems appends a bit for each of the Items that is still there.
func (b *Board) AppendItems(key []byte) []byte {
	ground := b.Ground
	var bits byte
	for i, item := range b.Items {
		if ground[item.At] == item.Tile {
			bits |= 1 << (i & 7)
		}
		if i&7 == 7 || i == len(b.Items)-1 {
			key, bits = append(key, bits), 0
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

// Restore is the inverse of AppendKey. Both the board and the key must hold positions that followed from root.
func (b *Board) Restore(root *Board, key []byte) {
	ground, tiles := b.Ground, b.Tiles
	for _, box := range b.Boxes {
		tiles[box] = ground[box]
	}
	for _, exit := range b.Exits {
		b.SetGround(exit, root.Ground[exit])
	}
	b.GoalsLeft = root.GoalsLeft
	for i, item := range b.Items {
		tile := root.Ground[item.At]
		if key[i>>3]>>(i&7)&1 == 0 {
			if tile != levels.Hole {
				tiles[item.At] = tile
				b.Collect(item.At)
			}
			tile = levels.Floor
		}
		ground[item.At], tiles[item.At] = tile, tile
	}
	key = key[(len(b.Items)+7)/8:]
	player, length := binary.Uvarint(key)
	boxes := b.Boxes[:0]
	for box := Cell(0); length < len(key); {
		gap, more := binary.Uvarint(key[length:])
		length += more
		box += Cell(gap)
		boxes = append(boxes, box)
		tiles[box] = levels.Box
	}
	b.Player, b.Boxes = Cell(player), boxes
}
