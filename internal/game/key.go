package game

import "encoding/binary"

// AppendKey appends all that decides how a puzzle goes on from here, and neither
// score nor move count. Two states of one game with equal keys have equal futures.
func (s *State) AppendKey(key []byte) []byte {
	for _, tile := range s.tiles {
		key = append(key, byte(tile))
	}
	number := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	number(len(s.hidden))
	for _, box := range s.Boxes() {
		if len(s.hidden) > 0 {
			key = append(key, byte(s.Beneath(box)))
		}
	}
	number(s.board.size.Index(s.Player))
	number(s.Power)
	for _, g := range s.Ghosts {
		number(s.board.size.Index(g.At))
		number(g.post)
		switch {
		case g.Eaten:
			number(2 + g.returnIn)
		case g.Edible:
			number(1)
		default:
			number(0)
		}
		if !g.role.kind.Positional {
			key = append(key, byte(g.Heading), byte(s.Facing))
			number(s.Ticks)
		}
	}
	return key
}
