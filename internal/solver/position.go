package solver

import (
	"encoding/binary"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// position is a game without its ghosts, in a form that is quick to change and to
// store. Power pellets are pellets here, and fruit and bonuses are floor.
type position struct {
	*grid
	exits []cell
	items []item // The holes and goals that the question began with.

	ground []levels.Tile // Without the boxes.
	tiles  []levels.Tile // With them.
	boxes  []cell        // In reading order.
	player cell
	wants  wants
}

// item is something that can turn into floor.
type item struct {
	at   cell
	tile levels.Tile
}

// wants counts what is still to collect. Spare crystals take it below zero.
type wants struct{ pellets, crystals int }

func (w wants) left() int { return max(w.pellets, 0) + max(w.crystals, 0) }

func isGoal(tile levels.Tile) bool { return tile == levels.Pellet || tile == levels.Crystal }

func newPosition(s *game.State) *position {
	p := &position{grid: newGrid(s.Level())}
	p.ground, p.tiles = make([]levels.Tile, p.cells()), make([]levels.Tile, p.cells())
	p.ground[p.outside], p.tiles[p.outside] = levels.Wall, levels.Wall
	p.read(s)
	for c, tile := range p.ground {
		if tile == levels.Exit || tile == levels.OpenExit {
			p.exits = append(p.exits, cell(c))
		} else if tile == levels.Hole || isGoal(tile) {
			p.items = append(p.items, item{cell(c), tile})
		}
	}
	return p
}

// read takes over a later state of the same game.
func (p *position) read(s *game.State) {
	p.boxes = p.boxes[:0]
	c := cell(0)
	for y := range p.size.Height {
		for x := range p.size.Width {
			at := levels.Cell{X: x, Y: y}
			tile := s.Tile(at)
			if tile == levels.Box {
				p.boxes, tile = append(p.boxes, c), s.Beneath(at)
			}
			switch tile {
			case levels.PowerPellet:
				tile = levels.Pellet
			case levels.Fruit, levels.Bonus:
				tile = levels.Floor
			}
			p.setGround(c, tile)
			c++
		}
	}
	p.cover()
	p.player, p.wants = p.cell(s.Player), wants{s.Pellets, s.Quota() - s.Crystals}
}

func (p *position) clone() *position {
	clone := *p
	clone.ground, clone.tiles, clone.boxes = slices.Clone(p.ground), slices.Clone(p.tiles), slices.Clone(p.boxes)
	return &clone
}

func (p *position) copyFrom(source *position) {
	copy(p.ground, source.ground)
	copy(p.tiles, source.tiles)
	p.boxes = append(p.boxes[:0], source.boxes...)
	p.player, p.wants = source.player, source.wants
}

func (p *position) setGround(c cell, tile levels.Tile) { p.ground[c], p.tiles[c] = tile, tile }

func (p *position) cover() {
	for _, box := range p.boxes {
		p.tiles[box] = levels.Box
	}
}

func (p *position) won() bool {
	return p.wants.left() == 0 && (len(p.exits) == 0 || p.ground[p.player] == levels.OpenExit)
}

// collect takes the goal at c, if there is one.
func (p *position) collect(c cell) {
	switch p.tiles[c] {
	case levels.Pellet:
		p.wants.pellets--
	case levels.Crystal:
		p.wants.crystals--
	default:
		return
	}
	p.setGround(c, levels.Floor)
	if len(p.exits) > 0 && p.ground[p.exits[0]] == levels.Exit && p.wants.left() == 0 {
		p.setExits(levels.OpenExit)
	}
}

func (p *position) setExits(tile levels.Tile) {
	for _, exit := range p.exits {
		p.setGround(exit, tile)
	}
}

func (p *position) canPush(box cell, d levels.Dir) bool {
	return p.tiles[box] == levels.Box && p.tiles[p.ahead(box, d)].TakesBox()
}

// push moves a box one cell and puts the player where it was.
func (p *position) push(box cell, d levels.Dir) {
	i, _ := slices.BinarySearch(p.boxes, box)
	p.boxes = slices.Delete(p.boxes, i, i+1)
	p.tiles[box] = p.ground[box]
	if to := p.ahead(box, d); p.tiles[to] == levels.Hole {
		p.setGround(to, levels.Floor)
	} else {
		i, _ = slices.BinarySearch(p.boxes, to)
		p.boxes, p.tiles[to] = slices.Insert(p.boxes, i, to), levels.Box
	}
	p.player = box
	p.collect(box)
}

// appendItems appends a bit for each item that is still there.
func (p *position) appendItems(key []byte) []byte {
	start := len(key)
	key = append(key, make([]byte, (len(p.items)+7)/8)...)
	for i, item := range p.items {
		if p.ground[item.at] == item.tile {
			key[start+i/8] |= 1 << (i % 8)
		}
	}
	return key
}

// appendKey appends the position, with home standing for the player's cell.
func (p *position) appendKey(key []byte, home cell) []byte {
	key = binary.AppendUvarint(p.appendItems(key), uint64(home))
	last := cell(0)
	for _, box := range p.boxes {
		key, last = binary.AppendUvarint(key, uint64(box-last)), box
	}
	return key
}

// restore is the inverse of appendKey, for a position that followed from root.
func (p *position) restore(root *position, key []byte) {
	copy(p.ground, root.ground)
	copy(p.tiles, root.ground)
	p.wants = root.wants
	for i, item := range p.items {
		if key[i/8]>>(i%8)&1 == 0 {
			p.collect(item.at)
			p.setGround(item.at, levels.Floor)
		}
	}
	key = key[(len(p.items)+7)/8:]
	home, length := binary.Uvarint(key)
	p.player, p.boxes = cell(home), p.boxes[:0]
	for box := cell(0); length < len(key); {
		gap, more := binary.Uvarint(key[length:])
		box, length = box+cell(gap), length+more
		p.boxes = append(p.boxes, box)
	}
	p.cover()
}
