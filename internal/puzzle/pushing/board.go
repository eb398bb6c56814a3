package pushing

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Board is a position of a game. Its Tiles are Plain, and show the boxes. Moves change boxes, holes, goals and exits;
// its walls and doors must stay as they were when it was made.
type Board struct {
	Terrain
	Ground    []levels.Tile // The tiles without the boxes.
	Boxes     []Cell        // In reading order.
	Player    Cell
	GoalsLeft GoalsLeft

	Exits []Cell
	Items []Item // The holes and goals that the board began with.

	walls *walls // Nil until it is needed.
}

// Item is a hole or a goal: something that play turns into floor.
type Item struct {
	At   Cell
	Tile levels.Tile
}

// GoalsLeft counts what is still to collect. Spare crystals take it below zero.
type GoalsLeft struct{ Pellets, Crystals int }

// GoalsLeftIn returns what is still to collect in a game.
func GoalsLeftIn(s *game.State) GoalsLeft { return GoalsLeft{s.Pellets, s.Quota() - s.Crystals} }

// Total counts the goals that must still be collected.
func (g GoalsLeft) Total() int { return max(g.Pellets, 0) + max(g.Crystals, 0) }

// New starts a game on a terrain, whose tiles the board then owns. With a quota of Far the exits never open.
func New(t Terrain, player Cell, quota int) *Board {
	b := &Board{Terrain: t, Ground: slices.Clone(t.Tiles), Player: player, GoalsLeft: GoalsLeft{Crystals: quota}}
	for c, tile := range t.Tiles {
		switch tile {
		case levels.Box:
			b.Boxes = append(b.Boxes, Cell(c))
			b.Ground[c] = levels.Floor
		case levels.Pellet:
			b.GoalsLeft.Pellets++
		}
	}
	b.listItems()
	if b.GoalsLeft.Total() == 0 {
		b.SetExits(levels.OpenExit)
	}
	return b
}

// FromLevel returns a level's board at the start.
func FromLevel(level *levels.Level) *Board {
	g := NewGrid(level)
	start, _ := level.Start()
	return New(g.TerrainOf(level), g.Cell(start), level.Quota())
}

// FromState returns the board of a game in play.
func FromState(s *game.State) *Board {
	t := NewGrid(s.Level()).AllWalls()
	b := &Board{Terrain: t, Ground: slices.Clone(t.Tiles)}
	b.LoadState(s)
	b.listItems()
	return b
}

func (b *Board) listItems() {
	for c, tile := range b.Ground {
		if tile == levels.Exit || tile == levels.OpenExit {
			b.Exits = append(b.Exits, Cell(c))
		} else if tile == levels.Hole || tile.IsGoal() {
			b.Items = append(b.Items, Item{Cell(c), tile})
		}
	}
}

// ItemsWith returns the cells of the Items that hold a tile according to tiles, such as the board's Tiles or Ground.
func (b *Board) ItemsWith(tile levels.Tile, tiles []levels.Tile) (cells []Cell) {
	for _, item := range b.Items {
		if tiles[item.At] == tile {
			cells = append(cells, item.At)
		}
	}
	return cells
}

// LoadState puts the board in the position of a later state of the same game.
func (b *Board) LoadState(s *game.State) {
	b.Boxes = b.Boxes[:0]
	tiles := s.Tiles()
	ground := b.Ground[:len(tiles)]
	for c, tile := range tiles {
		ground[c] = Plain(tile)
	}
	copy(b.Tiles, ground)
	for c, tile := range tiles {
		if tile == levels.Box {
			b.Boxes = append(b.Boxes, Cell(c))
			ground[c] = Plain(s.Beneath(b.XY(Cell(c))))
		}
	}
	b.Player = b.Cell(s.Player)
	b.GoalsLeft = GoalsLeftIn(s)
}

// Clone returns a board that shares nothing that changes, not even its Flood.
func (b *Board) Clone() *Board {
	clone := new(Board)
	b.CloneInto(clone)
	return clone
}

// CloneInto is Clone into an existing board, whose memory it reuses.
func (b *Board) CloneInto(clone *Board) {
	old := *clone
	if old.Grid != b.Grid {
		old = Board{Terrain: Terrain{Flood: newFlood(b.Grid)}}
	}
	*clone = *b
	clone.Tiles = append(old.Tiles[:0], b.Tiles...)
	clone.Ground = append(old.Ground[:0], b.Ground...)
	clone.Boxes = append(old.Boxes[:0], b.Boxes...)
	clone.Open = slices.Clone(b.Open)
	clone.Flood = old.Flood
}

// CopyFrom puts the board in another position of the same game.
func (b *Board) CopyFrom(source *Board) {
	copy(b.Ground, source.Ground)
	copy(b.Tiles, source.Tiles)
	b.Boxes = append(b.Boxes[:0], source.Boxes...)
	b.Player = source.Player
	b.GoalsLeft = source.GoalsLeft
}

// SetGround changes a cell that holds no box.
func (b *Board) SetGround(c Cell, tile levels.Tile) { b.Ground[c], b.Tiles[c] = tile, tile }

// SetExits puts a tile on every exit.
func (b *Board) SetExits(tile levels.Tile) {
	for _, exit := range b.Exits {
		b.SetGround(exit, tile)
	}
}

// Won reports whether the game is won.
func (b *Board) Won() bool {
	return b.GoalsLeft.Total() == 0 && (len(b.Exits) == 0 || b.Ground[b.Player] == levels.OpenExit)
}

// Collect takes the goal at c, if there is one.
func (b *Board) Collect(c Cell) {
	switch b.Tiles[c] {
	case levels.Pellet:
		b.GoalsLeft.Pellets--
	case levels.Crystal:
		b.GoalsLeft.Crystals--
	default:
		return
	}
	b.SetGround(c, levels.Floor)
	if len(b.Exits) > 0 && b.Ground[b.Exits[0]] == levels.Exit && b.GoalsLeft.Total() == 0 {
		b.SetExits(levels.OpenExit)
	}
}

// CanPush reports whether there is a box on a cell, and room for it along d.
func (b *Board) CanPush(box Cell, d levels.Dir) bool {
	return b.Tiles[box] == levels.Box && b.Tiles[b.Ahead(box, d)].TakesBox()
}

// Push moves a box one cell and puts the player where it was.
func (b *Board) Push(box Cell, d levels.Dir) {
	if to := b.Ahead(box, d); b.Tiles[to] == levels.Hole {
		i := slices.Index(b.Boxes, box)
		b.Boxes = slices.Delete(b.Boxes, i, i+1)
		b.Tiles[box] = b.Ground[box]
		b.SetGround(to, levels.Floor)
	} else {
		b.MoveBox(box, to)
	}
	b.Player = box
	b.Collect(box)
}

// MoveBox puts a box on another cell, and changes nothing else.
func (b *Board) MoveBox(from, to Cell) {
	b.Tiles[from], b.Tiles[to] = b.Ground[from], levels.Box
	boxes := b.Boxes
	i := slices.Index(boxes, from)
	for ; i > 0 && boxes[i-1] > to; i-- {
		boxes[i] = boxes[i-1]
	}
	for ; i+1 < len(boxes) && boxes[i+1] < to; i++ {
		boxes[i] = boxes[i+1]
	}
	boxes[i] = to
}

// Play makes moves, pushes included, without checking that they are possible.
func (b *Board) Play(moves ...game.Input) {
	for _, move := range moves {
		d := move.Dir()
		b.Player = b.Next(b.Player, d)
		if b.Tiles[b.Player] == levels.Box {
			b.Push(b.Player, d)
		} else {
			b.Collect(b.Player)
		}
	}
}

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

// AppendKey appends an encoding of the position, with the player on a given cell. A search over pushes gives the first
// cell of Returnable, so that positions which differ only by a walk have the same key.
func (b *Board) AppendKey(key []byte, player Cell) []byte {
	key = binary.AppendUvarint(b.AppendItems(key), uint64(player))
	last := Cell(0)
	for _, box := range b.Boxes {
		key = binary.AppendUvarint(key, uint64(box-last))
		last = box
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
	b.Player = Cell(player)
	b.Boxes = boxes
}
