package game

import (
	"encoding/binary"

	"pacmaze/levels"
)

// AppendKey appends an encoding of the position, for searches to recognise positions by. It has all that decides how
// a puzzle can go on, but not the score or the move count.
func (s *State) AppendKey(key []byte) []byte { return s.AppendActors(s.AppendLayout(key)) }

// AppendLayout appends the first part of the key: the tiles and the goals, which only pushing and collecting change.
func (s *State) AppendLayout(key []byte) []byte {
	start := len(key)
	key = append(key, make([]byte, len(s.tiles))...)
	cells := key[start:]
	for i, tile := range s.tiles {
		cells[i] = byte(tile)
	}
	for _, h := range s.hidden {
		cells[s.board.size.Index(h.at)] = coveredByBox | byte(h.tile)
	}
	return appendNumbers(key, s.Crystals, s.Pellets)
}

const coveredByBox = 0x80

// RestoreLayout is the inverse of AppendLayout, for a state of the same game.
func (s *State) RestoreLayout(key []byte) {
	s.hidden = s.hidden[:0]
	for i, b := range key[:len(s.tiles)] {
		s.tiles[i] = levels.Tile(b &^ coveredByBox)
		if b&coveredByBox != 0 {
			s.placeBox(s.board.size.Cell(i))
		}
	}
	numbers := keyReader(key[len(s.tiles):])
	s.Crystals, s.Pellets = numbers.next(), numbers.next()
}

// How a key encodes a ghost's condition. For an eaten ghost it is keyEaten plus the steps until it comes back.
const (
	keyDangerous = iota
	keyEdible
	keyEaten
)

// AppendActors appends the second part of the key: the player, the ghosts and the power, which every step changes.
func (s *State) AppendActors(key []byte) []byte {
	key = appendNumbers(key, s.Player.X, s.Player.Y, s.Power)
	for i := range s.Ghosts {
		g, condition := &s.Ghosts[i], keyDangerous
		if g.Eaten {
			condition = keyEaten + g.returnIn
		} else if g.Edible {
			condition = keyEdible
		}
		key = appendNumbers(key, g.At.X, g.At.Y, g.routeIndex, condition)
		if !g.spec.kind.Positional {
			key = appendNumbers(key, int(g.Heading), int(s.Facing), s.Ticks)
		}
	}
	return key
}

// RestoreActors is the inverse of AppendActors, for a state of the same game.
func (s *State) RestoreActors(key []byte) {
	numbers := keyReader(key)
	s.Player.X, s.Player.Y, s.Power = numbers.next(), numbers.next(), numbers.next()
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		g.At.X, g.At.Y, g.routeIndex = numbers.next(), numbers.next(), numbers.next()
		condition := numbers.next()
		g.Edible = condition == keyEdible
		g.Eaten = condition >= keyEaten
		g.returnIn = max(condition-keyEaten, 0)
		if !g.spec.kind.Positional {
			g.Heading, s.Facing, s.Ticks = levels.Dir(numbers.next()), levels.Dir(numbers.next()), numbers.next()
		}
	}
}

func appendNumbers(key []byte, numbers ...int) []byte {
	for _, n := range numbers {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return key
}

type keyReader []byte

func (r *keyReader) next() int {
	n, length := binary.Uvarint(*r)
	*r = (*r)[length:]
	return int(n)
}
